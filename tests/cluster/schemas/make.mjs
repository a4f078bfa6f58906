// node make.mjs FOLDER
// Makes the sample of the current schema from FOLDER, the sample of the current storage format.
// Like that, it is made once, for the release. Then list it in ../schemas.test.mjs.
import { cpSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { output } from "../../hosting/support/commands.mjs";
import { program, scratchFolder } from "../../support/server.mjs";
import { startPostgres } from "../support/services.mjs";

const folder = process.argv[2];
if (!folder) throw new Error("Name a folder of tests/faults/formats.");
const data = scratchFolder();
cpSync(folder, data, { recursive: true });

const postgres = await startPostgres();
const { url, sql } = postgres.newDatabase();
await output(program, ["copy", "--data", data, "--postgres", url]);
const plain = ["--no-owner", "--rows-per-insert=10000"];
const dump = await output(`${postgres.programs}pg_dump`, [...plain, url]);
const number = sql("SELECT number FROM crownhead.version");
await postgres.stop();

// Comments, and commands that only psql knows, are left out.
const statements = dump.split("\n").filter((line) => !/^(--|\\|$)/.test(line));
const here = fileURLToPath(new URL(".", import.meta.url));
writeFileSync(`${here}${number}.sql`, `${statements.join("\n")}\n`);
