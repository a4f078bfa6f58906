// Games of every kind that the last release has, played on whichever server is given.
import { Client, friends, playOut, randomFrom } from "../../support/client.mjs";
import { until } from "../../support/until.mjs";

/** Two players who have been paired, in seat order, and their game. */
export async function quickMatch(players, variant) {
  for (const player of players) await player.must({ type: "queue", variant });
  const states = await Promise.all(players.map((one) => one.state(({ mode }) => mode === "quick")));
  return { game: states[0].game, seats: states[0].seat === 1 ? players : [...players].reverse() };
}

export class Archive {
  /** The token of everyone who has taken part. */
  tokens = [];
  #random = randomFrom(1);

  /** The games that end by waiting. The server needs a short grace time. */
  async playTimeOuts(server) {
    const flag = await this.#friends(server, { clock: { seconds: 1 } });
    const left = await this.#friends(server, { clock: { seconds: 3600 } });
    const unmoved = await quickMatch(await this.#players(server, 2), "pool");
    for (const { seats, game } of [flag, left]) await this.#play(seats, game, 2);
    await left.host.close();
    await until(async () => (await left.guest.ask({ type: "claim", game: left.game })).result);
    for (const { seats } of [flag, unmoved]) await seats[0].state(({ result }) => result);
  }

  async playTheRest(server) {
    await this.#variants(server);
    await this.#endings(server);
    await this.#computer(server);
    await this.#offers(server);
    await this.#seats(server);
    await this.#devices(server);
  }

  async #variants(server) {
    const [host, guest] = await this.#players(server, 2);
    for (const { id } of (await (await fetch(`${server.url}/api/variants`)).json()).variants) {
      await this.#play([host], (await host.create("same-screen", { variant: id })).game, 24);
      const { game } = await host.create("friend", { variant: id });
      await guest.must({ type: "join", game });
      await this.#play([host, guest], game, 5);
    }
    await host.create("friend", { variant: "russian", fen: "B:WKc3,e3:Bb6,Kh8" });
    await host.must({ type: "resign", game: (await host.create("friend")).game });
  }

  async #endings(server) {
    const [player] = await this.#players(server, 1);
    /** Plays to the end, each time the first move that `suits`, given the positions so far. */
    const playFrom = async (variant, start, suits) => {
      let state = await player.create("same-screen", { variant, fen: start });
      const bottom = state.colors[0];
      const line = [];
      while (!state.result) {
        const { game, step, fen } = state;
        line.push(fen);
        const { moves } = await player.must({ type: "position", variant, fen, bottom });
        const { path } = moves.find((move) => suits(move, line)) ?? moves[0];
        state = await player.must({ type: "move", game, step, path });
      }
    };
    const isNew = ({ fen }, line) => !line.includes(fen);
    const staysHome = ({ path }) => path.every((cell) => cell < 16 || cell >= 48);
    await playFrom("english", "B:W18:B14", isNew);
    await playFrom("english", "B:W29:B21,22", ({ fen }) => fen.endsWith("B22,25"));
    await playFrom("international", "W:WK47:BK1", isNew);
    await playFrom("english", "B:WK29:BK4", staysHome);
    await playFrom("pool", "B:WK30:BK1", staysHome);
  }

  async #computer(server) {
    const [player] = await this.#players(server, 1);
    for (const level of ["medium", "hard", "expert"]) {
      const { game } = await player.move(await player.create("computer", { level }));
      await player.state((state) => state.game === game && state.step === 2);
      if (level === "medium") await player.must({ type: "offer", game, what: "takeback" });
    }
    const easy = await player.create("computer", { level: "easy", clock: { seconds: 3600 } });
    const { game } = await playOut(player, easy, this.#random);
    await player.must({ type: "offer", game, what: "rematch" });
  }

  async #offers(server) {
    const clock = { seconds: [3 * 86_400, 86_400], increment: 5 };
    for (const what of ["draw", "takeback", "rematch"]) {
      for (const answer of [undefined, "accept", "decline"]) {
        const { game, host, guest, seats } = await this.#friends(server, { clock });
        await this.#play(seats, game, 5);
        if (what === "rematch") await host.must({ type: "resign", game });
        await host.must({ type: "offer", game, what });
        if (answer) await guest.must({ type: answer, game, what });
      }
    }
  }

  async #seats(server) {
    for (const fate of ["refused", "given", "reclaimed"]) {
      const { game, host, guest, seats } = await this.#friends(server);
      const [visitor] = await this.#players(server, 1);
      await this.#play(seats, game, 3);
      await guest.close();
      await host.state(({ present }) => !present[1]);
      const { seatRequest } = await visitor.must({ type: "ask-seat", game, seat: 2 });
      const allow = fate !== "refused";
      await host.must({ type: "answer-seat", game, request: seatRequest.number, allow });
      if (fate !== "reclaimed") continue;
      await (await Client.hello(server, { token: guest.token })).must({
        type: "reclaim-seat",
        game,
      });
    }
  }

  /** Two Quick matches, one of whose players moves to another device and forgets the first. */
  async #devices(server) {
    const [phone, laptop, ...others] = await this.#players(server, 5);
    const lost = await quickMatch([phone, others[0]], "english");
    await this.#play(lost.seats, lost.game, 4);
    await phone.must({ type: "resign", game: lost.game });
    await laptop.must({ type: "redeem", secret: (await phone.must({ type: "transfer" })).secret });
    await phone.must({ type: "forget" });
    this.tokens.splice(this.tokens.indexOf(phone.token), 1);
    this.forgotten = phone.token;
    /** An unused transfer, and its sender's one game. */
    this.transfer = { game: lost.game, secret: (await laptop.must({ type: "transfer" })).secret };

    const going = await quickMatch(others.slice(1), "brazilian");
    await this.#play(going.seats, going.game, 4);
  }

  async #players(server, count) {
    const players = await Promise.all(Array.from({ length: count }, () => Client.hello(server)));
    this.tokens.push(...players.map(({ token }) => token));
    return players;
  }

  async #friends(server, settings) {
    const { game, host, guest } = await friends(server, settings);
    this.tokens.push(host.token, guest.token);
    return { game, host, guest, seats: [host, guest] };
  }

  async #play(seats, game, plies) {
    let state = await seats[0].open(game);
    for (let ply = 0; ply < plies; ply++) {
      const mover = seats[state.turn - 1] ?? seats[0];
      state = await mover.move(await mover.open(game), this.#random());
    }
  }
}
