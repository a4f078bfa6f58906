import type { JSX } from "preact";
import * as words from "#words/review";
import { routeName } from "../../../board/notation.ts";
import { Prose } from "../../../kit/Prose.tsx";
import { sides } from "../../../kit/sides.ts";
import type { Player } from "../../../kit/terms.ts";
import type { Color, Mistake, Move } from "../../../net/protocol.ts";
import type { Study } from "../study/study.ts";
import { lessonText } from "./sentences.ts";
import type { Tutor } from "./tutor.ts";

interface Props {
  study: Study;
  tutor: Tutor;
  standing: string;
}

export const whoPlayed = ({ subject }: Tutor, side: Color): Player =>
  side === subject.own ? "you" : sides.value[side];

function sentenceOf({ tree }: Study, tutor: Tutor, mistake: Mistake): string {
  const first = ([move]: Move[]): string => (move ? routeName(move, tree.start) : "none");
  const facts = {
    gives: mistake.gives,
    takes: mistake.takes,
    played: first(tutor.lineOf(mistake, "played")),
    better: first(mistake.better),
    reply: first(mistake.punishment),
    player: whoPlayed(tutor, tree.turnAt(mistake.ply)),
    otherPlayer: whoPlayed(tutor, tree.turnAt(mistake.ply + 1)),
  };
  return lessonText(mistake.lesson, facts, tree.start.variant);
}

/** Under the graph: the lesson of the line on the board, or else how the sides stand. */
export function Caption({ study, tutor, standing }: Props): JSX.Element {
  const mistake = tutor.lesson.value?.mistake;
  const isReviewed = tutor.ply === study.node.ply;
  return (
    <div class="caption">
      <p aria-live="polite">{mistake && <Prose text={sentenceOf(study, tutor, mistake)} />}</p>
      {!mistake && !isReviewed && <p>{words.notPlayed}</p>}
      {!mistake && isReviewed && (
        <p>
          <strong>{standing}</strong>
          {words.summary({ count: tutor.mistakes.length })}
        </p>
      )}
    </div>
  );
}
