// PDN files that cost the most for their size.
import { game as composed } from "../../support/explosive.mjs";

/** As many copies of `text` as fit in `bytes`. */
const fill = (text, bytes) => text.repeat(Math.floor(bytes / text.length));

const opening = '[Event "Club"]\n1. 11-15 23-19 2. 8-11 22-17 3. 4-8 17-13 4. 15-18 24-20 *\n';

export const largest = 8_380_000;

export const files = {
  "one tag of bytes that must be escaped": (bytes) =>
    Buffer.from(`[Result "${fill("\x80", bytes - 30)}"]\n1. 11-15 *\n`, "latin1"),
  "many tags of bytes that must be escaped": (bytes) =>
    Buffer.from(fill(`[Event "${"\x80".repeat(320)}"]\n1. 11-15 *\n`, bytes), "latin1"),
  "one comment": (bytes) => Buffer.from(`1. 11-15 {${fill("\x80", bytes - 30)}} *\n`, "latin1"),
  "ordinary games": (bytes) => fill(`${opening}{${" ".repeat(270)}}\n`, bytes),
  "explosive games": (bytes) => fill(composed, bytes),
};
