import type { Signal } from "@preact/signals";
import type { JSX } from "preact";

export function Switch({ label, on }: { label: string; on: Signal<boolean> }): JSX.Element {
  return (
    <label class="switch">
      {label}
      <input
        type="checkbox"
        checked={on.value}
        onChange={(event) => {
          on.value = event.currentTarget.checked;
        }}
      />
    </label>
  );
}
