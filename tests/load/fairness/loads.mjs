// What one address does to the server. Each load goes on until its visitor is made to hang up.
import { setTimeout as pause } from "node:timers/promises";
import { moveIn } from "../../support/client.mjs";
import { chain } from "../../support/explosive.mjs";
import { explosive } from "./archive.mjs";
import { files, largest } from "./files.mjs";
import { many } from "./visitor.mjs";

const pick = (list, number) => list[number % list.length];

/** Asks as fast as one connection may, without waiting for answers. */
async function keepAsking(connection, request) {
  for (let number = 0; ; number++) {
    connection.send(request(number));
    if (number > 50) await pause(50);
  }
}

/** A load of `count` connections, each of which is given to `act` with its number. */
const crowd =
  (count, act) =>
  ({ visitor, archive, scaled }) =>
    many(scaled(count), async (number) =>
      act(await visitor.connect(archive.token), archive, number),
    );

const fetching =
  (count, path, body) =>
  ({ visitor, archive, scaled }) => {
    const bytes = body?.(scaled);
    return many(scaled(count), async (number) => {
      for (;;) if ((await visitor.http(path(archive, number), bytes)) !== 200) await pause(50);
    });
  };

const uploading = (count, name, bytes) =>
  fetching(
    count,
    () => "/api/pdn",
    (scaled) => files[name](scaled(bytes)),
  );

const andLeave = (load) => async (context) => {
  load(context).catch(() => {});
  await pause(1000);
  context.visitor.hangUp();
};

async function keepPlaying(connection, settings) {
  let state = await connection.create("computer", settings);
  while (state.status !== "over") {
    const { step } = state;
    const reply = connection.next((next) => next.step === step + 2 || next.result);
    await connection.must(moveIn(state, step));
    state = await reply;
  }
}

async function askCanadianHints(context) {
  const first = await context.visitor.connect(context.archive.token);
  const { game } = await first.create("same-screen", { variant: "canadian" });
  await crowd(250, (connection) => connection.send({ type: "hint", game }))(context);
}

export const loads = {
  nothing: async () => {},

  "8 MB files of one tag": uploading(3, "one tag of bytes that must be escaped", largest),
  "8 MB files of many tags": uploading(3, "many tags of bytes that must be escaped", largest),
  "8 MB files of ordinary games": uploading(8, "ordinary games", largest),
  "87 KB files of explosive games": uploading(100, "explosive games", 87_000),
  "three such files, then hanging up": andLeave(uploading(3, "explosive games", 87_000)),

  "hints in a game of 9,900 plies": crowd(256, (connection, { long }) =>
    keepAsking(connection, () => ({ type: "hint", game: long[0] })),
  ),
  "250 Canadian hints, then hanging up": andLeave(askCanadianHints),
  "60 reviews of Canadian games": crowd(60, (connection, { canadian }, number) =>
    connection.send({ type: "review", game: pick(canadian, number) }),
  ),
  "reviews of explosive lines": crowd(250, (connection) =>
    keepAsking(connection, () => ({ type: "review", ...explosive, moves: [chain] })),
  ),

  "explosive positions": crowd(300, (connection) =>
    keepAsking(connection, () => ({ type: "position", ...explosive })),
  ),
  "240 explosive games created": crowd(240, (connection) =>
    connection.create("same-screen", explosive),
  ),
  "240 explosive games opened": crowd(240, (connection, { composed }, number) =>
    connection.send({ type: "open", game: pick(composed, number) }),
  ),
  "explosive moves and takebacks": crowd(240, async (connection, { composed }, number) => {
    const game = pick(composed, number);
    for (let state = await connection.must({ type: "open", game }); ; await pause(100)) {
      await connection.must(moveIn(state));
      state = await connection.must({ type: "offer", game, what: "takeback" });
    }
  }),

  "240 Expert games": crowd(240, (connection, _, number) =>
    keepPlaying(connection, {
      level: "expert",
      variant: pick(["english", "international"], number),
    }),
  ),
  "240 Hard games, all explosive": crowd(240, (connection) =>
    keepPlaying(connection, { ...explosive, level: "hard", fen: `B${explosive.fen.slice(1)}` }),
  ),

  "histories of long games": crowd(500, (connection, { long }, number) =>
    keepAsking(connection, () => ({ type: "history", game: pick(long, number) })),
  ),
  "the same, never read": crowd(500, (connection, { long }, number) => {
    connection.socket.pause();
    return keepAsking(connection, () => ({ type: "history", game: pick(long, number) }));
  }),
  "downloads of long games": fetching(250, ({ long }, number) => `/g/${pick(long, number)}.pdn`),
  "lists of 100 games": crowd(500, (connection) =>
    keepAsking(connection, () => ({ type: "games", limit: 100 })),
  ),
  "8 KB messages": crowd(500, (connection) => {
    const padded = { type: "ping", padding: Array(4000).fill(1) };
    return keepAsking(connection, () => padded);
  }),
  "hello, transfer and redeem": ({ visitor, scaled }) =>
    many(scaled(250), async () => {
      for (const connection = await visitor.connect(); ; await pause(150)) {
        const { secret = "" } = JSON.parse(await connection.send({ type: "transfer" }));
        await connection.send({ type: "hello", protocol: 1 });
        await connection.send({ type: "redeem", secret });
      }
    }),
  "the page": fetching(250, () => "/"),
};
