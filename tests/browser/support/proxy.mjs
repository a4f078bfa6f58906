import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";

/** Serves the server on `port` under `prefix` and nowhere else. It can be cut, and mended. */
export async function startProxy(port, prefix) {
  const sockets = new Set();
  let cut = false;
  const inner = ({ url }) => (url.startsWith(prefix) ? url.slice(prefix.length - 1) : undefined);

  const proxy = createServer((asked, reply) => {
    const { method, headers } = asked;
    if (!inner(asked)) return reply.writeHead(404).end();
    const onward = request(
      { host: "127.0.0.1", port, path: inner(asked), method, headers },
      (answer) => answer.pipe(reply.writeHead(answer.statusCode, answer.headers)),
    );
    asked.pipe(onward.on("error", () => reply.destroy()));
  });
  proxy.on("upgrade", (asked, socket) => {
    const onward = connect(port, "127.0.0.1");
    const lines = Object.entries(asked.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    onward.write(`GET ${inner(asked)} HTTP/1.1\r\n${lines.join("")}\r\n`);
    socket.pipe(onward).pipe(socket);
    onward.on("error", () => socket.destroy());
    socket.on("close", () => onward.destroy());
  });
  proxy.on("connection", (socket) => {
    sockets.add(socket.on("error", () => {}).on("close", () => sockets.delete(socket)));
    if (cut) socket.destroy();
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");

  const setCut = (value) => {
    cut = value;
    if (cut) for (const socket of sockets) socket.destroy();
  };
  return {
    port: proxy.address().port,
    cut: () => setCut(true),
    mend: () => setCut(false),
    close() {
      setCut(true);
      proxy.close();
    },
  };
}
