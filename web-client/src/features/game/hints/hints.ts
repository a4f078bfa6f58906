import { computed, type ReadonlySignal, signal } from "@preact/signals";
import * as words from "#words/hints";
import { squareName } from "../../../board/notation.ts";
import { sameOutcome } from "../../../board/outcome.ts";
import { describeRoute } from "../../../board/spoken-route.ts";
import type { HintAnswer, Refusal, Route } from "../../../net/protocol.ts";
import type { Adviser, Session } from "../session.ts";

/** A question for the player about a move that shows on the board but has not been sent. */
export interface Doubt {
  step: number;
  title: string;
  text: string;
  settle(playAnyway: boolean): void;
}

/** Gives one game's hints, and its warnings while `warns` is on. */
export class Hints implements Adviser {
  private readonly given = signal<{ step: number; cells: number[] } | undefined>(undefined);
  private readonly doubted = signal<Doubt | undefined>(undefined);
  private asked: { step: number; answer: Promise<HintAnswer | Refusal> } | undefined;
  private answered: HintAnswer | undefined;

  /** As much of the suggested route as the player has asked to see. */
  readonly cells = computed(() => {
    const given = this.given.value;
    const { state, model } = this.session;
    return given?.step === state.value.step && model.position.value.moves.length ? given.cells : [];
  });

  /** It gives way to the reason for a refused tap. */
  readonly tip = computed(() => {
    const { rejection, view } = this.session.model;
    const cells = this.cells.value;
    if (rejection.value || cells[0] === undefined) return "";
    if (cells.length > 1) return words.tryMove(describeRoute(cells, view));
    return words.tryPiece({ square: squareName(cells[0], view) });
  });

  readonly isSpent = computed(() => this.cells.value.length > 1 && Boolean(this.tip.value));

  readonly doubt = computed(() => {
    const doubt = this.doubted.value;
    return doubt?.step === this.session.pending.value?.step ? doubt : undefined;
  });

  constructor(
    private readonly session: Session,
    private readonly warns: ReadonlySignal<boolean>,
    private readonly onRefused: (refusal: Refusal) => void,
  ) {}

  /** Asks ahead for what a warning needs, while the player thinks. Call it in an effect. */
  prepare(): void {
    const { state, channel } = this.session;
    const hasChoice = state.value.moves.length > 1;
    if (this.warns.value && hasChoice && channel.status.value === "online") this.advice();
  }

  async hint(): Promise<void> {
    const { state, pending } = this.session;
    const askedAt = state.peek().step;
    const answer = await this.advice();
    if (state.peek().step !== askedAt || pending.peek()) return;
    if (answer.type === "error") return this.onRefused(answer);
    const { step, move } = answer;
    const ringed = this.given.peek()?.step === step;
    this.session.model.rejection.value = undefined;
    this.given.value = { step, cells: ringed ? move.path : move.path.slice(0, 1) };
  }

  /** A warning that has not come by now is no reason to hold up a move. */
  async allows(route: Route): Promise<boolean> {
    const answer = this.answered;
    const { step, moves } = this.session.state.peek();
    if (!this.warns.peek() || moves.length < 2 || answer?.step !== step) return true;
    const careless = answer.careless.find((each) => sameOutcome(each, route));
    if (!careless) return true;
    const count = careless.loses ?? 1;
    const warning = this.session.model.variant.noMoveWins
      ? { title: words.losingTitle, text: words.losingText }
      : { title: words.giftTitle({ count }), text: words.giftText({ count }) };
    const playAnyway = await new Promise<boolean>((settle) => {
      this.doubted.value = { step: answer.step, ...warning, settle };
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
    const { asked } = this;
    const answer = await asked.answer;
    if (answer.type === "hint") this.answered = answer;
    else if (this.asked === asked) this.asked = undefined;
    return answer;
  }
}
