import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import * as game from "#words/game";
import * as words from "#words/guides";
import { advice } from "../../board/advice.ts";
import { Board } from "../../board/Board.tsx";
import { describeMove } from "../../board/speech.ts";
import { Icon } from "../../kit/Icon.tsx";
import { announce } from "../../kit/notices.ts";
import { play } from "../../kit/sound.ts";
import { server } from "../../net/server.ts";
import { variantNamed } from "../../net/variants.ts";
import { Attempt, type AttemptEvents } from "./attempt.ts";
import type { Exercise } from "./exercise.ts";
import type { Lesson } from "./guide.ts";

const events: AttemptEvents = {
  onSound: play,
  onPlayed: (move, after, view) => announce(describeMove(move, after, view)),
};

const verdicts = ["solved", "missed", "trapped"] as const;

/** The squares show their numbers only where the words need them, since they crowd a small board. */
const quotesSquares = (lesson: Lesson): boolean =>
  /\d/.test([lesson.text, lesson.task, verdicts.map((verdict) => lesson[verdict])].join());

function feedback(attempt: Attempt, lesson: Lesson): [lead: string | undefined, text: string] {
  const model = attempt.model.value;
  const stage = attempt.stage.value;
  switch (stage) {
    case "solved":
    case "shown":
      return [words.leads[stage], lesson.solved];
    case "missed":
    case "trapped":
      return [words.leads[stage], lesson[stage] ?? words.tryAgain];
    case "unreachable":
      return [undefined, words.unreachable];
    case "board":
      return [undefined, words.watch];
    default: {
      const touched = model && (model.rejection.value || model.path.value.length > 1);
      if (touched) return [undefined, advice(model)];
      return [undefined, stage === "fresh" ? game.firstHint : words.goOn];
    }
  }
}

/** A task, the board to try it on, and how the try went. */
export function ExerciseView({
  lesson,
  exercise,
}: {
  lesson: Lesson;
  exercise: Exercise;
}): JSX.Element {
  const attempt = useMemo(
    () => new Attempt(exercise, variantNamed(exercise.variant), server, events),
    [exercise],
  );
  useEffect(() => () => attempt.stop(), [attempt]);
  const online = server.status.value === "online";
  useEffect(() => {
    if (online && !attempt.model.peek()) attempt.restart();
  }, [attempt, online]);

  const model = attempt.model.value;
  const stuck = ["missed", "trapped", "unreachable"].includes(attempt.stage.value);
  const begun = attempt.stage.value !== "fresh" || (model && model.path.value.length > 1);
  const buttons = useRef<HTMLDivElement>(null);
  const restart = (): void => {
    // The button is about to go, and would take the focus with it.
    buttons.current?.focus({ preventScroll: true });
    attempt.restart();
  };
  const [lead, text] = feedback(attempt, lesson);
  return (
    <>
      <p class="task">
        <strong>{words.tryIt}</strong> {lesson.task}
      </p>
      <div class="trial">
        {model && (
          <Board
            model={model}
            numbers={quotesSquares(lesson)}
            label={words.boardOf({ heading: lesson.heading })}
          />
        )}
      </div>
      <div class="outcome">
        <div class="feedback" data-stage={attempt.stage.value}>
          <p role="status">
            {lead && <strong>{lead}</strong>} {text}
          </p>
          {verdicts.map((verdict) => (
            <p key={verdict} aria-hidden="true" data-text={lesson[verdict]}>
              <strong data-text={`${words.leads[verdict]} `} />
            </p>
          ))}
        </div>
        <div ref={buttons} class="buttons" tabIndex={-1}>
          {begun && (
            <button type="button" class={stuck ? "primary" : undefined} onClick={restart}>
              <Icon name="undo" />
              {words.restart}
            </button>
          )}
          <button type="button" onClick={() => attempt.showSolution()}>
            <Icon name="eye" />
            {words.showMe}
          </button>
        </div>
      </div>
    </>
  );
}
