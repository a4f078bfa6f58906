// What a peer sends in place of a game: a state of Crownhead's shape and average size, in which only
// the step and the last move change. It knows no rules, and both players get the same one.
let made = 0;

export function newState() {
  return {
    type: "state",
    game: String(++made).padStart(14, "0"),
    variant: "english",
    mode: "friend",
    status: "waiting",
    seat: 1,
    turn: 1,
    colors: ["black", "white"],
    names: ["Margaret", "José María"],
    board: ".w.w...w w...w... ...w.w.. ..w..... .b...b.. ....b... .b.....b b.b...b.".split(" "),
    result: null,
    rev: 1,
    step: 0,
    ply: 0,
    position: "B:W17,19,22,24,26,29,31,32:B1,3,4,5,8,10,14,16",
    counts: [8, 8],
    forced: false,
    moves: [
      { path: [33, 24], takes: [] },
      { path: [37, 28], takes: [] },
      { path: [44, 35], takes: [] },
    ],
    last: null,
    clock: { ms: [600000, 600000], running: 1, increment: 5 },
    present: [true, true],
    watchers: 0,
  };
}

export function start(state) {
  state.status = "playing";
  state.rev++;
  return state;
}

export function move(state, { path }) {
  state.rev++;
  state.ply = ++state.step;
  state.turn = 3 - state.turn;
  state.last = { path, takes: [] };
  return state;
}
