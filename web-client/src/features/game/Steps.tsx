import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import * as words from "#words/game";
import type { BoardModel } from "../../board/model.ts";
import { describeMove } from "../../board/speech.ts";
import { Arrow } from "../../kit/Arrow.tsx";
import { announce } from "../../kit/notices.ts";

/** A game's moves, for stepping through on `model`. */
export interface Steps {
  model: BoardModel;
  names: string[];
  /** How many moves lead to the position that shows. */
  shown: number;
  /** `ply` may lie beyond either end. */
  lookAt(ply: number): void;
}

const keySteps: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: -Infinity,
  End: Infinity,
};

function stepTo({ model, lookAt }: Steps, ply: number): void {
  lookAt(ply);
  const { last, board } = model.position.value;
  if (last) announce(describeMove(last, board, model.view));
}

/** The arrow keys step through the game, unless a field, a dialog or the board is using them. */
function useStepKeys(steps: Steps): void {
  const latest = useRef(steps);
  latest.current = steps;
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const by = keySteps[event.key];
      const taken =
        event.defaultPrevented || (event.target as Element).closest(".field,[type=radio],dialog");
      if (!by || taken || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      stepTo(latest.current, latest.current.shown + by);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}

export function Steppers({ steps }: { steps: Steps }): JSX.Element | null {
  const { names, shown } = steps;
  useStepKeys(steps);
  if (!names.length) return null;
  const stepper = (icon: "first" | "back" | "forward" | "latest", label: string, by: number) => (
    <Arrow
      {...{ icon, label }}
      leads={by < 0 ? shown > 0 : shown < names.length}
      onUse={() => stepTo(steps, shown + by)}
    />
  );

  return (
    <div class="steppers">
      {stepper("first", words.toStart, -Infinity)}
      {stepper("back", words.stepBack, -1)}
      {stepper("forward", words.stepForward, 1)}
      {stepper("latest", words.toLatest, Infinity)}
    </div>
  );
}

export function MoveTable({ steps }: { steps: Steps }): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const { names, shown } = steps;
  useEffect(() => {
    // scrollIntoView would scroll the page too, and take the board out of sight.
    const box = list.current;
    const current = box?.querySelector<HTMLElement>("[aria-current=true]");
    if (!box || !current) return;
    box.scrollTop = current.offsetTop - box.clientHeight / 2;
    if (box.contains(document.activeElement)) current.focus({ preventScroll: true });
  }, [shown, names.length]);

  const entry = (ply: number): JSX.Element | false =>
    ply <= names.length && (
      <button
        type="button"
        class="quiet"
        aria-current={ply === shown}
        tabIndex={ply === Math.max(1, shown) ? 0 : -1}
        onClick={() => stepTo(steps, ply)}
      >
        {names[ply - 1]}
      </button>
    );
  return names.length ? (
    <ol ref={list} class="bare">
      {Array.from({ length: Math.ceil(names.length / 2) }, (_, index) => (
        <li key={index}>
          <span>{index + 1}</span>
          {entry(2 * index + 1)}
          {entry(2 * index + 2)}
        </li>
      ))}
    </ol>
  ) : (
    <p class="muted small">{words.noMoves}</p>
  );
}
