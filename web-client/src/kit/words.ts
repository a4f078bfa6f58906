// biome-ignore-all lint/style/noRestrictedImports: this folder's one way to its words
export * from "./en/frame.ts";
export * from "./en/site.ts";
