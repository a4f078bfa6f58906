import * as words from "#words/notification";
import { isolate } from "../kit/isolate.ts";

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
export function noticeOf(plaintext: string, site: string): Notice {
  const { kind, game, name } = parse(plaintext);
  if (kind === "waiting") {
    return { title: words.waiting, body: words.waitingBody({ site }), tag: kind, address: "" };
  }
  const key = (
    Object.hasOwn(words.named, String(kind)) ? kind : "other"
  ) as keyof typeof words.named;
  const isNamed = typeof name === "string" && name;
  const id = typeof game === "string" && /^\w+$/.test(game) && game;
  return {
    title: isNamed ? words.named[key]({ name: isolate(name) }) : words.unnamed[key],
    body: words.body({ site }),
    tag: id || "other",
    address: id ? `g/${id}` : "",
  };
}
