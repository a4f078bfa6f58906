import type { Signal } from "@preact/signals";
import type { JSX } from "preact";

interface Props {
  label: string;
  on: boolean;
  onToggle(on: boolean): void;
}

export function Toggle({ label, on, onToggle }: Props): JSX.Element {
  return (
    <label class="switch">
      <span>{label}</span>
      <input
        type="checkbox"
        checked={on}
        onChange={(event) => onToggle(event.currentTarget.checked)}
      />
    </label>
  );
}

/** A toggle that sets a preference. */
export function Switch({ label, on }: { label: string; on: Signal<boolean> }): JSX.Element {
  const set = (value: boolean): void => {
    on.value = value;
  };
  return <Toggle label={label} on={on.value} onToggle={set} />;
}
