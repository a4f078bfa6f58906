import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import * as words from "#words/game";
import { advice } from "../../board/advice.ts";
import type { BoardModel } from "../../board/model.ts";
import { routeName } from "../../board/notation.ts";
import { Prose } from "../../kit/Prose.tsx";
import { MoveTable, Steppers, type Steps } from "./Steps.tsx";
import type { Session } from "./session.ts";

interface Props {
  session: Session;
}

interface TypedMoveProps {
  model: BoardModel;
  /** A first move is given as an example. */
  isOpening: boolean;
  beforeMove?(): void;
}

export function TypedMove({ model, isOpening, beforeMove }: TypedMoveProps): JSX.Element {
  const example = isOpening && model.position.value.moves[0];
  // On a phone the line above the board is out of sight from here.
  const [refused, setRefused] = useState<unknown>();
  const reason = refused && refused === model.rejection.value ? advice(model) : "";
  const box = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (reason) box.current?.scrollIntoView({ block: "nearest" });
  }, [reason]);
  const onSubmit = (event: JSX.TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const form = event.currentTarget;
    beforeMove?.();
    if (model.type(String(new FormData(form).get("move")))) form.reset();
    else setRefused(model.rejection.peek());
  };
  return (
    <form ref={box} class="typed" onSubmit={onSubmit}>
      {reason && <p id="typed-refusal">{reason}</p>}
      <input
        class="field"
        name="move"
        aria-label={words.typeMove}
        placeholder={
          example ? words.typeExample({ example: routeName(example, model.view) }) : words.typeMove
        }
        aria-invalid={Boolean(reason)}
        aria-describedby={reason ? "typed-refusal" : undefined}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
      />
      <button type="submit">{words.playTyped}</button>
    </form>
  );
}

export function MoveList({ session }: Props): JSX.Element {
  const { model } = session;
  const { ply: latest, seat, status, drawnPlies } = session.state.value;
  const steps: Steps = {
    model,
    names: session.history.moves.value.slice(0, latest).map((move) => routeName(move, model.view)),
    shown: session.viewing.value ?? latest,
    lookAt: (ply) => session.lookAt(ply),
  };
  return (
    <section class="card moves" aria-label={words.moves}>
      <Steppers steps={steps} />
      {drawnPlies && (
        <small class="drawn-opening muted">
          <Prose text={words.drawnMoves({ moves: steps.names.slice(0, drawnPlies).join(" ") })} />
        </small>
      )}
      <MoveTable steps={steps} />
      {seat && status === "playing" && (
        <TypedMove
          model={model}
          isOpening={latest < 2}
          beforeMove={() => session.lookAt(Infinity)}
        />
      )}
    </section>
  );
}
