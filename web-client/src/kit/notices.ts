import { signal } from "@preact/signals";
import type { Refusal } from "../net/protocol.ts";
import { path } from "../platform/address.ts";
import { frame } from "./words.ts";

/** A passing message, shown over the header and read out. */
export const notice = signal("");

/** The latest words for a screen reader alone. */
export const announcement = signal("");

let timer: ReturnType<typeof setTimeout> | undefined;

export function notify(text: string): void {
  notice.value = text;
  clearTimeout(timer);
  timer = setTimeout(() => {
    notice.value = "";
  }, 6000);
}

// A notice speaks of the screen on which it was raised.
path.subscribe(() => {
  notice.value = "";
});

export const notifyRefusal = (refusal: Refusal): void => notify(frame.refusal(refusal));

export function announce(text: string): void {
  // A live region stays silent when its text does not change.
  announcement.value = announcement.peek() === text ? `${text}\u00a0` : text;
}
