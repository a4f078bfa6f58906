import type { ComponentChildren, JSX } from "preact";
import * as words from "#words/frame";
import { Disc } from "./Disc.tsx";
import { Link } from "./Link.tsx";
import { useTitle } from "./useTitle.ts";

interface Props {
  title?: string;
  text?: string;
  /** Ways on, in place of the usual ones. */
  children?: ComponentChildren;
}

/** The screen for an address that leads nowhere. */
export function Missing({
  title = words.missingPage,
  text = words.missingPageText,
  children,
}: Props): JSX.Element {
  useTitle(title);
  return (
    <div class="missing stack">
      <div class="strays">
        <Disc color="black" king={false} />
        <Disc color="white" king />
      </div>
      <h1>{title}</h1>
      <p class="muted">{text}</p>
      <div class="buttons">
        {children ?? (
          <>
            <Link to="" class="button primary">
              {words.startPlaying}
            </Link>
            <Link to="guides/how-to-play" class="button">
              {words.howToPlay}
            </Link>
          </>
        )}
      </div>
    </div>
  );
}
