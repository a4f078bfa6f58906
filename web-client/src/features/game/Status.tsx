import type { JSX } from "preact";
import * as words from "#words/game";
import { advice } from "../../board/advice.ts";
import { classes } from "../../kit/classes.ts";
import { Named } from "../../kit/Named.tsx";
import { preferences } from "../../kit/preferences.ts";
import { sides } from "../../kit/sides.ts";
import { useTitle } from "../../kit/useTitle.ts";
import { isAwaited } from "./seats.ts";
import type { Session } from "./session.ts";
import { greeting } from "./start.ts";
import { headline, standing, verdict } from "./status.ts";

/** The line under the headline, and whether it needs the player's attention. */
function sublineFor(session: Session): [text: string, urgent?: boolean] {
  const state = session.state.value;
  const { model } = session;
  const viewing = session.viewing.value;
  if (viewing === 0) return [words.lookingAtStart, true];
  if (viewing) return [words.lookingAt({ move: Math.ceil(viewing / 2) }), true];
  const score = standing(state, sides.value);
  if (state.result) return [`${verdict(state, sides.value, model.variant)} ${score}`.trim()];
  if (session.pending.value && session.channel.status.value !== "online")
    return [words.moveWaiting, true];
  if (!state.seat && !state.drawIn) {
    const watching = state.mode === "computer" ? words.watchingComputer : words.onlyWatching;
    return [`${watching} ${score}`.trim()];
  }
  const advised = state.seat && (session.adviser.value?.tip.value || advice(model));
  if (advised) return [advised, true];
  if (state.drawIn) return [drawCount(state.drawIn.plies)];
  if (state.drawnPlies && state.ply < state.drawnPlies + 2) return [words.drawnOpening];
  if (score) return [score];
  if (state.mode === "quick" && !state.ply && !state.bots) return [greeting()];
  const begins = state.ply < 2 && model.movable.value.length && !preferences.noRings.value;
  return [begins ? words.firstHint : ""];
}

const drawCount = (plies: number): string => words.drawIn({ moves: Math.ceil(plies / 2) });

/** Whose turn it is or who won, on the page and in the tab's title. */
export function Status({ session }: { session: Session }): JSX.Element {
  const state = session.state.value;
  const text = headline(state, sides.value);
  const [subline, urgent] = sublineFor(session);
  useTitle(isAwaited(state) ? `● ${text}` : text);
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
