import { setImmediate as promisesSettled } from "node:timers/promises";
import { Connection } from "../../../web-client/src/net/connection.ts";
import { quiet } from "./boards.mjs";
import { fakeTimers } from "./timers.mjs";

/** A real Connection whose server is the test. Timers are the test's to move. */
export function wire(t, token, wrapStore = (store) => store) {
  const clock = fakeTimers(t);
  const sockets = [];
  const store = {
    token,
    read: () => store.token,
    write: (value) => Object.assign(store, { token: value }),
  };
  const openSocket = () => {
    const socket = { sent: [], send: (text) => socket.sent.push(JSON.parse(text)), close() {} };
    sockets.push(socket);
    return socket;
  };
  const channel = new Connection(openSocket, wrapStore(store));
  const server = {
    channel,
    tick: (ms) => clock.tick(ms),
    store,
    sockets,
    sent: (type) => sockets.flatMap((socket) => socket.sent).filter((each) => each.type === type),
    async push(message) {
      sockets.at(-1).onmessage({ data: JSON.stringify(message) });
      await promisesSettled();
    },
    answer: (type, message) => server.push({ ...message, id: server.sent(type).at(-1).id }),
    welcome(more) {
      sockets.at(-1).onopen();
      return server.push({ type: "welcome", token: store.token ?? "minted", ...more });
    },
    drop: () => sockets.at(-1).onclose(),
    reconnect(more) {
      channel.wake();
      return server.welcome(more);
    },
  };
  return server;
}

export const state = (changes) => ({
  type: "state",
  game: "g1",
  variant: "english",
  mode: "friend",
  status: "playing",
  seat: 1,
  turn: 1,
  step: 0,
  ply: 0,
  colors: ["black", "white"],
  present: [true, true],
  board: quiet.board,
  moves: quiet.moves,
  ...changes,
});

/** For a session whose news the test does not need. */
export const unheard = {
  onSound() {},
  onChange() {},
  onTakenBack() {},
  onRefused() {},
  onMoveLost() {},
};
