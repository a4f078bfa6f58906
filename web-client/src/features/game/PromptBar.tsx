import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { sideNames } from "../../board/sides.ts";
import { classes } from "../../kit/classes.ts";
import { useElapsed } from "../../kit/useElapsed.ts";
import { go } from "../../platform/address.ts";
import { goToRematch } from "./narrator.ts";
import { type Choice, promptFor } from "./prompt.ts";
import { ofSeat, seats } from "./seats.ts";
import type { Session } from "./session.ts";
import { startSearch } from "./start.ts";
import { variantSentence, game as words } from "./words.ts";

/** New buttons ignore taps for this long, since a finger may already be on its way. */
const armingMs = 600;

function choose({ does }: Choice, session: Session): void {
  const state = session.state.value;
  if (does === "go-home") go("");
  else if (does === "go-to-review") go(`review?game=${state.game}`);
  else if (does === "go-live") session.lookAt(Infinity);
  else if (does === "go-to-rematch") goToRematch(state.next as string);
  else if (does === "search-again") startSearch(state.variant);
  else session.act(does);
}

/** A place of fixed size for offers and news, so that they move nothing and cover no control. */
export function PromptBar({ session }: { session: Session }): JSX.Element {
  const state = session.state.value;
  const bar = useRef<HTMLDivElement>(null);
  const counting = state.claimInMs != null || state.abortInMs != null;
  const prompt = promptFor(state, {
    elapsedMs: useElapsed(session.receivedAt, counting ? 250 : 0),
    lookingBack: session.viewing.value !== undefined,
    sides: sideNames.value,
  });

  const question = JSON.stringify(prompt?.choices);
  const [armedFor, setArmedFor] = useState<string>();
  useEffect(() => {
    setArmedFor(undefined);
    const timer = setTimeout(() => setArmedFor(question), armingMs);
    return () => clearTimeout(timer);
  }, [question]);

  const onChoice = (choice: Choice): void => {
    if (armedFor !== question) return;
    // The button is about to go, and would take the focus with it.
    bar.current?.focus({ preventScroll: true });
    choose(choice, session);
  };

  const { variant } = session.model;
  const handedOver = seats.find((seat) => state.handedOver && ofSeat(state.handedOver, seat));
  const idle = handedOver ? (
    words.handedOver(sideNames.value[ofSeat(state.colors, handedOver)])
  ) : (
    <>
      <strong>{variant.name}.</strong> {variantSentence(variant)}
    </>
  );
  return (
    <div ref={bar} tabIndex={-1} class={classes("prompt", { asking: prompt?.text })}>
      <p aria-live={prompt?.ticking ? "off" : "polite"}>{prompt ? prompt.text : idle}</p>
      {prompt?.choices.map((choice, index) => (
        <button
          key={choice.label}
          type="button"
          class={classes("", { primary: index === 0 })}
          aria-disabled={armedFor !== question}
          onClick={() => onChoice(choice)}
        >
          {choice.label}
        </button>
      ))}
    </div>
  );
}
