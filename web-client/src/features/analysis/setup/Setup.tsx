import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import * as game from "#words/game";
import * as words from "#words/setup";
import { Board } from "../../../board/Board.tsx";
import { BoardLayout } from "../../../board/BoardLayout.tsx";
import { emptyBoard, otherColor } from "../../../board/fen.ts";
import { useFlip } from "../../../board/useFlip.ts";
import { preferences } from "../../../kit/preferences.ts";
import { refusalText } from "../../../kit/refusal.ts";
import { sides } from "../../../kit/sides.ts";
import { Tool } from "../../../kit/Tool.tsx";
import { server } from "../../../net/server.ts";
import { variantNamed } from "../../../net/variants.ts";
import { go, href } from "../../../platform/address.ts";
import { VariantChooser } from "../../home/VariantChooser.tsx";
import { Ways } from "../../home/Ways.tsx";
import { positionAddress, setupAddress, variantIn } from "../address.ts";
import { Editor } from "./editor.ts";
import { Palette } from "./Palette.tsx";

function editorFromAddress(): Editor {
  const asked = new URLSearchParams(location.search);
  const variant = variantNamed(variantIn(asked, preferences.variant.value));
  const editor = new Editor(variant, server);
  const fen = asked.get("fen");
  if (fen) editor.write(fen);
  return editor;
}

/** Why the position cannot be played, if it cannot. A fault of the network is not the position's. */
function faultOf({ ruling, variant }: Editor): string | undefined {
  const answer = ruling.value;
  if (answer?.type === "error") {
    if (answer.code !== "bad-message") return undefined;
    return refusalText(answer);
  }
  if (!answer?.result) return undefined;
  const { winner, reason } = answer.result;
  const stuck = winner && (variant.noMoveWins ? winner : otherColor(winner));
  const side = sides.value[stuck ?? answer.turn];
  return reason === "no-pieces" ? words.noPieces({ side }) : words.noMove({ side });
}

export function Setup(): JSX.Element {
  const [editor, setEditor] = useState(editorFromAddress);
  const [flipped, flip] = useFlip();
  const { variant } = editor;
  const ruling = editor.ruling.value;
  const fault = faultOf(editor);
  // Whoever is tapping the board may not have the field, and what is said of it, in view.
  const onBoard = editor.text.value === editor.fen && fault;
  const status = onBoard ? <span class="urgent">{onBoard}</span> : words.help;
  useEffect(() => {
    // The address keeps the position, for a link, a reload and the way back from a game.
    if (ruling?.type === "error") return;
    const to = ruling ? setupAddress(variant.id, ruling.fen) : `setup?variant=${variant.id}`;
    if (ruling || editor.text.peek() === editor.fen)
      history.replaceState(history.state, "", href(to));
  }, [editor, variant, ruling]);
  const field = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (fault && !onBoard) field.current?.scrollIntoView({ block: "nearest" });
  }, [ruling]);

  // The analysis board has the side to move at the bottom, and this one the side that opens.
  const analyse = (): void =>
    go(positionAddress(variant.id, editor.fen), {
      flipped: flipped === (editor.turn.peek() === variant.first),
    });

  const board = <Board model={editor} flipped={flipped} label={words.boardLabel} numbers />;
  return (
    <BoardLayout title={words.title} status={status} board={board}>
      <Palette editor={editor} />
      <div class="actions">
        <Tool icon="close" label={words.clear} onUse={() => editor.lay(emptyBoard(variant.size))} />
        <Tool
          icon="undo"
          label={words.reset}
          onUse={() => editor.lay(variant.board, variant.first)}
        />
        <Tool icon="flip" label={game.flip} onUse={flip} />
        {!fault && <Tool icon="check" label={words.analyse} onUse={analyse} />}
      </div>
      {/* The ruling comes first, since a phone's keyboard hides what is under the field. */}
      <div ref={field} class="fen">
        <p
          id="ruling"
          class={fault ? "notice" : "muted small"}
          aria-live={onBoard ? "off" : "polite"}
        >
          {fault ?? words.ready({ side: sides.value[editor.turn.value] })}
        </p>
        <input
          class="field"
          aria-label={words.fen}
          aria-invalid={Boolean(fault)}
          aria-describedby="ruling"
          placeholder={words.fen}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          maxLength={1000}
          value={editor.text.value}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => editor.write(event.currentTarget.value)}
        />
      </div>
      {!fault && <Ways variant={variant} fen={editor.text.value || editor.fen} />}
      <VariantChooser
        variant={variant}
        onChoose={(each) => each === variant || setEditor(editor.under(each))}
      />
    </BoardLayout>
  );
}
