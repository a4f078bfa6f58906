import type { JSX } from "preact";
import { advice } from "../../board/advice.ts";
import { sideNames } from "../../board/sides.ts";
import { classes } from "../../kit/classes.ts";
import { Named } from "../../kit/Named.tsx";
import { useTitle } from "../../kit/useTitle.ts";
import { frame } from "../../kit/words.ts";
import { isAwaited } from "./seats.ts";
import type { Session } from "./session.ts";
import { headline, standing, verdict } from "./status.ts";
import { game as words } from "./words.ts";

/** The line under the headline, and whether it needs the player's attention. */
function sublineFor(session: Session): [text: string, urgent?: boolean] {
  const state = session.state.value;
  const { model } = session;
  const viewing = session.viewing.value;
  if (viewing !== undefined) return [words.lookingAt(viewing), true];
  const score = standing(state, sideNames.value);
  if (state.result) return [`${verdict(state, sideNames.value)} ${score}`.trim()];
  if (session.pending.value && session.channel.status.value !== "online")
    return [words.moveWaiting, true];
  if (!state.seat && !state.drawIn) {
    const watching = state.mode === "computer" ? words.watchingComputer : words.onlyWatching;
    return [`${watching} ${score}`.trim()];
  }
  const advised = state.seat && (session.adviser.value?.tip.value || advice(model));
  if (advised) return [advised, true];
  if (state.drawIn) return [drawCount(state.drawIn.plies)];
  return [score || (state.ply < 2 && model.movable.value.length ? words.firstHint : "")];
}

const drawCount = (plies: number): string => words.drawIn(Math.ceil(plies / 2));

/** Whose turn it is or who won, on the page and in the tab's title. */
export function Status({ session }: { session: Session }): JSX.Element {
  const state = session.state.value;
  const text = headline(state, sideNames.value);
  const [subline, urgent] = sublineFor(session);
  useTitle(frame.titled(isAwaited(state) ? `● ${text}` : text));
  return (
    <div class={classes("status", { over: state.result })}>
      <h1 id="headline" aria-live="polite">
        <Named text={text} />
      </h1>
      <p id="subline" aria-live="polite">
        {subline && (
          <span class={classes("", { urgent })}>
            <Named text={subline} />
          </span>
        )}
      </p>
    </div>
  );
}
