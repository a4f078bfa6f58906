import type { JSX } from "preact";
import { useState } from "preact/hooks";
import * as devices from "#words/devices";
import * as frame from "#words/frame";
import * as header from "#words/header";
import * as words from "#words/settings";
import { Diagram } from "../board/Diagram.tsx";
import { NameField } from "../features/game/NameField.tsx";
import { PushSwitch } from "../features/game/push/PushControls.tsx";
import { OpeningPicker } from "../features/home/OpeningPicker.tsx";
import { SeatPicker } from "../features/home/SeatPicker.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { Icon } from "../kit/Icon.tsx";
import { notifyRefusal } from "../kit/notices.ts";
import { preferences, themes } from "../kit/preferences.ts";
import { Switch } from "../kit/Switch.tsx";
import { server } from "../net/server.ts";
import { variantNamed } from "../net/variants.ts";
import { ForgetDialog } from "./ForgetDialog.tsx";
import { LanguagePicker } from "./LanguagePicker.tsx";
import { TransferDialog } from "./TransferDialog.tsx";

export function Settings({ onClose }: { onClose(): void }): JSX.Element {
  const [transfer, setTransfer] = useState<{ secret: string; expiresInMs: number }>();
  const [forgetting, setForgetting] = useState(false);
  if (transfer) return <TransferDialog {...transfer} onClose={onClose} />;
  if (forgetting) return <ForgetDialog onClose={onClose} />;
  const askTransfer = async (): Promise<void> => {
    const answer = await server.ask({ type: "transfer" });
    if (answer.type === "error") notifyRefusal(answer);
    else setTransfer(answer);
  };
  const english = variantNamed("english");
  return (
    <Dialog title={header.settings} onClose={onClose}>
      <LanguagePicker />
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
        <Switch label={words.noRings} on={preferences.noRings} />
        <Switch label={words.onlyCapture} on={preferences.onlyCapture} />
        <Switch label={frame.phrases} on={preferences.phrases} />
        <PushSwitch />
      </div>
      <SeatPicker />
      <OpeningPicker />
      <NameField />
      <div class="buttons">
        <button type="button" onClick={askTransfer}>
          <Icon name="devices" />
          {devices.transfer}
        </button>
        <button type="button" onClick={() => setForgetting(true)}>
          {devices.forget}
        </button>
      </div>
    </Dialog>
  );
}
