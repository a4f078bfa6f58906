// biome-ignore-all lint/style/noRestrictedImports: this folder's one way to its words
export * from "./en/game.ts";
export * from "./en/hints.ts";
export * from "./en/name.ts";
export * from "./en/notifications.ts";
export * from "./en/prompts.ts";
export * from "./en/start.ts";
export * from "./en/variants.ts";
