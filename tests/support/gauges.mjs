// What can be read off a running server.
import { readdirSync, readFileSync } from "node:fs";

function megabytes(pid, field) {
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  return Number(status.match(new RegExp(`${field}:\\s+(\\d+)`))[1]) / 1024;
}

export function residentMegabytes({ pid }) {
  return megabytes(pid, "VmRSS");
}

export function peakMegabytes({ pid }) {
  return megabytes(pid, "VmHWM");
}

/** What counts against a limit on its data. */
export function dataMegabytes({ pid }) {
  return megabytes(pid, "VmData");
}

/** Without the pages of programs and libraries, which the kernel takes back when it likes. */
export function allocatedMegabytes({ pid }) {
  return megabytes(pid, "RssAnon");
}

export function descriptors({ pid }) {
  return readdirSync(`/proc/${pid}/fd`).length;
}

export function bytesRead({ pid }) {
  return Number(readFileSync(`/proc/${pid}/io`, "utf8").match(/rchar: (\d+)/)[1]);
}

/** The CPU time of all its threads, in hundredths of a second. */
export function cpuTicks({ pid }) {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
  return Number(fields[11]) + Number(fields[12]);
}

/** As cpuTicks, but finer, and without the threads that have ended. */
export function cpuMilliseconds({ pid }) {
  const of = (thread) =>
    parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, "utf8"), 10);
  return readdirSync(`/proc/${pid}/task`).reduce((sum, thread) => sum + of(thread) / 1e6, 0);
}

/** Each sample by its name and labels, without `crownhead_`. The server needs --metrics-port. */
export async function metrics({ metricsUrl }) {
  const text = await (await fetch(metricsUrl)).text();
  const samples = [...text.matchAll(/^crownhead_(\S+) (\S+)$/gm)];
  return Object.fromEntries(samples.map(([, name, value]) => [name, Number(value)]));
}

export async function health({ url }) {
  const response = await fetch(`${url}/healthz`);
  return { status: response.status, text: await response.text() };
}
