// A site of the last release on each kind of storage. `upgrade` replaces its servers, each on its
// own port, and awaits `beforeEach` as each is about to be stopped.
import { servicesFor, siteFor } from "../../cluster/support/cluster.mjs";
import { scratchFolder, serverFor } from "../../support/server.mjs";
import { previous } from "./previous.mjs";

function siteOf(start, size) {
  const servers = [];
  return {
    servers,
    startOld: (env) => start({ ...previous, env }),
    async serve() {
      while (servers.length < size) servers.push(await start(previous));
    },
    async upgrade(beforeEach) {
      for (const [index, { stop, port }] of servers.entries()) {
        await beforeEach();
        await stop();
        servers[index] = await start({ port });
      }
    },
  };
}

export const sites = {
  async SQLite(t) {
    const data = scratchFolder();
    return siteOf((options) => serverFor(t, { data, args: ["--no-rate-limits"], ...options }), 1);
  },
  PostgreSQL: async (t) => siteOf(siteFor(t, await servicesFor(t)).node, 2),
};
