// The proxies as docs/hosting.md sets them up.
import { serverFor } from "../../support/server.mjs";
import { documented } from "./checkout.mjs";
import { freePort } from "./commands.mjs";
import { startCaddy, startNginx } from "./proxies.mjs";

export const blocksUnder = (heading) =>
  [...documented(heading).matchAll(/```\w+\n([^`]+)```/g)].map(([, block]) => block);

const [[caddy], [nginx]] = ["Caddy", "nginx"].map(blocksUnder);

export const arrangements = [
  {
    heading: "Caddy at the root",
    startProxy: startCaddy,
    path: "",
    configuration: caddy.replace(/\t@crownhead.*\n| @crownhead/g, ""),
  },
  {
    heading: "Caddy under a sub-path",
    startProxy: startCaddy,
    path: "/checkers",
    configuration: caddy,
  },
  {
    heading: "nginx at the root",
    startProxy: startNginx,
    path: "",
    configuration: nginx.replace("/checkers/", "/"),
  },
  {
    heading: "nginx under a sub-path",
    startProxy: startNginx,
    path: "/checkers",
    configuration: nginx,
  },
];

export const serverKnownAs = (t, url, args = []) =>
  serverFor(t, { args: ["--public-url", url, "--trusted-proxies", "127.0.0.1", ...args] });

/** A new server behind a proxy. Both end with the test `t`. */
export async function behind(t, { configuration, startProxy, path, options }, args) {
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const server = await serverKnownAs(t, origin + path, args);
  t.after(await startProxy(port, configuration.replace(":8080", `:${server.port}`), options));
  return { url: origin + path, origin };
}
