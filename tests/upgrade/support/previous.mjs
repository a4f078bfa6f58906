// The last release, as ../build-previous leaves it.
import { checkout } from "../../hosting/support/checkout.mjs";
import { run } from "../../support/server.mjs";

const folder = `${checkout}/build/previous`;

/** The options that make `run`, `serverFor` or a site's `node` start it, with its own page. */
export const previous = { command: `${folder}/build/release/bin/crownhead`, site: "" };

/** Where its pages were built. */
export const previousPages = `${folder}/build/release/server/site/built/pages`;

/** Runs its example bot to the end. */
export const previousBot = (...args) =>
  run([`${folder}/examples/bot.mjs`, ...args], { command: process.execPath, timeout: 240_000 });
