import type { JSX } from "preact";
import { useState } from "preact/hooks";
import * as words from "#words/home";
import { deferred } from "../../kit/deferred.tsx";
import { preferences } from "../../kit/preferences.ts";
import { clockName } from "./clock-name.ts";

const ClockDialog = deferred(async () => (await import("./dialogs.ts")).ClockDialog);

/** The clock for a friend game. */
export function ClockChooser(): JSX.Element {
  const [open, setOpen] = useState(false);
  const clock = clockName(preferences.clock.value);
  return (
    <>
      <button
        type="button"
        class="chip"
        aria-label={words.clockIs({ clock })}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {clock}
      </button>
      {open && <ClockDialog onClose={() => setOpen(false)} />}
    </>
  );
}
