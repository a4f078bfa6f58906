// What one request costs a fresh server, for an input and for ten times that input.
import { cpuMilliseconds, peakMegabytes } from "../../support/gauges.mjs";
import { files, largest } from "./files.mjs";
import { Visitor } from "./visitor.mjs";

const upload = (name, bytes) => (part) => (visitor) =>
  visitor.http("/api/pdn", files[name](bytes * part));

const about = (type) => (_, game) => (_, player) => player.send({ type, game });

/** Each takes the part of the whole input to send and a game that long, and gives the request. */
export const inputs = {
  "a file of ordinary games, to 8 MB": upload("ordinary games", largest),
  "a file of many tags, to 8 MB": upload("many tags of bytes that must be escaped", largest),
  "a file of one comment, to 8 MB": upload("one comment", largest),
  "a file of explosive games, to 20 KB": upload("explosive games", 20_000),
  "opening a game, to 9,900 plies": about("open"),
  "its history": about("history"),
  "its PDN": (_, game) => (visitor) => visitor.http(`/g/${game}.pdn`),
  "a hint in it": about("hint"),
};

export async function costOf(request, server, { token }) {
  const visitor = new Visitor(server.port, "127.0.0.2");
  const player = await visitor.connect(token);
  visitor.answers = {};
  const [cpu, memory] = [cpuMilliseconds(server), peakMegabytes(server)];
  await request(visitor, player);
  const cost = { cpu: cpuMilliseconds(server) - cpu, memory: peakMegabytes(server) - memory };
  visitor.hangUp();
  return { ...cost, answer: Object.keys(visitor.answers)[0] ?? "none" };
}
