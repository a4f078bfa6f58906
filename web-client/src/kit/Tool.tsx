import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon, type IconName } from "./Icon.tsx";

interface Props {
  icon: IconName;
  label: string;
  /** The label is for screen readers and tooltips only. */
  bare?: boolean;
  /** It can act again in a moment, too soon to be worth moving its neighbours. */
  busy?: boolean;
  /** What it would do now, if that varies. The tap guard holds it back when this changes. */
  meaning?: string;
  onUse(): void;
}

/** A button in a row of tools. If it goes while it has the focus, the row takes that. */
export function Tool({ icon, label, bare, busy, meaning, onUse }: Props): JSX.Element {
  const ref = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const tool = ref.current;
    return () => {
      const row = document.activeElement === tool && tool?.parentElement;
      if (row) Object.assign(row, { tabIndex: -1 }).focus({ preventScroll: true });
    };
  }, []);
  return (
    <button
      ref={ref}
      type="button"
      class="quiet tool"
      aria-disabled={busy}
      aria-label={bare ? label : undefined}
      title={bare ? label : undefined}
      data-meaning={meaning}
      onClick={() => busy || onUse()}
    >
      <Icon name={icon} />
      {!bare && label}
    </button>
  );
}
