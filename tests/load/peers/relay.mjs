// The least that a game server on `ws` can do: it reads a move and sends both players one state.
import { WebSocketServer } from "ws";
import { move, newState, start } from "./state.mjs";

const rooms = new Map();

function tell(room, state) {
  const text = JSON.stringify(state);
  for (const socket of room.sockets) socket.send(text);
}

const answers = {
  hello: (socket) => socket.send('{"type":"welcome","protocol":1}'),
  name() {},
  create(socket) {
    const room = { state: newState(), sockets: [socket] };
    rooms.set(room.state.game, room);
    tell(room, room.state);
  },
  join(socket, room) {
    room.sockets.push(socket);
    tell(room, start(room.state));
  },
  move: (_socket, room, request) => tell(room, move(room.state, request)),
  close: (_socket, _room, request) => rooms.delete(request.game),
};

const server = new WebSocketServer({ host: "127.0.0.1", port: 0 }, () => {
  console.log(`http://127.0.0.1:${server.address().port}`);
});
server.on("connection", (socket) => {
  socket.on("error", () => socket.terminate());
  socket.on("message", (text) => {
    const request = JSON.parse(text);
    answers[request.type](socket, rooms.get(request.game), request);
  });
});
