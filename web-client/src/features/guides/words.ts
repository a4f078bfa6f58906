// biome-ignore-all lint/style/noRestrictedImports: this folder's one way to its words
export * from "./en/child.ts";
export * from "./en/computer.ts";
export * from "./en/differences.ts";
export * from "./en/draws.ts";
export * from "./en/frame.ts";
export * from "./en/history.ts";
export * from "./en/how-to-play.ts";
export * from "./en/tactics.ts";
export * from "./en/variants.ts";
