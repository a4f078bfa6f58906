// biome-ignore-all lint/style/noRestrictedImports: this folder's one way to its words
export * from "./en/header.ts";
export * from "./en/notification.ts";
