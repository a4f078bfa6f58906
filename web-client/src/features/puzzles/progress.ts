import { signal } from "@preact/signals";
import { browserStorage } from "../../platform/storage.ts";
import type { Progress, Taste } from "./puzzle.ts";

const stored = (): Progress => browserStorage.read<Progress>("puzzles") ?? {};

export const progress = signal(stored());

export const taste = browserStorage.signal<Taste>("puzzleTaste", { theme: "", difficulty: "" });

/** A solved puzzle stays solved, and so does whatever another tab has solved meanwhile. */
export function record(id: string, outcome: Progress[string]): void {
  const before = stored();
  progress.value = before[id] === "solved" ? before : { ...before, [id]: outcome };
  browserStorage.write("puzzles", progress.value);
}
