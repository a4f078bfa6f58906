import type { JSX } from "preact";
import { columnOf, rowOf, turned } from "./squares.ts";

/** A ring round one cell, or an arrow along several. */
export interface Mark {
  cells: number[];
  tone: "good" | "bad";
}

type Point = [x: number, y: number];

const towards = ([x, y]: Point, [toX, toY]: Point, by: number): Point => {
  const share = by / Math.hypot(toX - x, toY - y);
  return [x + (toX - x) * share, y + (toY - y) * share];
};

function Arrow({ points }: { points: Point[] }): JSX.Element {
  const [first, second] = points as [Point, Point];
  const [before, tip] = points.slice(-2) as [Point, Point];
  const neck = towards(tip, before, 0.32);
  const [dx, dy] = [(tip[0] - neck[0]) * 0.7, (tip[1] - neck[1]) * 0.7];
  const head = [tip, [neck[0] - dy, neck[1] + dx], [neck[0] + dy, neck[1] - dx]];
  const shaft = [towards(first, second, 0.45), ...points.slice(1, -1), neck];
  return (
    <>
      <polyline class="shaft" points={shaft.join(" ")} />
      <polygon class="head" points={head.join(" ")} />
    </>
  );
}

interface Props {
  marks: Mark[];
  size: number;
  flipped: boolean;
}

/** Drawn over a board's pieces. It is decoration: say the same in words. */
export function Marks({ marks, size, flipped }: Props): JSX.Element {
  const centreOf = (cell: number): Point => {
    const place = flipped ? turned(cell, size) : cell;
    return [columnOf(place, size) + 0.5, rowOf(place, size) + 0.5];
  };
  return (
    <svg class="marks" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
      {marks.map(({ cells, tone }) => {
        const points = cells.map(centreOf);
        const [cx, cy] = points[0] as Point;
        return (
          <g key={tone} class={tone}>
            {tone === "good" && <circle class="ring" r=".45" {...{ cx, cy }} />}
            {points.length > 1 && <Arrow points={points} />}
          </g>
        );
      })}
    </svg>
  );
}
