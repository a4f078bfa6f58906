import type { JSX } from "preact";
import { Diagram } from "../board/Diagram.tsx";
import { NameField } from "../features/game/NameField.tsx";
import { PushSwitch } from "../features/game/push/PushControls.tsx";
import { SeatPicker } from "../features/home/SeatPicker.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { preferences, themes } from "../kit/preferences.ts";
import { Switch } from "../kit/Switch.tsx";
import { frame } from "../kit/words.ts";
import { variantNamed } from "../net/variants.ts";
import { header as words } from "./words.ts";

export function Settings({ onClose }: { onClose(): void }): JSX.Element {
  const english = variantNamed("english");
  return (
    <Dialog title={words.settings} onClose={onClose}>
      <fieldset class="themes">
        <legend class="hidden">{words.boardStyle}</legend>
        {themes.map((theme) => (
          <label key={theme} class="choice" data-theme={theme}>
            <input
              type="radio"
              name="theme"
              checked={preferences.theme.value === theme}
              onChange={() => {
                preferences.theme.value = theme;
              }}
            />
            <Diagram variant={english} board={english.board} />
            {words.themes[theme]}
          </label>
        ))}
      </fieldset>
      <div>
        <Switch label={words.sound} on={preferences.sound} />
        <Switch label={words.numbers} on={preferences.numbers} />
        <Switch label={words.warnings} on={preferences.warnings} />
        <Switch label={frame.phrases} on={preferences.phrases} />
        <PushSwitch />
      </div>
      <SeatPicker />
      <NameField />
    </Dialog>
  );
}
