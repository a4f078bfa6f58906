import * as language from "#words/language";
import { publicRoot } from "./address.ts";

/**
 * The whole address of `to`, for another person. A chat app asks for its preview in English, so the
 * link names the sender's language. The page itself still opens in its reader's.
 */
export function sharedLink(to: string): string {
  const link = new URL(to, publicRoot);
  if (language.tag !== "en") link.search += `${link.search && "&"}preview=${language.tag}`;
  return link.href;
}
