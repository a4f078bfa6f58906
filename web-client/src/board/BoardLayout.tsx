import type { ComponentChildren, JSX } from "preact";
import { Prose } from "../kit/Prose.tsx";
import { useTitle } from "../kit/useTitle.ts";

interface Props {
  title: string;
  /** The line under the title. A screen reader follows it. */
  status: ComponentChildren;
  board: ComponentChildren;
  children: ComponentChildren;
}

/** A board with a title above it and a column beside it, laid out as a game is. */
export function BoardLayout({ title, status, board, children }: Props): JSX.Element {
  useTitle(title);
  return (
    <div class="game board-layout">
      <div class="board-heading">
        <h1 id="headline">
          <Prose text={title} />
        </h1>
        <p aria-live="polite">{status}</p>
      </div>
      {board}
      <div class="aside">{children}</div>
    </div>
  );
}
