/**
 * A language in which each message is its own number and arguments, as in `⟦12¦you¦3⟧`. A screen
 * that was drawn in it can be put into any other, so one tour serves for all languages.
 */
import {
  mapMessages,
  messageAt,
  messagesOf,
  readCatalogues,
} from "../../../web-client/build/catalogues.mjs";
import { argumentTypes, caseOf } from "../../../web-client/build/compile.mjs";
import { termOf } from "../../../web-client/build/message.mjs";
import { compiled } from "./touring.mjs";

const english = readCatalogues("en");
const messages = messagesOf(english).map(([path, message]) => ({
  path,
  types: Object.entries(argumentTypes(message, english.terms)),
}));

/** A term shows as its name unless a message selects on it, and a translation needs its key. */
function placeholder(name) {
  const keys = Object.keys(english.terms[termOf(name, english.terms)] ?? {});
  const cases = keys.map((key) => `${caseOf(key)} {${key}}`).join(" ");
  return keys.length ? `{${name}, select, ${cases} other {{${name}}}}` : `{${name}}`;
}

export function tokenLanguage() {
  const numbers = new Map(messages.map(({ path }, number) => [path.join(), number]));
  const words = mapMessages(english, (_, path) => {
    const number = numbers.get(path.join());
    return `⟦${[number, ...messages[number].types.map(([name]) => placeholder(name))].join("¦")}⟧`;
  });
  // With a variant other than English, the home page has one more button.
  return { ...words, language: { ...words.language, tag: "en", variant: "international" } };
}

/** Runs in the page, and makes tokens of its lists, dates and numbers too. */
export function tokenizeIntl() {
  const token = (kind, options, values) =>
    `⟦${[kind, encodeURIComponent(JSON.stringify(options ?? {})), ...values].join("¦")}⟧`;
  Intl.ListFormat = class {
    constructor(_, options) {
      this.format = (items) => token("list", options, items);
    }
  };
  Date.prototype.toLocaleDateString = function (_, options) {
    return token("date", options, [this.getTime()]);
  };
  Number.prototype.toLocaleString = function (_, options) {
    return token("number", options, [this]);
  };
}

const formats = {
  list: (tag, options, items) => new Intl.ListFormat(tag, options).format(items),
  date: (tag, options, [ms]) => new Date(Number(ms)).toLocaleDateString(tag, options),
  number: (tag, options, [value]) => Number(value).toLocaleString(tag, options),
};
const readers = { number: Number, boolean: (text) => text === "true" };
const entities = { "&": "&amp;", "<": "&lt;", '"': "&quot;" };
const innermost = /⟦([^⟦⟧]*)⟧/g;

/** @returns {Promise<(markup: string) => string>} what puts the tokens in markup into `language` */
export async function translatorTo(language) {
  const escaped = mapMessages(language, (text) => text.replace(/[&<"]/g, (mark) => entities[mark]));
  const w = await compiled(escaped);
  const word = (_, token) => {
    const [kind, ...values] = token.split("¦");
    if (kind in formats) {
      return formats[kind](w.language.tag, JSON.parse(decodeURIComponent(values.shift())), values);
    }
    const { path, types } = messages[kind];
    const args = types.map(([name, type], at) => [name, (readers[type] ?? String)(values[at])]);
    const message = messageAt(w, path);
    return args.length ? message(Object.fromEntries(args)) : message;
  };
  return function translate(markup) {
    const next = markup.replace(innermost, word);
    if (next !== markup) return translate(next);
    if (/[⟦⟧]/.test(next))
      throw new Error(`A message was cut: ${next.match(/.{0,60}[⟦⟧].{0,60}/)}`);
    return next;
  };
}
