// Seats an engine that speaks Hub, such as Scan, for one game.
//   node hub-bot.mjs 'COMMAND' http://localhost:8080/g/ID          joins by a link
//   node hub-bot.mjs 'COMMAND' http://localhost:8080 [VARIANT]     looks for a Quick match
// MOVE_SECONDS is the time for a move, unless the clock allows less.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import WebSocket from "ws";

/** @typedef {{ path: number[], takes: number[] }} Route */
/** @typedef {{ id: string, size: number, allSquares: boolean, mirrored: boolean, numberedFromBottom: boolean }} Variant */

/** @param {string} line @param {number} status @returns {never} */
function finish(line, status) {
  console.log(line);
  process.exit(status);
}

const [command, link, wanted = "international"] = process.argv.slice(2);
if (!/^https?:\/\//.test(link)) finish("Usage: node hub-bot.mjs 'COMMAND' LINK [VARIANT]", 2);
const moveSeconds = Number(process.env.MOVE_SECONDS) || 1;
const { origin, pathname, username, password } = new URL(link);
const site = origin + pathname.replace(/(\/g\/\w+)?\/?$/, "");
let game = pathname.match(/\/g\/(\w+)\/?$/)?.[1];
/** For a private site, whose link is like https://NAME:PASSWORD@example.com. */
const login = Buffer.from(decodeURIComponent(`${username}:${password}`)).toString("base64");
const headers = username ? { Authorization: `Basic ${login}` } : undefined;

/** @type {{ variants: Variant[] }} */
const { variants } = await fetch(`${site}/api/variants`, { headers })
  .then((answer) => (answer.ok ? answer.json() : Promise.reject(`status ${answer.status}`)))
  .catch((error) => finish(`Cannot reach ${site}: ${error.cause ?? error}`, 1));

const engine = spawn(command, { shell: true, stdio: ["pipe", "pipe", "inherit"] });
const lines = createInterface(engine.stdout)[Symbol.asyncIterator]();
engine.on("close", (status) => finish(`The engine ended with status ${status}`, 1));
engine.stdin.on("error", () => {}); // It has ended, which the line above reports.
process.on("exit", () => engine.stdin.end("quit\n"));

/** Sends lines, and gives all that the engine says up to `last`.
 * @param {string[]} commands @param {string} last @returns {Promise<string>} */
async function tell(commands, last) {
  engine.stdin.write(`${commands.join("\n")}\n`);
  for (let said = ""; ; ) {
    const { value: line, done } = await lines.next();
    if (done) return new Promise(() => {});
    if (line.startsWith("error")) finish(`The engine says: ${line}`, 1);
    said += `${line}\n`;
    if (line.split(" ")[0] === last) return said;
  }
}

const parameters = await tell(["hub"], "wait");
const offered = parameters.match(/name=variant .*values="?([^"\n]*)/)?.[1].split(" ");

/** Hub calls International `normal`. An engine that offers no choice is trusted with any game.
 * @param {string} id @returns {Promise<Variant>} */
async function prepare(id) {
  const variant = variants.find((each) => each.id === id);
  const name = offered?.find((each) => (each === "normal" ? "international" : each) === id);
  if (!variant || (offered && !name)) finish(`The engine does not play ${id}`, 1);
  await tell([...(name ? [`set-param name=variant value=${name}`] : []), "init"], "ready");
  await tell(["new-game", "ping"], "pong");
  return variant;
}

/** The cells of a player's board, in the order of the squares' numbers.
 * @param {Variant} variant @param {string} side @returns {number[]} */
function cellsOf({ size, allSquares, mirrored, numberedFromBottom }, side) {
  const cells = [...Array(size * size).keys()].filter(
    (cell) => allSquares || (Math.floor(cell / size) + (cell % size)) % 2 === (mirrored ? 0 : 1),
  );
  return numberedFromBottom === (side === "black") ? cells : cells.reverse();
}

/** The engine is given the whole game, so that it sees repetitions.
 * @param {{ fen: string, board: string[], moves: Route[] }} history @param {Route[]} routes
 * @param {number[]} cells @param {number} seconds @returns {Promise<Route>} */
async function choose({ fen, board, moves }, routes, cells, seconds) {
  /** Hub names a move's first and last squares, and then its captures in any order.
   * @param {Route} route @returns {number[]} */
  const squaresOf = ({ path, takes }) =>
    [path[0], path[path.length - 1], ...takes].map((cell) => cells.indexOf(cell) + 1);
  /** @param {number[]} squares @returns {string} */
  const write = ([from, to, ...takes]) =>
    [from, to, ...takes.sort()].join(takes.length ? "x" : "-");

  const pieces = cells.map((cell) => board.join("")[cell].replace(".", "e")).join("");
  const played = moves.length ? ` moves="${moves.map(squaresOf).map(write).join(" ")}"` : "";
  const said = await tell(
    [`pos pos=${fen[0]}${pieces}${played}`, `level move-time=${seconds.toFixed(3)}`, "go think"],
    "done",
  );
  const move = said.match(/^done.* move="?([\dx-]+)/m)?.[1] ?? "";
  const chosen = write(move.split(/[x-]/).map(Number));
  const route = routes.find((each) => write(squaresOf(each)) === chosen);
  return route ?? finish(`The engine's move is not legal: ${move}`, 1);
}

/** Made ready before a seat is taken, so that no clock runs while the engine loads.
 * @type {Variant | undefined} */
let variant = game ? undefined : await prepare(wanted);
/** @type {string | undefined} Sent again after a lost connection, to be the same player. */
let token;
/** The engine does one thing at a time, so messages are taken strictly in turn. */
let turn = Promise.resolve();

/** @returns {void} */
function connect() {
  const socket = new WebSocket(`${site.replace("http", "ws")}/ws`, { headers });
  /** @param {object} request @returns {void} */
  const send = (request) => socket.send(JSON.stringify(request));
  /** @type {any} The last state in which it was to move. */
  let asked;

  /** @param {any} message @returns {Promise<void>} */
  async function take(message) {
    const { type, step, result, seat, code } = message;
    if (type === "welcome" || type === "unqueued") {
      token = message.token ?? token;
      send(game ? { type: variant ? "join" : "open", game } : { type: "queue", variant: wanted });
    } else if (type === "state" && !variant) {
      variant = await prepare(message.variant);
      send({ type: "join", game });
    } else if (type === "state" && seat) {
      game = message.game;
      if (result && !result.winner) finish(`Nobody won: ${result.reason}`, 0);
      if (result) finish(`I ${result.winner === seat ? "won" : "lost"}: ${result.reason}`, 0);
      if (message.moves.length === 0 || step === asked?.step) return;
      asked = message;
      send({ type: "history", game });
    } else if (type === "history" && variant && step === asked.step) {
      const cells = cellsOf(variant, asked.colors[asked.seat - 1]);
      const affordable = (asked.clock?.ms[asked.seat - 1] ?? Infinity) / 1000 / 30;
      const route = await choose(message, asked.moves, cells, Math.min(moveSeconds, affordable));
      send({ type: "move", game, step, path: route.path });
    } else if (type === "error") {
      // These two pass by themselves, so it comes back in a second.
      if (["rate-limited", "unavailable"].includes(code)) socket.close();
      else if (!["stale", "not-playing"].includes(code)) finish(message.message, 1);
    }
  }

  socket.on("open", () => send({ type: "hello", protocol: 1, token, bot: true }));
  socket.on("close", () => setTimeout(connect, 1000));
  socket.on("error", (error) => token || finish(`Cannot reach ${site}: ${error}`, 1));
  socket.on("message", (text) => {
    turn = turn.then(() => take(JSON.parse(String(text))));
  });
}

connect();
