import { setTimeout as pause } from "node:timers/promises";

export const sanitized = /[at]san/.test(process.env.CROWNHEAD_BIN ?? "");

/** It only turns a hang into a failure, so it allows for a loaded machine, and for a sanitizer. */
export const patience = sanitized ? 240_000 : 30_000;

/** Asks again and again until the answer is truthy, for changes that send no event. */
export async function until(ask) {
  const deadline = Date.now() + patience;
  for (;;) {
    const answer = await ask();
    if (answer) return answer;
    if (Date.now() > deadline) throw new Error(`Never true: ${ask}`);
    await pause(50);
  }
}
