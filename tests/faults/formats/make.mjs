// node make.mjs FOLDER
// Makes the sample of the current storage format, once, when that format is released. A sample is
// never made again: it stands for the databases that people already have.
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client, friends, playOut, randomFrom } from "../../support/client.mjs";
import { startServer } from "../../support/server.mjs";
import { gamesOf, tournamentsOf } from "./record.mjs";

const data = process.argv[2];
if (!data || existsSync(data)) throw new Error("Name a folder that does not exist yet.");
const server = await startServer({ data, args: ["--no-rate-limits"] });
const random = randomFrom(1);

async function play(seats, game, plies) {
  for (let ply = 0; ply < plies; ply++) {
    const mover = seats[(await seats[0].open(game)).turn - 1] ?? seats[0];
    await mover.move(await mover.open(game), random());
  }
}

// Every variant, with captures, and one game to its natural end.
const solo = await Client.hello(server);
for (const { id } of (await (await fetch(`${server.url}/api/variants`)).json()).variants) {
  await play([solo], (await solo.create("same-screen", { variant: id })).game, 20);
}
await playOut(solo, await solo.create("computer", { level: "hard" }), random);
await solo.create("friend", { variant: "russian", fen: "B:WKc3,e3:Bb6,Kh8" });

// Clocks with odds, each kind of offer, and a rematch.
const clock = { seconds: [86_400, 43_200], increment: 5 };
const { game, host, guest } = await friends(server, { clock });
const agree = async (what, answer) => {
  await host.must({ type: "offer", game, what });
  return guest.must({ type: answer, game, what });
};
await play([host, guest], game, 5);
await agree("takeback", "accept");
await agree("draw", "decline");
await agree("draw", "accept");
const { next } = await agree("rematch", "accept");
await guest.must({ type: "offer", game: next, what: "draw" });

// A seat that is asked for, refused, and then given.
const lost = await friends(server);
await lost.guest.close();
await lost.host.state(({ present }) => !present[1]);
const visitor = await Client.hello(server);
for (const allow of [false, true]) {
  const { seatRequest } = await visitor.must({ type: "ask-seat", game: lost.game, seat: 2 });
  await lost.host.must({
    type: "answer-seat",
    game: lost.game,
    request: seatRequest.number,
    allow,
  });
}

// A tournament with a bye, a place that passes, and a game that its organiser ends.
const cup = { type: "create-tournament", title: "Coupe d’été", format: "swiss" };
const { tournament } = await solo.must(cup);
const does = (who, type, fields) => who.must({ type, tournament, ...fields });
for (const [name, who] of Object.entries({ Zoë: host, Bob: guest, Eve: lost.host })) {
  await does(who, "join-tournament", { name });
}
const { asked } = await does(visitor, "ask-place", { player: 2 });
await does(solo, "answer-place", { request: asked.request, allow: true });
const { games } = await does(solo, "start-round", { round: 1 });
await does(solo, "set-result", { game: games[0].game, result: "draw" });
await does(host, "pause-player", { paused: true });

// A name, the second seat, a drawn opening, and a phrase that waits for a bot who has left.
const named = await Client.hello(server);
await named.must({ type: "name", name: "Åsa" });
const drawn = await named.create("friend", { seat: 2, opening: "drawn" });
const bot = await Client.connect(server);
bot.token = (await bot.must({ type: "hello", protocol: 1, bot: true })).token;
await bot.must({ type: "join", game: drawn.game });
await bot.close();
await named.state(({ status, present }) => status === "playing" && !present[0]);
await named.must({ type: "say", game: drawn.game, phrase: "hello" });

// A Quick match, whose loser moves to another device and forgets the first.
const [phone, laptop] = [await Client.hello(server), await Client.hello(server)];
for (const player of [phone, solo]) await player.must({ type: "queue" });
await phone.must({ type: "resign", game: (await phone.state()).game });
await laptop.must({ type: "redeem", secret: (await phone.must({ type: "transfer" })).secret });
await phone.must({ type: "forget" });
await laptop.must({ type: "transfer" });

const players = [];
for (const { token } of [solo, host, guest, lost.host, lost.guest, visitor, named, bot, laptop]) {
  const tournaments = await tournamentsOf(server, token);
  players.push({ token, games: await gamesOf(server, token), tournaments });
}
await server.stop();
const expected = { forgotten: phone.token, players };
writeFileSync(join(data, "expected.json"), `${JSON.stringify(expected, null, 1)}\n`);
