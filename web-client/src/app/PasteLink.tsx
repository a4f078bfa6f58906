import type { JSX } from "preact";
import { useState } from "preact/hooks";
import * as words from "#words/devices";
import { secretPrefix } from "../features/home/Redeem.tsx";
import { go } from "../platform/address.ts";

/** Stands in for the address bar that a home-screen app lacks: it takes the link of a transfer, a game or a tournament. */
export function PasteLink({ onDone }: { onDone(): void }): JSX.Element {
  const [refused, setRefused] = useState(false);
  const follow = (link: string): void => {
    const secret = link.split(secretPrefix)[1]?.match(/^[\w-]+/)?.[0];
    const game = link.match(/\/([gt]\/\w+)/)?.[1];
    const to = secret ? "" : game;
    setRefused(to === undefined);
    if (to === undefined) return;
    go(to);
    if (secret) location.replace(secretPrefix + secret);
    onDone();
  };
  return (
    <form
      class="entry"
      onSubmit={(event) => {
        event.preventDefault();
        follow(String(new FormData(event.currentTarget).get("link")));
      }}
    >
      <label>
        {words.pasteLabel}
        <input
          class="field"
          name="link"
          inputMode="url"
          autocomplete="off"
          aria-invalid={refused}
        />
      </label>
      <button type="submit">{words.openPasted}</button>
      <p class={refused ? "notice" : ""} aria-live="polite">
        {refused && words.notALink}
      </p>
    </form>
  );
}
