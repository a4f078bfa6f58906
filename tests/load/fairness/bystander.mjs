// Someone at another address, who plays and asks for advice, and times each answer.
import { setTimeout as pause } from "node:timers/promises";
import { moveIn, randomFrom } from "../../support/client.mjs";
import { many, Visitor } from "./visitor.mjs";

/** After the measuring has ended, an answer that takes this much longer never came. */
const patience = 3000;

export class Bystander {
  /** In milliseconds. A refusal, or no answer, is Infinity. */
  waits = { move: [], position: [], hint: [], file: [], review: [], reply: [] };
  #random = randomFrom(7);

  static async arrive({ port }) {
    const bystander = new Bystander();
    bystander.visitor = new Visitor(port, "127.0.0.3");
    bystander.connections = await many(7, () => bystander.visitor.connect());
    return bystander;
  }

  async measure(milliseconds) {
    this.end = performance.now() + milliseconds;
    const [pupil, challenger, ...players] = this.connections;
    const activities = [
      this.#keep(250, this.#studying(pupil)),
      this.#keep(500, this.#challenging(challenger)),
      ...players.map((player) => this.#keep(55, this.#playing(player))),
    ];
    await Promise.race([Promise.all(activities), pause(milliseconds + patience)]);
    const waits = structuredClone(this.waits);
    this.visitor.hangUp();
    return waits;
  }

  async #keep(interval, act) {
    do await Promise.all([act().catch(() => {}), pause(interval)]);
    while (performance.now() < this.end);
  }

  async #time(kind, act) {
    const began = performance.now();
    const place = this.waits[kind].push(Infinity) - 1;
    const result = await act();
    this.waits[kind][place] = performance.now() - began;
    return result;
  }

  #playing(connection) {
    let state;
    return async () => {
      if (state?.status !== "playing") state = await connection.create("same-screen");
      state = await this.#time("move", () => connection.must(moveIn(state, this.#random())));
    };
  }

  #challenging(connection) {
    return () =>
      this.#time("reply", async () => {
        const state = await connection.create("computer", { level: "hard" });
        const reply = connection.next(({ game, step }) => game === state.game && step === 2);
        await connection.must(moveIn(state, this.#random()));
        await reply;
      });
  }

  /** Each round makes one more move, so that no review has been made before. */
  #studying(connection) {
    let state;
    const upload = async () => {
      if ((await this.visitor.http("/api/pdn", "1. 11-15 *")) !== 200) throw new Error("refused");
    };
    const review = async ({ game, ply }) => {
      const progress = connection.next(({ done, total }) => done > 0 && total === ply + 1);
      if ((await connection.must({ type: "review", game })).done === 0) await progress;
    };
    return async () => {
      await Promise.allSettled([
        this.#time("position", () => connection.must({ type: "position" })),
        this.#time("file", upload),
      ]);
      if (state?.status !== "playing") state = await connection.create("same-screen");
      await this.#time("hint", () => connection.must({ type: "hint", game: state.game }));
      state = await connection.must(moveIn(state, this.#random()));
      await this.#time("review", () => review(state));
    };
  }
}
