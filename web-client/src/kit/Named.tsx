import type { JSX } from "preact";
import { splitAtNames } from "./isolate.ts";
import { Prose } from "./Prose.tsx";

/** Prose that may hold players' names. One that is too long for its place ends in an ellipsis. */
export function Named({ text }: { text: string }): JSX.Element {
  return (
    <>
      {splitAtNames(text).map((part, index) =>
        index % 2 ? <bdi key={index}>{part}</bdi> : <Prose key={index} text={part} />,
      )}
    </>
  );
}
