// Each starts the real proxy on a loopback port, and gives a function that stops it.
import { writeFileSync } from "node:fs";
import { scratchFolder } from "../../support/server.mjs";
import { listening } from "./commands.mjs";

export function startCaddy(port, sites, { folder = scratchFolder(), env } = {}) {
  const alone = [
    "admin off",
    "default_bind 127.0.0.1",
    "auto_https disable_redirects",
    "skip_install_trust",
  ];
  const file = `${folder}/Caddyfile`;
  const site = sites.replace("example.com", `http://127.0.0.1:${port}`);
  writeFileSync(file, `{\n${alone.join("\n")}\n}\n${site}`);
  return listening(port, "caddy", ["run", "--config", file], {
    env: { PATH: process.env.PATH, HOME: folder, ...env },
  });
}

export function startNginx(port, locations, { above = "" } = {}) {
  const folder = scratchFolder();
  const buffers = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  writeFileSync(
    `${folder}/nginx.conf`,
    `daemon off;
    master_process off;
    pid nginx.pid;
    events {}
    http {
      access_log off;
      ${buffers.map((name) => `${name}_temp_path ${name};`).join(" ")}
      ${above}
      server { listen 127.0.0.1:${port}; ${locations} }
    }`,
  );
  return listening(port, "nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"]);
}
