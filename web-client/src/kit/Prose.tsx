import type { JSX } from "preact";

/** Text in which no line breaks at the hyphen of a move. */
export function Prose({ text }: { text: string }): JSX.Element {
  const parts = text.split(/((?:\d+[.…]\u00a0)?\b[a-l]?\d\d?-[a-l]?\d\d?\b)/);
  return (
    <>
      {parts.map((part, index) =>
        index % 2 ? (
          <span key={index} class="unbroken">
            {part}
          </span>
        ) : (
          part
        ),
      )}
    </>
  );
}
