import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Board } from "../../board/Board.tsx";
import { sideNames } from "../../board/sides.ts";
import { Confirm } from "../../kit/Confirm.tsx";
import { Link } from "../../kit/Link.tsx";
import { Named } from "../../kit/Named.tsx";
import { preferences } from "../../kit/preferences.ts";
import { ShareLink } from "../../kit/ShareLink.tsx";
import { useTitle } from "../../kit/useTitle.ts";
import { frame } from "../../kit/words.ts";
import { ownName } from "../../net/name.ts";
import type { Pair, Seat, State } from "../../net/protocol.ts";
import { secondPlayer } from "../../net/server.ts";
import { entryState, go } from "../../platform/address.ts";
import { NameField } from "./NameField.tsx";
import { PushOffer } from "./push/PushControls.tsx";
import { emptySeat, ofSeat, otherSeat } from "./seats.ts";
import type { Session } from "./session.ts";
import { givenName } from "./status.ts";
import { variantSentence, game as words } from "./words.ts";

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

function Terms({ session }: Props): JSX.Element {
  const { variant } = session.model;
  const { clock, colors } = session.state.value;
  const seat = seatFor(session.state.value);
  const seconds = clock?.ms.map((ms) => Math.round(ms / 1000));
  if (seat === 2) seconds?.reverse();
  const whose = seat ? words.youAndFriend : colors.map((color) => sideNames.value[color]);
  return (
    <div class="card terms">
      <p>
        <strong>{words.variantButton(variant.name)}</strong> ·{" "}
        {clock ? words.timeControl(seconds as Pair<number>, clock.increment, whose) : words.untimed}
      </p>
      {seat && <p>{words.youPlay(sideNames.value[ofSeat(colors, seat)], seat === 1)}</p>}
      <p class="muted small">
        {variantSentence(variant)} <Link to={`guides/${variant.id}`}>{words.rules}</Link>
      </p>
    </div>
  );
}

function ForHost({ session }: Props): JSX.Element {
  const { game } = session.state.value;
  const followedOwnLink = !entryState.value.within;
  useTitle(frame.titled(words.waitingForFriend));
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
          <strong>{words.waitingForFriend}</strong>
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
  const title = words.invitedTitle(seat && givenName(state, otherSeat(seat)));
  useTitle(frame.titled(title));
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
