import * as language from "#words/language";

/** Regions that share a language may still write dates differently. */
export const dateLocale = (): string =>
  navigator.languages.find((tag) => tag.startsWith(`${language.tag}-`)) ?? language.tag;

/** Such as "31 Dec". */
export const dayOf = (ms: number): string =>
  new Date(ms).toLocaleDateString(dateLocale(), { day: "numeric", month: "short" });
