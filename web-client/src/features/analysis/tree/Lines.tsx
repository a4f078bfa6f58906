import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import * as game from "#words/game";
import * as words from "#words/study";
import { announce } from "../../../kit/notices.ts";
import { Prose } from "../../../kit/Prose.tsx";
import { causeText } from "../../../kit/refusal.ts";
import type { Study } from "../study/study.ts";
import type { GlyphsOf } from "./annotated.ts";
import { signsOf } from "./glyphs.ts";
import { lineFrom, type MoveNode, type Remark } from "./tree.ts";

interface Props {
  study: Study;
  /** It must be a new function when its answers change. */
  glyphsOf: GlyphsOf;
  /** Asked anew at each change to the tree. */
  result: () => string | undefined;
}

export const textOf = (remarks: Remark[]): string =>
  remarks.map((remark) => causeText(remark, remark.text)).join(" ");

/** A step redraws two of these, however large the tree. */
function Entry({ study, node, text }: { study: Study; node: MoveNode; text: string }): JSX.Element {
  const isShown = useComputed(() => study.at.value === node).value;
  const isFirst = useComputed(() => study.at.value.ply === 0 && study.at.value === node.parent);
  return (
    <button
      type="button"
      class="quiet"
      aria-current={isShown}
      tabIndex={isShown || isFirst.value ? 0 : -1}
      onClick={() => study.goTo(node)}
    >
      {text}
    </button>
  );
}

const keys = new WeakMap<MoveNode, number>();
let lastKey = 0;
const keyOf = (node: MoveNode): number =>
  keys.get(node) ?? keys.set(node, ++lastKey).get(node) ?? 0;

/** The line that begins with `first`, as a book sets it. */
function drawLine(first: MoveNode, props: Props): JSX.Element[] {
  const { study, glyphsOf } = props;
  const parts: JSX.Element[] = [];
  let inFlow = false;
  const interrupt = (part: JSX.Element): void => {
    parts.push(part);
    inFlow = false;
  };
  const say = (key: string, remarks: Remark[]): void => {
    if (remarks.length)
      interrupt(
        <q key={key}>
          <Prose text={textOf(remarks)} />
        </q>,
      );
  };
  for (const node of lineFrom(first)) {
    const key = keyOf(node);
    say(`before ${key}`, node.preface);
    if (node.parent) {
      const label = study.tree.labelAfter(node.ply - 1, inFlow);
      const text = `${label} ${node.name}${signsOf(glyphsOf(node))}`.trim();
      parts.push(<Entry key={key} {...{ study, node, text }} />);
      inFlow = true;
    }
    say(`after ${key}`, node.comments);
    const [usual, ...others] = node.parent?.children ?? [];
    for (const other of node === usual ? others : []) {
      interrupt(
        // biome-ignore lint/a11y/useSemanticElements: a fieldset is for a form
        <div
          key={`from ${keyOf(other)}`}
          class="variation"
          role="group"
          aria-label={words.variation}
        >
          {drawLine(other, props)}
        </div>,
      );
    }
  }
  return parts;
}

const keyTurns: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

/** Every move of the tree, with its comments and marks. Up and down change between variations. */
export function Lines(props: Props): JSX.Element {
  const { study, glyphsOf } = props;
  const result = props.result();
  const { root, revision } = study.tree;
  const list = useRef<HTMLDivElement>(null);
  const parts = useMemo(() => drawLine(root, props), [root, revision.value, glyphsOf]);
  useEffect(() => {
    // scrollIntoView would scroll the page too.
    const box = list.current as HTMLElement;
    const current = box.querySelector<HTMLElement>("[aria-current=true]");
    box.scrollTop = (current?.offsetTop ?? 0) - box.clientHeight / 2;
    if (box.contains(document.activeElement)) current?.focus({ preventScroll: true });
  }, [study.at.value, parts]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const by = keyTurns[event.key];
    if (!by || !study.turnToVariation(by)) return;
    event.preventDefault();
    announce(study.at.value.name);
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys come from its buttons
    <div
      ref={list}
      class="lines"
      tabIndex={root.children.length ? undefined : 0}
      onKeyDown={onKeyDown}
    >
      {parts}
      {result && <strong>{result}</strong>}
      {!root.children.length && <p class="muted small">{game.noMoves}</p>}
    </div>
  );
}
