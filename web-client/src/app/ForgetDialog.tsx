import type { JSX } from "preact";
import * as words from "#words/devices";
import * as frame from "#words/frame";
import { Confirm } from "../kit/Confirm.tsx";
import { notify, notifyRefusal } from "../kit/notices.ts";
import { server } from "../net/server.ts";
import { go } from "../platform/address.ts";

async function forget(): Promise<void> {
  const answer = await server.ask({ type: "forget" });
  if (answer.type === "error") return notifyRefusal(answer);
  // The game or tournament on the screen may no longer be theirs.
  go("");
  notify(words.forgotten);
}

export function ForgetDialog({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <Confirm
      title={words.forgetTitle}
      text={words.forgetText}
      yes={words.forget}
      no={frame.cancel}
      onConfirm={forget}
      onClose={onClose}
    />
  );
}
