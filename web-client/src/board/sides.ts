import { computed } from "@preact/signals";
import { preferences } from "../kit/preferences.ts";
import { board, type SideNames } from "./words.ts";

export const sideNames = computed<SideNames>(
  () => board.sides[preferences.theme.value] ?? board.sides.wood,
);
