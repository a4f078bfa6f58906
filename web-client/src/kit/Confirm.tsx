import type { JSX } from "preact";
import { Dialog } from "./Dialog.tsx";
import { Named } from "./Named.tsx";

interface Props {
  title: string;
  text: string;
  yes: string;
  no: string;
  onConfirm(): void;
  onClose(): void;
}

export function Confirm({ title, text, yes, no, onConfirm, onClose }: Props): JSX.Element {
  const confirm = (): void => {
    onConfirm();
    onClose();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p>
        <Named text={text} />
      </p>
      <div class="buttons">
        <button type="button" onClick={onClose}>
          {no}
        </button>
        <button type="button" class="primary" onClick={confirm}>
          {yes}
        </button>
      </div>
    </Dialog>
  );
}
