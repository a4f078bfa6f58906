import type { ComponentChildren, JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import * as game from "#words/game";
import * as share from "#words/share";
import * as words from "#words/study";
import { Board } from "../../../board/Board.tsx";
import { BoardLayout } from "../../../board/BoardLayout.tsx";
import { type Mark, Marks } from "../../../board/Marks.tsx";
import { cellsNamed } from "../../../board/notation.ts";
import { useFlip } from "../../../board/useFlip.ts";
import { Prose } from "../../../kit/Prose.tsx";
import { Tool } from "../../../kit/Tool.tsx";
import { TypedMove } from "../../game/MoveList.tsx";
import { Steppers, type Steps } from "../../game/Steps.tsx";
import { ExpertLines } from "../expert/ExpertLines.tsx";
import type { Expert } from "../expert/expert.ts";
import { useExpert } from "../expert/useExpert.ts";
import { Lessons } from "../review/Lessons.tsx";
import { Progress } from "../review/Progress.tsx";
import type { Tutor } from "../review/tutor.ts";
import type { GlyphsOf } from "../tree/annotated.ts";
import { EditTools } from "../tree/EditTools.tsx";
import { Lines, textOf } from "../tree/Lines.tsx";
import { isOnMainLine, lineThrough, namesIn } from "../tree/tree.ts";
import { Elsewhere } from "./Elsewhere.tsx";
import { PlayOn } from "./PlayOn.tsx";
import { Share } from "./Share.tsx";
import { statusOf } from "./status.ts";
import type { Study } from "./study.ts";
import { resultOf, type Subject } from "./subject.ts";
import { useStudy } from "./useStudy.ts";

interface Props {
  /** Give the view a new `key` with each. */
  subject: Subject;
  /** A tool that leads back to where the subject came from. */
  back?: ComponentChildren;
  children?: ComponentChildren;
}

interface ArrowsProps {
  study: Study;
  tutor: Tutor;
  expert: Expert;
  flipped: boolean;
}

/** A mistake and its better move, or else Expert's choice. */
function Arrows({ study, tutor, expert, flipped }: ArrowsProps): JSX.Element {
  const { start } = study.tree;
  const { mistake, branch } = tutor.lesson.value ?? {};
  const best = expert.analysis?.lines[0]?.moves[0];
  let marks: Mark[] = best ? [{ cells: cellsNamed(best, start), tone: "good" }] : [];
  if (mistake && !branch) {
    marks = (["played", "better"] as const).map((each) => ({
      cells: tutor.lineOf(mistake, each)[0]?.path ?? [],
      tone: each === "played" ? "bad" : "good",
    }));
  }
  return <Marks marks={marks} size={start.variant.size} flipped={flipped} />;
}

/** Under the buttons that step, where the list of moves is out of sight. */
function Comments({ study: { node } }: { study: Study }): JSX.Element {
  return (
    <blockquote class="comments" tabIndex={node.comments.length ? 0 : undefined} aria-live="polite">
      <Prose text={textOf(node.comments)} />
    </blockquote>
  );
}

/** The analysis board. */
export function StudyView({ subject, back, children }: Props): JSX.Element {
  const { study, tutor } = useStudy(subject);
  const { expert, isOn } = useExpert(study, tutor, subject);
  const [flipped, flip] = useFlip();
  const [dialog, setDialog] = useState<"play-on" | "share">();
  const glyphsOf: GlyphsOf = useCallback((node) => tutor.glyphsOf(node), [tutor.report.value]);
  const { model, node, tree } = study;
  const steps: Steps = {
    model,
    names: namesIn(lineThrough(node)),
    shown: node.ply,
    lookAt: (ply) => study.goToPly(ply),
  };
  const open = (which: typeof dialog) => (): void => {
    // A line that is being played out would change what the dialog is about.
    study.goTo(study.at.peek());
    setDialog(which);
  };
  const close = (): void => setDialog(undefined);
  const board = (
    <Board model={model} flipped={flipped} numbers>
      <Arrows {...{ study, tutor, expert, flipped }} />
    </Board>
  );
  return (
    <BoardLayout
      title={subject.title}
      status={<Prose text={statusOf(study, tutor)} />}
      board={board}
    >
      <div class="card transport">
        <Progress study={study} tutor={tutor} />
        <Steppers steps={steps} />
        {Boolean(subject.line.comments?.length) && <Comments study={study} />}
      </div>
      <Lessons study={study} tutor={tutor} />
      {tutor.review.value && !isOnMainLine(node) && (
        <button type="button" onClick={() => study.leaveVariations()}>
          {words.backToGame}
        </button>
      )}
      <div class="actions">
        {back}
        {!tutor.review.value && tree.root.children.length > 0 && (
          <Tool icon="hint" label={words.review} onUse={() => tutor.startAndOpen()} />
        )}
        <Tool icon="share" label={share.share} onUse={open("share")} />
        {!study.ending.value && (
          <Tool icon="computer" label={words.playOn} onUse={open("play-on")} />
        )}
        <Tool icon="flip" label={game.flip} onUse={flip} />
      </div>
      <ExpertLines {...{ study, expert, isOn }} />
      <section class="card moves tree" aria-label={game.moves}>
        <Lines study={study} glyphsOf={glyphsOf} result={() => resultOf(subject, tree)} />
        <EditTools study={study} />
        <TypedMove model={model} isOpening={!node.parent} />
      </section>
      <Elsewhere {...{ study, subject, glyphsOf, flipped }} />
      {children}
      {dialog === "play-on" && <PlayOn study={study} onClose={close} />}
      {dialog === "share" && <Share study={study} game={subject.game} onClose={close} />}
    </BoardLayout>
  );
}
