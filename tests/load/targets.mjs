// What the server aims at, and how each aim is read from the reports of figures.mjs.

const middle = (values) =>
  [...values].sort((one, other) => one - other)[Math.floor(values.length / 2)];

/** One figure from each of the reports that have the fields of `which`. */
const figures = (reports, figure, which = {}) =>
  reports
    .filter((report) => Object.entries(which).every(([name, value]) => report[name] === value))
    .map((report) => report[figure]);

const median = (...selection) => middle(figures(...selection));

const shown = (value) => Number(value.toPrecision(3)).toLocaleString("en");

const amount = (figure, unit, which) => (reports) => {
  const value = median(reports, figure, which);
  return { value, unit, text: `${shown(value)} ${unit}` };
};

const ratio = (figure, unit, field, one, other) => (reports) => {
  const [above, below] = [one, other].map((side) => median(reports, figure, { [field]: side }));
  const text = `${shown(above)} against ${shown(below)} ${unit}: ${(above / below).toFixed(2)} times`;
  return { value: above / below, unit: "times", text };
};

/** The median of the ratios of each Crownhead run to the relay's run that followed it. */
const paired = (figure, unit) => (reports) => {
  const [ours, theirs] = ["crownhead", "relay"].map((server) =>
    figures(reports, figure, { server }),
  );
  const ratios = ours.map((value, run) => value / theirs[run]);
  const [value, least, most] = [middle(ratios), Math.min(...ratios), Math.max(...ratios)];
  const sides = `${shown(middle(ours))} against ${shown(middle(theirs))} ${unit}`;
  const text = `${sides}: ${shown(value)} times (${shown(least)} to ${shown(most)})`;
  return { value, unit: "times", text };
};

const beside = (peer, figure, unit) => ratio(figure, unit, "server", "crownhead", peer);
const archived = (figure) => ratio(figure, "ms", "stored_games", 1e6, 1e4);
const watched = (figure) => ratio(figure, "ms", "watchers", 2000, 0);
const cpu = "cpu_us_a_move";
const p99 = amount("opponent_p99_ms", "ms");

/** The part, what is measured, how it is read, and the most that it may be. */
const targets = [
  ["cost", "CPU for a move, against the relay", paired(cpu, "µs"), 1],
  ["scale", "the same, 9,000 games against 900", ratio(cpu, "µs", "games", 9000, 900), 1.3],
  [
    "memory",
    "an idle connection, against Colyseus",
    beside("colyseus", "kb_a_connection", "KB"),
    0.6,
  ],
  ["busy", "p99 at 12,000 moves a second, against the relay", paired("opponent_p99_ms", "ms"), 3],
  ["live", "p99 latency, 20,000 games", p99, 50],
  ["expert", "the same, 9,000 games beside 100 Expert games", p99, 50],
  ["watchers", "median latency, 2,000 watchers against none", watched("opponent_p50_ms"), 1.25],
  ["restart", "18,000 clients back after a restart", amount("start_until_all_back_ms", "ms"), 1e4],
  [
    "stored",
    "start-up with a million games",
    amount("start_up_ms", "ms", { stored_games: 1e6 }),
    1e3,
  ],
  ["stored", "opening a game, a million against 10,000", archived("open_p50_ms"), 2],
  ["stored", "listing a player's games, likewise", archived("list_p50_ms"), 2],
  ["stored", "a move, likewise", archived("move_p50_ms"), 2],
];

/** A Markdown table of the targets whose part has reports. */
export function judge(reports) {
  const rows = targets
    .filter(([part]) => reports[part])
    .map(([part, what, read, most]) => {
      const { value, unit, text } = read(reports[part]);
      return `| ${what} | ${text} | ${shown(most)} ${unit} | ${value <= most ? "met" : "missed"} |`;
    });
  return ["| | measured | aim: at most | |", "|---|---|---|---|", ...rows].join("\n");
}
