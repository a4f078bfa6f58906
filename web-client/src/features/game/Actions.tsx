import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as frame from "#words/frame";
import * as words from "#words/game";
import { Confirm } from "../../kit/Confirm.tsx";
import { Dialog } from "../../kit/Dialog.tsx";
import { announce } from "../../kit/notices.ts";
import { preferences } from "../../kit/preferences.ts";
import { Switch } from "../../kit/Switch.tsx";
import { sides } from "../../kit/sides.ts";
import { Tool } from "../../kit/Tool.tsx";
import type { OfferKind, Phrase, State } from "../../net/protocol.ts";
import { hasMoved, isRemote, otherSeat } from "./seats.ts";
import type { Session } from "./session.ts";
import { playerIn } from "./status.ts";

const phrases = Object.keys(words.phrases) as Phrase[];

/** Undoing such an end only reopens the game. */
const endedByChoice = ({ result }: State): boolean =>
  result?.reason === "resigned" || result?.reason === "agreed" || result?.reason === "aborted";

function canTakeBack(state: State): boolean {
  if (isRemote(state)) return state.status === "playing" && hasMoved(state);
  return (
    (hasMoved(state) || endedByChoice(state)) && state.result?.reason !== "time" && !state.next
  );
}

function Phrases({ session, onClose }: { session: Session; onClose(): void }): JSX.Element {
  return (
    <Dialog title={words.sayTitle} onClose={onClose}>
      <div class="tiles">
        {phrases.map((phrase) => (
          <button
            key={phrase}
            type="button"
            onClick={() => {
              session.act({ type: "say", phrase });
              onClose();
            }}
          >
            {words.phrases[phrase]}
          </button>
        ))}
      </div>
      <Switch label={frame.phrases} on={preferences.phrases} />
    </Dialog>
  );
}

export function Actions({ session, onFlip }: { session: Session; onFlip(): void }): JSX.Element {
  const [open, setOpen] = useState<"resign" | "abort" | "draw" | "say">();
  const close = (): void => setOpen(undefined);
  const state = session.state.value;
  const { seat, mode, step } = state;
  const adviser = session.adviser.value;
  const playing = state.status === "playing";
  const remote = isRemote(state);
  const callsOff = remote && state.canAbort;
  // The game's end or true start answers a question about ending it, which must not come back.
  useEffect(() => setOpen((now) => (now === "say" ? now : undefined)), [playing, callsOff]);
  const offered = (what: OfferKind): boolean =>
    state.offer?.what === what && state.offer.by === seat;
  // The computer's reply may be made but not yet shown, so an undo there quotes no step.
  const offer = (what: OfferKind): unknown =>
    session.act({ type: "offer", what, ...(mode !== "computer" && { step }) });
  const inChain = session.model.path.value.length > 1;
  // A takeback would overtake the move that waits for a connection, and undo the one before it.
  const moveWaits = session.pending.value && session.channel.status.value !== "online";
  const takesBack = !state.tournament && canTakeBack(state) && !offered("takeback");
  const undoes = inChain ? "hops" : endedByChoice(state) ? "end" : "move";
  const undo = (): void => {
    if (session.model.undoHops()) announce(words.hopsUndone);
    // A second request would find the game reopened, and take back a move.
    else if (undoes !== "end" || !session.acting) offer("takeback");
  };
  const resigner = (mode === "same-screen" ? state.turn : seat) ?? 1;

  return (
    <section class="actions" aria-label={words.actions}>
      {seat && !remote && playing && (
        <Tool
          icon="hint"
          label={words.hint}
          busy={!adviser || adviser.isSpent.value || !session.model.position.value.moves.length}
          onUse={() => adviser?.hint()}
        />
      )}
      {seat && (inChain || takesBack) && (
        <Tool
          icon="undo"
          label={remote && !state.tournament ? words.takeback : words.undo}
          busy={!inChain && Boolean(moveWaits)}
          meaning={undoes}
          onUse={undo}
        />
      )}
      {seat && mode !== "computer" && playing && !offered("draw") && (
        <Tool
          icon="draw"
          label={words.draw}
          onUse={() => (remote ? offer("draw") : setOpen("draw"))}
        />
      )}
      {seat && playing && (
        <Tool
          icon="flag"
          label={callsOff ? words.callOff : words.resign}
          onUse={() => setOpen(callsOff ? "abort" : "resign")}
        />
      )}
      {seat && remote && <Tool icon="say" label={words.say} onUse={() => setOpen("say")} />}
      <Tool icon="flip" label={words.flip} onUse={onFlip} />

      {open === "say" && <Phrases session={session} onClose={close} />}
      {open === "resign" && (
        <Confirm
          title={words.resignTitle}
          text={words.resignText({ player: playerIn(state, otherSeat(resigner), sides.value) })}
          yes={words.confirmResign}
          no={words.keepPlaying}
          onConfirm={() => session.act({ type: "resign" })}
          onClose={close}
        />
      )}
      {open === "abort" && (
        <Confirm
          title={words.callOffTitle}
          text={words.callOffText}
          yes={words.confirmCallOff}
          no={words.keepPlaying}
          onConfirm={() => session.act({ type: "abort" })}
          onClose={close}
        />
      )}
      {open === "draw" && (
        <Confirm
          title={words.drawTitle}
          text={words.drawText}
          yes={words.draw}
          no={words.keepPlaying}
          onConfirm={() => offer("draw")}
          onClose={close}
        />
      )}
    </section>
  );
}
