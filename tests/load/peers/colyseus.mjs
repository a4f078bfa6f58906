// The relay as a Colyseus room, with Colyseus's default settings. It broadcasts each state at once:
// a synchronised schema would hold a move back until the next patch.
import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { move, newState, start } from "./state.mjs";

class Table extends Room {
  maxClients = 2;

  onCreate() {
    let state;
    this.onMessage("create", (client) => {
      state = newState();
      client.send("state", state);
    });
    this.onMessage("join", () => this.broadcast("state", start(state)));
    this.onMessage("move", (_client, request) => this.broadcast("state", move(state, request)));
    for (const type of ["name", "close"]) this.onMessage(type, () => {});
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define("table", Table);
await server.listen(0, "127.0.0.1");
console.log(`http://127.0.0.1:${transport.server.address().port}`);
