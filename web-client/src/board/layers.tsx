/** What lies on top of a board's squares. Neither layer takes taps. */
import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { classes } from "../kit/classes.ts";
import { Disc } from "../kit/Disc.tsx";
import type { BoardModel } from "./model.ts";
import { squareName } from "./notation.ts";
import { columnOf, rowOf, type View } from "./squares.ts";
import type { Point } from "./useDrag.ts";

interface PiecesProps {
  model: BoardModel;
  place(cell: number): number;
  dragAt: ReadonlySignal<Point | undefined>;
}

export function Pieces({ model, place, dragAt }: PiecesProps): JSX.Element {
  const { size } = model.variant;
  const inHand = model.path.value.at(-1);
  const { last } = model.position.value;
  const within = (value: number): number => Math.max(0, Math.min(size - 1, value - 0.5));
  return (
    <div class="pieces">
      {model.pieces.value.map(({ id, cell, color, king, fate, crowned }) => {
        const held = !fate && cell === inHand;
        const at = held ? dragAt.value : undefined;
        const x = at ? within(at.x) : columnOf(place(cell), size);
        const y = at ? within(at.y) : rowOf(place(cell), size);
        const moved = !fate && last?.path.includes(cell);
        return (
          <div
            key={id}
            class={classes(`piece ${fate ?? ""}`, { held, moved, crowned, dragged: at })}
            style={{ transform: `translate(${x * 100}%, ${y * 100}%)` }}
          >
            <Disc color={color} king={king} />
          </div>
        );
      })}
    </div>
  );
}

interface NumbersProps {
  view: View;
  cells: number[];
  place(cell: number): number;
}

/** For the eye alone: each square's own label already reads its name out. */
export function Numbers({ view, cells, place }: NumbersProps): JSX.Element {
  const { size } = view.variant;
  return (
    <div class="numbers" aria-hidden="true">
      {cells.map((cell) => (
        <span
          key={cell}
          class="number"
          data-name={squareName(cell, view)}
          style={{
            gridArea: `${rowOf(place(cell), size) + 1} / ${columnOf(place(cell), size) + 1}`,
          }}
        />
      ))}
    </div>
  );
}
