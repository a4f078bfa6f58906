import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { evaluate } from "../../web-client/build/bundle.mjs";
import { languageTags, messagesOf, readCatalogues } from "../../web-client/build/catalogues.mjs";
import { faultsOf } from "../../web-client/build/faults.mjs";
import { completed } from "../../web-client/build/language.mjs";
import { guides } from "../../web-client/src/features/guides/contents.ts";
import { schema } from "../support/schema.mjs";
import { languageFaults, pageSources, schemaFaults, unusedKeys } from "./support/word-faults.mjs";

const english = readCatalogues("en");

function edited(edit) {
  const words = structuredClone(english);
  edit(words);
  return words;
}

test("every language has every message, and each is used and well formed", () => {
  const check = fileURLToPath(new URL("check-words.mjs", import.meta.url));
  const { status, stdout, stderr } = spawnSync(process.execPath, [check], { encoding: "utf8" });
  assert.equal(status, 0, stdout + stderr);
});

test("no language ends a game with the word that closes a dialog", () => {
  const alike = languageTags().filter((tag) => {
    const { game, frame } = readCatalogues(tag);
    return [game.callOff, game.resign].some((word) => [frame.cancel, frame.close].includes(word));
  });
  assert.deepEqual(alike, []);
});

test("every lesson in the catalogues is in a guide", () => {
  const shown = guides.flatMap(({ sections }) => sections.map(({ heading }) => heading));
  const unused = messagesOf(english).filter(
    ([path, text]) =>
      /^guide-.*,heading$/.test(path) && !text.includes("{") && !shown.includes(text),
  );
  assert.deepEqual(unused, []);
});

test("the check finds a missing key, an extra one, and an unknown game", () => {
  const words = edited((words) => {
    delete words.game.phrases.oops;
    words.game.shout = "Hey!";
    words.language.variant = "chess";
  });
  assert.deepEqual(languageFaults("en", words, english), [
    "en/game.json: phrases.oops: is missing",
    "en/game.json: shout: is not in English",
    "en/language.json: variant: is not a variant's id",
  ]);
});

test("the check finds a key that no code uses", () => {
  const words = edited((words) => {
    words.game.shout = "Hey!";
    words.variants.facts.colour = "It is brown.";
  });
  assert.deepEqual(unusedKeys(words, pageSources()), [
    "en/game.json: shout: is unused",
    "en/variants.json: facts.colour: is unused",
  ]);
});

test("the check finds a cause with no message or the wrong arguments, and the reverse", () => {
  const words = edited(({ refusals: { causes } }) => {
    causes["fen-square-twice"] = "{cell} is used twice.";
    delete causes.stale;
    causes.dance = "No dancing.";
  });
  assert.deepEqual(schemaFaults(words, schema), [
    "en/refusals.json: causes.fen-square-twice: takes {cell: string}, and is given {square: string}",
    "en/refusals.json: causes.stale: is missing",
    "en/refusals.json: causes.dance: is not in the schema",
  ]);
});

test("the check finds a wrong placeholder, a missing select case and a missing plural form", () => {
  const moves = "{n, plural, one {# move} other {# moves}}";
  const left = "{player, select, you {You left.} other {{player} left.}}";
  for (const [tag, original, message, fault] of [
    [
      "nl",
      "{name} is here.",
      "{naam} is er.",
      /lacks the placeholder \{name\}.*no placeholder \{naam/,
    ],
    ["fr", "{name}’s turn", "Au tour d'{name}'", /lacks the placeholder/],
    ["nl", "{name} is here.", "{name is er.", /invalid syntax|Unexpected/],
    ["nl", "{n, number} watching", "{n} kijken", /is a number, and is used as a string/],
    ["nl", left, "{player} is weg.", /lacks the select case "you"/],
    ["nl", "{a, select, true {1} other {2}}", "{a, select, waar {1} other {2}}", /"true".*"waar"/],
    ["ru", "{side} wins", "{side, select, black {Чёрные} other {Белые}}", /for white or red/],
    ["ru", "{variant} rules", "{variant, select, chess {1} other {2}}", /"chess" is no variant/],
    ["ru", moves, "{n, plural, one {# ход} other {# хода}}", /"many".*"few"/],
    ["ru", moves, "{n, plural, one {ход} few {# а} many {# ов} other {# а}}", /also used for 21/],
    ["nl", moves, "{n, plural, one {# zet} few {#} other {# zetten}}", /no plural form "few"/],
    ["nl", moves, "{n, plural, one {# zet}}", /lacks the case "other"/],
  ]) {
    assert.match(faultsOf(message, original, tag, english.terms).join(), fault);
  }
});

test("a language inflects sides and counts, and has English for what is missing or wrong", async () => {
  const russian = completed("ru", {
    terms: { player: { computer: "Компьютер" } },
    game: {
      wins: "{player, select, black {Чёрные выиграли} white {Белые выиграли} red {Красные выиграли} other {{player} выиграл}}",
      variantButton: "{variant, select, flying_kings {Летающие дамки} other {{variant}}}",
      watchers:
        "{count, plural, one {# зритель} few {# зрителя} many {# зрителей} other {# зрителя}}",
      turnOf: "Ход {игрок}",
    },
  });
  const game = await evaluate('export * from "#words/game"', russian);
  assert.equal(game.wins({ player: "red" }), "Красные выиграли");
  assert.equal(game.wins({ player: "computer" }), "Компьютер выиграл");
  assert.equal(game.variantButton({ variant: "flying-kings" }), "Летающие дамки");
  assert.equal(game.watchers({ count: 12_022 }), "12\u00a0022 зрителя");
  assert.equal(game.turnOf({ player: "friend" }), "Friend’s turn");
  assert.equal(game.resign, "Resign");
});
