import type { JSX } from "preact";
import type { Color } from "../net/protocol.ts";

/** The light that falls on every disc. The page holds it once. */
export function DiscShading(): JSX.Element {
  return (
    <svg class="hidden" aria-hidden="true">
      <linearGradient id="dome" x1=".2" x2=".8" y2="1">
        <stop stop-color="#fff" stop-opacity=".22" />
        <stop offset=".5" stop-color="#fff" stop-opacity="0" />
        <stop offset="1" stop-opacity=".12" />
      </linearGradient>
      <linearGradient id="dish" x1=".25" x2=".75" y2="1">
        <stop stop-opacity=".2" />
        <stop offset=".55" stop-opacity=".02" />
        <stop offset="1" stop-color="#fff" stop-opacity=".16" />
      </linearGradient>
    </svg>
  );
}

/** A man is one disc. A king is two, with a ring and a dot on top. */
export function Disc({ color, king }: { color: Color; king: boolean }): JSX.Element {
  return (
    <svg class={`disc ${color}`} viewBox="0 0 100 100" aria-hidden="true">
      <circle class="shadow" cx="51" cy="56" r="39" />
      <circle class="edge" cx="50" cy="53" r="38" />
      {king && <circle class="face" cx="50" cy="50" r="38" />}
      <g class="top" transform={king ? "translate(0 -5)" : undefined}>
        {king && <circle class="edge" cx="50" cy="51.5" r="38" />}
        <circle class="face" cx="50" cy="48" r="38" />
        <circle fill="url(#dome)" cx="50" cy="48" r="38" />
        <circle class="milling" cx="50" cy="48" r="33" pathLength="96" />
        <circle fill="url(#dish)" cx="50" cy="48" r="27" />
        {king && <circle class="crown-ring" cx="50" cy="48" r="19" />}
        {king && <circle class="crown-dot" cx="50" cy="48" r="7.5" />}
      </g>
    </svg>
  );
}
