import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import * as game from "#words/game";
import * as words from "#words/puzzles";
import * as shareWords from "#words/share";
import { advice } from "../../board/advice.ts";
import { Board } from "../../board/Board.tsx";
import { BoardLayout } from "../../board/BoardLayout.tsx";
import { describeMove } from "../../board/speech.ts";
import { classes } from "../../kit/classes.ts";
import { Dialog } from "../../kit/Dialog.tsx";
import { inTurn } from "../../kit/lists.ts";
import { announce, notify } from "../../kit/notices.ts";
import { Prose } from "../../kit/Prose.tsx";
import { ShareLink } from "../../kit/ShareLink.tsx";
import { sides } from "../../kit/sides.ts";
import { play } from "../../kit/sound.ts";
import { Tool } from "../../kit/Tool.tsx";
import { wordFor } from "../../kit/terms.ts";
import type { Variant } from "../../net/protocol.ts";
import { server } from "../../net/server.ts";
import { go } from "../../platform/address.ts";
import { Chooser, type Selection } from "./Chooser.tsx";
import { nextPuzzle, solver, today } from "./progress.ts";
import { addressOf, type Puzzle } from "./puzzle.ts";
import { Solving } from "./solving.ts";

function useSolving(variant: Variant, puzzle: Puzzle): Solving {
  const solving = useMemo(
    () =>
      new Solving(server, variant, puzzle, {
        onSound: play,
        onReply: (move, model) =>
          announce(describeMove(move, model.position.peek().board, model.view)),
        onOutcome: (outcome) => solver.record(variant.id, puzzle, outcome, today.peek()),
      }),
    [variant, puzzle],
  );
  useEffect(() => {
    solver.see(puzzle);
    solving.start();
    return () => solving.close();
  }, [solving]);
  // Midnight does not take a puzzle away from someone who is half way through it.
  useEffect(() => {
    if (solving.isUnderWay) go(addressOf(variant.id, puzzle));
  }, [today.value]);
  return solving;
}

function stageText({ stage: { value: stage }, model, puzzle }: Solving): string {
  const task = model.variant.noMoveWins ? words.giveawayTask : words.task;
  if (stage === "fresh") return task({ side: sides.value[model.view.bottom] });
  return stage === "shown" ? words.shown({ moves: inTurn(puzzle.line) }) : words.stages[stage];
}

export function PuzzleView({ variant, entries, puzzle, isDaily }: Selection): JSX.Element {
  const solving = useSolving(variant, puzzle);
  const [hinted, setHinted] = useState<Puzzle>();
  const [sharing, setSharing] = useState(false);
  const { model } = solving;
  const stage = solving.stage.value;
  const isOver = stage === "solved" || stage === "shown";
  // The theme is half the answer, so it waits until it is asked for.
  const theme = isOver || hinted === puzzle ? puzzle.theme : undefined;
  const facts = [
    game.variantButton({ variant: variant.id }),
    wordFor(words.difficulties, puzzle.difficulty),
    solver.progress.value[puzzle.id] === "solved" && words.solved,
  ];
  const advised = isOver ? "" : advice(model);

  const goOn = (): void => {
    const next = nextPuzzle(variant.id, entries, puzzle);
    if (next) go(addressOf(variant.id, next));
    else notify(words.noOther);
  };

  return (
    <BoardLayout
      title={isDaily ? words.daily : words.numbered({ number: puzzle.number })}
      status={advised ? <span class="urgent">{advised}</span> : facts.filter(Boolean).join(" · ")}
      board={<Board key={variant.id} model={model} numbers={stage === "shown"} />}
    >
      <div class={`verdict ${stage}`} aria-live="polite">
        <strong>
          <Prose text={stageText(solving)} />
        </strong>{" "}
        {theme && <span>{wordFor(words.ideas, theme)}</span>}
      </div>
      <div class="actions">
        {!theme && <Tool icon="hint" label={words.hint} onUse={() => setHinted(puzzle)} />}
        <Tool icon="eye" label={words.solution} onUse={() => solving.showSolution()} />
        {stage !== "fresh" && (
          <Tool icon="undo" label={words.restart} onUse={() => solving.start()} />
        )}
        <Tool icon="share" label={shareWords.share} onUse={() => setSharing(true)} />
      </div>
      <button type="button" class={classes("", { primary: isOver })} onClick={goOn}>
        {words.next}
      </button>
      <Chooser {...{ variant, entries, puzzle, isDaily }} />
      {sharing && (
        <Dialog title={words.shareTitle} onClose={() => setSharing(false)}>
          <ShareLink to={addressOf(variant.id, puzzle)} label={words.link} />
        </Dialog>
      )}
    </BoardLayout>
  );
}
