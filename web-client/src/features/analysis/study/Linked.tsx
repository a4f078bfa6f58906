import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as frame from "#words/frame";
import * as gameWords from "#words/game";
import * as site from "#words/site";
import * as words from "#words/study";
import { Link } from "../../../kit/Link.tsx";
import { Prose } from "../../../kit/Prose.tsx";
import { preferences } from "../../../kit/preferences.ts";
import { causeText } from "../../../kit/refusal.ts";
import type { Variant } from "../../../net/protocol.ts";
import { variantNamed } from "../../../net/variants.ts";
import { go } from "../../../platform/address.ts";
import { VariantChooser } from "../../home/VariantChooser.tsx";
import { variantIn } from "../address.ts";
import { readCollection, startOf } from "../pdn/collection.ts";
import { StudyView } from "./StudyView.tsx";
import type { Subject } from "./subject.ts";

const free = { title: words.title, mainLine: "open" } as const;

function emptyOf(variant: Variant): Subject {
  const { id, board, first } = variant;
  const start = { variant, board, first, bottom: first, pliesBefore: 0 };
  return { ...free, key: id, start, line: { moves: [] } };
}

/** The server reads a link as it would a file, and only its position and moves are taken. */
async function subjectOf({ id }: Variant, asked: URLSearchParams): Promise<Subject | string> {
  const text = `[Variant "${id}"]\n[FEN "${asked.get("fen") ?? ""}"]\n${asked.get("moves") ?? ""} *`;
  const read = await readCollection({ name: "", bytes: new Blob([text]), variant: id }, 1);
  if (typeof read === "string") return read;
  const { game, games } = read;
  if (!game) return words.badLink({ why: causeText(games[0] ?? {}, games[0]?.error ?? "") });
  const ply = Number.parseInt(asked.get("ply") ?? "", 10);
  return {
    ...free,
    title: `${words.title} · ${gameWords.variantButton({ variant: id })}`,
    key: String(asked),
    start: startOf(game),
    line: { moves: game.moves },
    ply: Number.isNaN(ply) ? Infinity : ply,
  };
}

/** The board with the position and the line that its address holds, if any. */
export function Linked({ asked }: { asked: URLSearchParams }): JSX.Element {
  const [variant] = useState(variantNamed(variantIn(asked, preferences.variant.peek())));
  const isEmpty = !asked.get("fen") && !asked.get("moves");
  const [found, setFound] = useState<Subject | string | undefined>(
    isEmpty ? emptyOf(variant) : undefined,
  );
  useEffect(() => {
    if (!found) subjectOf(variant, asked).then(setFound);
  }, [found]);

  if (!found) return <p class="waiting">{frame.loading}</p>;
  if (typeof found === "string") {
    return (
      <div class="missing stack">
        <h1 id="headline">{words.title}</h1>
        <p role="alert">
          <Prose text={found} />
        </p>
        <div class="buttons">
          <Link to={`analysis?variant=${variant.id}`} class="button primary">
            {words.startAfresh}
          </Link>
          <button type="button" onClick={() => setFound(undefined)}>
            {site.retry}
          </button>
        </div>
      </div>
    );
  }
  return (
    <StudyView subject={found}>
      {isEmpty && (
        <VariantChooser variant={variant} onChoose={({ id }) => go(`analysis?variant=${id}`)} />
      )}
    </StudyView>
  );
}
