import type { JSX } from "preact";
import { Icon, type IconName } from "./Icon.tsx";

interface Props {
  icon: IconName;
  label: string;
  /** The label is for screen readers and tooltips only. */
  bare?: boolean;
  enabled?: boolean;
  /** What it would do now, if that varies. The tap guard holds it back when this changes. */
  meaning?: string;
  onUse(): void;
}

/** A button in a row of tools. When it does not apply it keeps its place, and the focus. */
export function Tool({ icon, label, bare, enabled = true, meaning, onUse }: Props): JSX.Element {
  return (
    <button
      type="button"
      class="quiet tool"
      aria-disabled={!enabled}
      aria-label={bare ? label : undefined}
      title={bare ? label : undefined}
      data-meaning={meaning}
      onClick={() => enabled && onUse()}
    >
      <Icon name={icon} />
      {!bare && label}
    </button>
  );
}
