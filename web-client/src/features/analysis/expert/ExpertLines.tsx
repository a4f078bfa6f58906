import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import * as words from "#words/expert";
import * as site from "#words/site";
import { Disc } from "../../../kit/Disc.tsx";
import { Prose } from "../../../kit/Prose.tsx";
import { refusalText } from "../../../kit/refusal.ts";
import { Switch } from "../../../kit/Switch.tsx";
import { sideName, sides } from "../../../kit/sides.ts";
import type { AnalysisAnswer, Color } from "../../../net/protocol.ts";
import type { Study } from "../study/study.ts";
import type { Expert } from "./expert.ts";
import { scoreText, standingText } from "./scores.ts";

type Line = AnalysisAnswer["lines"][number];

const pliesShown = 6;

const leaderBy = ({ tree, node }: Study, score: number): Color =>
  tree.turnAt(node.ply + (score < 0 ? 1 : 0));

function verdictOf(study: Study, analysis: AnalysisAnswer | undefined): string {
  const best = analysis?.lines[0];
  if (!best) return analysis?.done ? words.over : words.thinking;
  const side = sides.value[leaderBy(study, best.score)];
  if (analysis.verdict === "draw") return words.tablesDraw;
  if (analysis.verdict === "win" || analysis.verdict === "loss") return words.tablesWin({ side });
  return standingText(best.score, side, study.tree.start.variant);
}

function Choice({ study, line: { score, moves } }: { study: Study; line: Line }): JSX.Element {
  const { tree, node, model } = study;
  const leader = leaderBy(study, score);
  const [first = ""] = moves;
  const written = moves.slice(0, pliesShown).map((move, index) => {
    const label = tree.labelAfter(node.ply + index, index > 0);
    return label ? `${label}\u00a0${move}` : move;
  });
  return (
    <button type="button" class="quiet" data-meaning={first} onClick={() => model.type(first)}>
      <span class="score">
        {score !== 0 && <Disc color={leader} king={false} />}
        {score !== 0 && <span class="hidden">{sideName(leader)}</span>} {scoreText(score)}
      </span>{" "}
      <span>
        <Prose text={written.join(" ")} />
      </span>
    </button>
  );
}

function Findings({ study, expert }: { study: Study; expert: Expert }): JSX.Element {
  const news = expert.news.value;
  if (news?.type === "error") {
    return (
      <div class="findings progress refused">
        <p role="alert">{refusalText(news)}</p>
        <button type="button" onClick={() => expert.retry()}>
          {site.retry}
        </button>
      </div>
    );
  }
  return (
    <div class="findings">
      <p>
        <strong>{verdictOf(study, news)}</strong>{" "}
        {news?.lines[0] && <span class="muted">{words.depth({ depth: news.depth })}</span>}
      </p>
      {news?.lines.map((line, index) => (
        <Choice key={index} study={study} line={line} />
      ))}
    </div>
  );
}

interface Props {
  study: Study;
  expert: Expert;
  isOn: Signal<boolean>;
}

/** Expert's best lines from the position on the board. A tap plays a line's first move. */
export function ExpertLines({ study, expert, isOn }: Props): JSX.Element {
  return (
    <section class="card expert" aria-label={words.title}>
      <Switch label={words.title} on={isOn} />
      {isOn.value && <Findings study={study} expert={expert} />}
    </section>
  );
}
