import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../../board/Board.tsx";
import { sideNames } from "../../board/sides.ts";
import { Confirm } from "../../kit/Confirm.tsx";
import { Link } from "../../kit/Link.tsx";
import { ShareLink } from "../../kit/ShareLink.tsx";
import { useTitle } from "../../kit/useTitle.ts";
import { frame } from "../../kit/words.ts";
import type { Pair } from "../../net/protocol.ts";
import { secondPlayer } from "../../net/server.ts";
import { entryState, go } from "../../platform/address.ts";
import type { Session } from "./session.ts";
import { variantSentence, game as words } from "./words.ts";

interface Props {
  session: Session;
}

function Terms({ session }: Props): JSX.Element {
  const { variant } = session.model;
  const { clock, seat } = session.state.value;
  const seconds = clock?.ms.map((ms) => Math.round(ms / 1000));
  if (!seat) seconds?.reverse();
  return (
    <div class="card terms">
      <p>
        <strong>{words.variantButton(variant.name)}</strong> ·{" "}
        {clock ? words.timeControl(seconds as Pair<number>, clock.increment) : words.untimed}
      </p>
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
      <Terms session={session} />
      <p class="expecting small">
        <span class="pulse" />
        <span>
          <strong>{words.waitingForFriend}</strong>
          <br />
          <span class="muted">{words.inviteKeeps}</span>
        </span>
      </p>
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
  const { colors, present } = session.state.value;
  useTitle(frame.titled(words.invitedTitle));
  return (
    <>
      <hgroup>
        <h1>{words.invitedTitle}</h1>
        <p class="muted">{words.invitedText(sideNames.value[colors[1]])}</p>
      </hgroup>
      <Terms session={session} />
      <button type="button" class="primary large" onClick={() => session.act({ type: "join" })}>
        {words.join}
      </button>
      {!present[0] && <p class="muted small">{words.hostAway}</p>}
    </>
  );
}

/** A friend game that has not begun. Opening it takes no seat: only Join does. */
export function Invitation({ session }: Props): JSX.Element {
  const { seat } = session.state.value;
  return (
    <div class="spread invitation">
      <div class="stack">
        {seat ? <ForHost session={session} /> : <ForGuest session={session} />}
      </div>
      <div class="showpiece" inert aria-hidden="true">
        <Board model={session.model} flipped={!seat} />
      </div>
    </div>
  );
}
