import { isolate } from "../kit/isolate.ts";
import { notification as words } from "./words.ts";

export interface Notice {
  title: string;
  body: string;
  /** One for each game, so that a notification replaces the last. */
  tag: string;
  /** What a tap opens, below the site's root. */
  address: string;
}

function parse(text: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {};
  }
}

/** What to show for a push. There is always something: Safari ends the subscription of a silent one. */
export function noticeOf(plaintext: string): Notice {
  const { kind, game, name } = parse(plaintext);
  const wording = Object.entries(words.kinds).find(([each]) => each === kind)?.[1] ?? words.other;
  const id = typeof game === "string" && /^\w+$/.test(game) && game;
  return {
    title: wording(typeof name === "string" && name ? isolate(name) : undefined),
    body: words.body,
    tag: id || "other",
    address: id ? `g/${id}` : "",
  };
}
