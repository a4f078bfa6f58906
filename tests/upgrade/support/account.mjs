// All that a server says of some players' games, and whether another server says the same.
import assert from "node:assert/strict";
import { Client } from "../../support/client.mjs";

/** Who is looking changes with each connection. */
const withoutAudience = ({ id, present, watchers, claimInMs, ...lasting }) => lasting;

/** Release 0.1 wrote a Russian capture as `e3xc5`, and later ones write `e3:c5`. */
const withPlainCaptures = (pdn) => pdn.replace(/(?<=[a-h]\d):(?=[a-h]\d)/g, "x");

async function viewOf(client, game) {
  const state = withoutAudience(await client.open(game));
  return { state, history: withoutAudience(await client.must({ type: "history", game })) };
}

/** Each token's list and its view of each game in it, and each game's PDN and watcher's view. */
export async function accountOf(server, tokens) {
  const lists = await Promise.all(
    tokens.map(async (token) => {
      const player = await Client.hello(server, { token });
      assert.equal(player.token, token);
      const { games } = await player.must({ type: "games", limit: 100 });
      for (const listed of games) listed.view = await viewOf(player, listed.game);
      await player.close();
      return games;
    }),
  );
  const watcher = await Client.hello(server);
  const links = {};
  for (const game of new Set(lists.flat().map(({ game }) => game))) {
    const link = `${server.url}/g/${game}`;
    const pdn = withPlainCaptures(await (await fetch(`${link}.pdn`)).text());
    const { status } = await fetch(link, { method: "HEAD" });
    links[game] = { ...(await viewOf(watcher, game)), pdn, status };
  }
  await watcher.close();
  return { lists, links };
}

/** `value` with only the fields that `model` has, since a later release may add others. */
function trimmedTo(model, value) {
  if (Array.isArray(value)) return value.map((item, index) => trimmedTo(model?.[index], item));
  if (!model || !value || typeof value !== "object") return value;
  const trimmed = Object.fromEntries(
    Object.keys(model).map((key) => [key, trimmedTo(model[key], value[key] ?? null)]),
  );
  const running = model.running - 1;
  // A running clock has lost the test's few minutes at most, and has gained a second at most.
  const spent = model.ms?.[running] - value.ms?.[running];
  if (spent > -1000 && spent < 300_000) trimmed.ms[running] = model.ms[running];
  return trimmed;
}

export function assertSaysAllOf(earlier, later) {
  assert.deepEqual(trimmedTo(earlier, later), earlier);
}
