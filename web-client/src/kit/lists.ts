import * as language from "#words/language";

/** "a, b, and c" */
export const allOf = (items: string[]): string => new Intl.ListFormat(language.tag).format(items);

/** "a, b, or c" */
export const anyOf = (items: string[]): string =>
  new Intl.ListFormat(language.tag, { type: "disjunction" }).format(items);

/** "a, b, c" */
export const inTurn = (items: string[]): string =>
  new Intl.ListFormat(language.tag, { style: "narrow" }).format(items);
