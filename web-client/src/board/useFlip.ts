import { useState } from "preact/hooks";
import { updateEntry } from "../platform/address.ts";

/** Whether the screen's board is turned round, which a reload and Back remember. */
export function useFlip(): [flipped: boolean, flip: () => void] {
  const [flipped, setFlipped] = useState(Boolean(history.state?.entry?.flipped));
  const flip = (): void => {
    updateEntry({ flipped: !flipped });
    setFlipped(!flipped);
  };
  return [flipped, flip];
}
