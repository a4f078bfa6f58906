import type { JSX } from "preact";
import * as words from "#words/devices";
import { secretPrefix } from "../features/home/Redeem.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { ShareLink } from "../kit/ShareLink.tsx";
import { PasteLink } from "./PasteLink.tsx";

interface Props {
  secret: string;
  expiresInMs: number;
  onClose(): void;
}

/** A home-screen app can take a link only by pasting, so there that comes first. */
const isInstalled = matchMedia("(display-mode: standalone)").matches;

/** The sending end of "Continue on another device". */
export function TransferDialog({ secret, expiresInMs, onClose }: Props): JSX.Element {
  const paste = <PasteLink onDone={onClose} />;
  return (
    <Dialog title={words.transfer} onClose={onClose}>
      {isInstalled && paste}
      <p class="notice">
        <strong>{words.transferWarning}</strong>{" "}
        {words.transferLasts({ minutes: Math.round(expiresInMs / 60_000) })}
      </p>
      <ShareLink secret to={secretPrefix + secret} label={words.transferLink} />
      {!isInstalled && paste}
    </Dialog>
  );
}
