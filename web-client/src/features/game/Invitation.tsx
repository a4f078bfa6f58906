import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as frame from "#words/frame";
import * as gameWords from "#words/game";
import * as words from "#words/invitation";
import { Board } from "../../board/Board.tsx";
import { Confirm } from "../../kit/Confirm.tsx";
import { Link } from "../../kit/Link.tsx";
import { Named } from "../../kit/Named.tsx";
import { preferences } from "../../kit/preferences.ts";
import { ShareLink } from "../../kit/ShareLink.tsx";
import { sides } from "../../kit/sides.ts";
import { useTitle } from "../../kit/useTitle.ts";
import { ownName } from "../../net/name.ts";
import type { Seat, State } from "../../net/protocol.ts";
import { secondPlayer } from "../../net/server.ts";
import { entryState, go } from "../../platform/address.ts";
import { NameField } from "./NameField.tsx";
import { PushOffer } from "./push/PushControls.tsx";
import { emptySeat, ofSeat, otherSeat } from "./seats.ts";
import type { Session } from "./session.ts";
import { givenName } from "./status.ts";
import { variantSentence } from "./variant-sentence.ts";

interface Props {
  session: Session;
}

/** The viewer's seat, or the one that Join would give them. */
const seatFor = (state: State): Seat | undefined => state.seat ?? emptySeat(state);

/** Asks at the player's first invitation, and at no later one. */
function NameQuestion({ session }: Props): JSX.Element | null {
  const { game } = session.state.value;
  const { askedNameIn } = preferences;
  useEffect(() => {
    if (!ownName.peek()) askedNameIn.value ||= game;
  }, [game]);
  const asks = askedNameIn.value ? askedNameIn.value === game : !ownName.value;
  return asks && !entryState.value.double ? <NameField /> : null;
}

function duration(ms: number): string {
  const seconds = Math.round(ms / 1000);
  return seconds < 60
    ? words.seconds({ count: seconds })
    : words.minutes({ count: Math.round(seconds / 6) / 10 });
}

function timeControl({ clock, colors }: State, seat: Seat | undefined): string {
  if (!clock) return words.untimed;
  const near = seat ?? 1;
  const terms = {
    time: duration(ofSeat(clock.ms, near)),
    otherTime: duration(ofSeat(clock.ms, otherSeat(near))),
    side: sides.value[colors[0]],
    otherSide: sides.value[colors[1]],
    increment: clock.increment,
    adds: clock.increment > 0,
  };
  if (terms.time === terms.otherTime) return words.evenTimes(terms);
  return seat ? words.yourOdds(terms) : words.odds(terms);
}

function Terms({ session }: Props): JSX.Element {
  const { variant } = session.model;
  const state = session.state.value;
  const seat = seatFor(state);
  const side = seat && sides.value[ofSeat(state.colors, seat)];
  const sentence = variantSentence(variant);
  // These look like the usual game on the board, so a guest must not miss them.
  const surprises = variant.jumpsOptional || variant.noMoveWins;
  return (
    <div class="card terms">
      <p>
        <strong>{gameWords.variantButton({ variant: variant.id })}</strong> ·{" "}
        {timeControl(state, seat)}
      </p>
      {side && (
        <p>
          {state.drawnPlies
            ? words.youPlayDrawn({ side })
            : words.youPlay({ side, first: seat === 1 })}
        </p>
      )}
      {!state.seat && (
        <p class={surprises ? undefined : "muted small"}>
          {surprises ? <strong>{sentence}</strong> : sentence}{" "}
          <Link to={`guides/${variant.id}`}>{words.rules}</Link>
        </p>
      )}
    </div>
  );
}

function ForHost({ session }: Props): JSX.Element {
  const { game } = session.state.value;
  const followedOwnLink = !entryState.value.within;
  useTitle(gameWords.waitingForFriend);
  const [asking, setAsking] = useState(false);
  const takeOtherSeat = (): void => {
    secondPlayer().ask({ type: "join", game });
    go(`g/${game}`, { double: true });
  };
  const cancel = async (): Promise<void> => {
    if (await session.act({ type: "abort" })) go("");
  };
  return (
    <>
      <hgroup>
        <h1>{followedOwnLink ? words.ownTitle : words.inviteTitle}</h1>
        <p class="muted">{followedOwnLink ? words.ownText : words.inviteText}</p>
      </hgroup>
      {followedOwnLink && (
        <button type="button" class="large" onClick={() => setAsking(true)}>
          {words.takeOtherSeat}
        </button>
      )}
      <ShareLink to={`g/${game}`} label={words.inviteLink} />
      <NameQuestion session={session} />
      <Terms session={session} />
      <p class="expecting small">
        <span class="pulse" />
        <span>
          <strong>{gameWords.waitingForFriend}</strong>
          <br />
          <span class="muted">{words.inviteKeeps}</span>
        </span>
      </p>
      <PushOffer />
      <div class="buttons small">
        {!followedOwnLink && (
          <button type="button" onClick={() => setAsking(true)}>
            {words.tryOtherSeat}
          </button>
        )}
        <button type="button" onClick={cancel}>
          {words.cancelGame}
        </button>
      </div>
      {asking && (
        <Confirm
          title={words.otherSeatTitle}
          text={words.otherSeatText}
          yes={words.otherSeatYes}
          no={frame.cancel}
          onConfirm={takeOtherSeat}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

function ForGuest({ session }: Props): JSX.Element {
  const state = session.state.value;
  const seat = seatFor(state);
  const name = seat && givenName(state, otherSeat(seat));
  const title = name ? words.invitedBy({ name }) : words.invited;
  useTitle(title);
  return (
    <>
      <h1>
        <Named text={title} />
      </h1>
      <Terms session={session} />
      <button type="button" class="primary large" onClick={() => session.act({ type: "join" })}>
        {words.join}
      </button>
      {!state.present.includes(true) && <p class="muted small">{words.hostAway}</p>}
      <NameQuestion session={session} />
    </>
  );
}

/** A friend game that has not begun. Opening it takes no seat: only Join does. */
export function Invitation({ session }: Props): JSX.Element {
  const state = session.state.value;
  const { seat } = state;
  return (
    <div class="spread invitation">
      <div class="stack">
        {seat ? <ForHost session={session} /> : <ForGuest session={session} />}
      </div>
      <div class="showpiece" inert aria-hidden="true">
        <Board model={session.model} flipped={!seat && seatFor(state) !== 1} />
      </div>
    </div>
  );
}
