// biome-ignore-all lint/style/noRestrictedImports: this folder's one way to its words
export * from "./en/pdn.ts";
export * from "./en/review.ts";
export * from "./en/setup.ts";
export * from "./en/study.ts";
