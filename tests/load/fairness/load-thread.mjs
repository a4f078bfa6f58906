// Runs one load on a thread of its own, so that making it does not delay the bystander's clock.
import { getPriority, setPriority } from "node:os";
import { parentPort, workerData } from "node:worker_threads";
import { loads } from "./loads.mjs";
import { Visitor } from "./visitor.mjs";

const { name, port, archive, size } = workerData;
// A real one would have a machine of its own. On Linux this sets only this thread's priority.
setPriority(Math.min(getPriority() + 5, 19));
// Refusals and hanging up end a load's connections in every way there is.
process.on("unhandledRejection", () => {});

const visitor = new Visitor(port, "127.0.0.2");
parentPort.once("message", () => {
  visitor.hangUp();
  parentPort.postMessage(visitor.answers);
});
loads[name]({ visitor, archive, scaled: (count) => Math.ceil(count * size) });
parentPort.postMessage("begun");
