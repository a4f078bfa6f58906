import type { JSX } from "preact";
import { routeName } from "../../../board/notation.ts";
import { sideNames } from "../../../board/sides.ts";
import type { Color, Mistake, Move } from "../../../net/protocol.ts";
import type { Study } from "../study/study.ts";
import { type Who, review as words } from "../words.ts";

export const whoPlayed = (study: Study, side: Color): Who =>
  side === study.game.own ? words.you : words.side(sideNames.value[side]);

function sentenceOf(study: Study, mistake: Mistake): string {
  const names = (line: Move[]): string[] => line.map((move) => routeName(move, study.game));
  return words.lesson(mistake.lesson, {
    gives: mistake.gives,
    takes: mistake.takes,
    played: study.names[mistake.ply] ?? "",
    better: names(mistake.better),
    punishment: names(mistake.punishment),
    mover: whoPlayed(study, study.turnAt(mistake.ply)),
    other: whoPlayed(study, study.turnAt(mistake.ply + 1)),
  });
}

/** Under the graph: the lesson of the move on the board, or else how the sides stand. */
export function Caption({ study, standing }: { study: Study; standing: string }): JSX.Element {
  const { mistake } = study;
  return (
    <div class="caption">
      <p aria-live="polite">{mistake && sentenceOf(study, mistake)}</p>
      {!mistake && (
        <p>
          <strong>{standing}</strong>
          {words.summary(study.mistakes.value.length)}
        </p>
      )}
    </div>
  );
}
