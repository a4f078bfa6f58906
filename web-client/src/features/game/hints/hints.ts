import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { squareName } from "../../../board/notation.ts";
import { sameOutcome } from "../../../board/outcome.ts";
import type { HintAnswer, Refusal, Route } from "../../../net/protocol.ts";
import type { Adviser, Session } from "../session.ts";
import { hints as words } from "../words.ts";

/** A question for the player about a move that shows on the board but has not been sent. */
interface Doubt {
  step: number;
  settle(playAnyway: boolean): void;
}

/** Gives one game's hints, and its warnings while `warns` is on. */
export class Hints implements Adviser {
  private readonly given = signal<{ step: number; cells: number[] } | undefined>(undefined);
  private readonly doubted = signal<Doubt | undefined>(undefined);
  private asked: { step: number; answer: Promise<HintAnswer | Refusal> } | undefined;

  /** As much of the suggested route as the player has asked to see. */
  readonly cells = computed(() => {
    const given = this.given.value;
    const { state, model } = this.session;
    return given?.step === state.value.step && model.position.value.moves.length ? given.cells : [];
  });

  /** It gives way to the reason for a refused tap. */
  readonly tip = computed(() => {
    const { rejection, view } = this.session.model;
    return rejection.value ? "" : words.tip(this.cells.value.map((cell) => squareName(cell, view)));
  });

  readonly doubt = computed(() => {
    const doubt = this.doubted.value;
    return doubt?.step === this.session.pending.value?.step ? doubt : undefined;
  });

  constructor(
    private readonly session: Session,
    private readonly warns: ReadonlySignal<boolean>,
    private readonly onRefused: (refusal: Refusal) => void,
  ) {}

  async hint(): Promise<void> {
    const answer = await this.advice();
    if (answer.type === "error") return this.onRefused(answer);
    const { step, move } = answer;
    const ringed = this.given.peek()?.step === step;
    this.session.model.rejection.value = undefined;
    this.given.value = { step, cells: ringed ? move.path : move.path.slice(0, 1) };
  }

  /** A warning that cannot be had is no reason to hold up a move. */
  async allows(route: Route): Promise<boolean> {
    if (!this.warns.peek() || this.session.state.peek().moves.length < 2) return true;
    const answer = await this.advice();
    if (answer.type === "error") return true;
    if (!answer.careless.some((careless) => sameOutcome(careless, route))) return true;
    const playAnyway = await new Promise<boolean>((settle) => {
      this.doubted.value = { step: answer.step, settle };
    });
    this.doubted.value = undefined;
    return playAnyway;
  }

  /** Asks once a turn, so that the ring, the arrow and the warning all agree. */
  private async advice(): Promise<HintAnswer | Refusal> {
    const { game, step } = this.session.state.peek();
    if (this.asked?.step !== step) {
      this.asked = { step, answer: this.session.channel.ask({ type: "hint", game, step }) };
    }
    const answer = await this.asked.answer;
    if (answer.type === "error") this.asked = undefined;
    return answer;
  }
}
