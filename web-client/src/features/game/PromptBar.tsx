import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import * as words from "#words/game";
import * as prompts from "#words/prompts";
import { classes } from "../../kit/classes.ts";
import { Named } from "../../kit/Named.tsx";
import { preferences } from "../../kit/preferences.ts";
import { ShareDialog } from "../../kit/ShareDialog.tsx";
import { sides } from "../../kit/sides.ts";
import { useElapsed } from "../../kit/useElapsed.ts";
import { server } from "../../net/server.ts";
import { go } from "../../platform/address.ts";
import { sharedLink } from "../../platform/shared-link.ts";
import { goToRematch } from "./follow.ts";
import { type Choice, promptFor } from "./prompt.ts";
import { push, turnOnNotifications } from "./push/browser.ts";
import { ofSeat, seats } from "./seats.ts";
import type { Session } from "./session.ts";
import { startGame, startSearch } from "./start.ts";
import { useCasualTip } from "./useCasualTip.ts";
import { variantSentence } from "./variant-sentence.ts";

async function moveOn(session: Session): Promise<void> {
  const { next } = session.state.peek();
  await session.withdrawRematch();
  // If it was accepted first, the page has gone to the rematch.
  if (session.state.peek().next === next) go("");
}

/** Opens the system's share sheet, or where there is none, the page's own. */
function nudge(game: string, showLink: () => void): void {
  const message = { text: words.nudgeText, url: sharedLink(`g/${game}`) };
  // Closing the share sheet rejects, and needs no answer.
  if ("share" in navigator) navigator.share(message).catch(() => undefined);
  else showLink();
}

function choose({ does }: Choice, session: Session, showLink: () => void): void {
  const state = session.state.value;
  if (does === "go-home") moveOn(session);
  else if (does === "go-to-review") go(`review?game=${state.game}`);
  else if (does === "go-to-standings") go(`t/${state.tournament}`);
  else if (does === "go-live") session.lookAt(Infinity);
  else if (does === "go-to-rematch") goToRematch(state.next as string);
  else if (does === "search-again") startSearch(state.variant);
  else if (does === "accept-push") turnOnNotifications();
  else if (does === "decline-push") push.turnOff();
  else if (does === "nudge") nudge(state.game, showLink);
  else if (does.type === "start") startGame(does.game);
  else if (does.type === "want-seat") session.wantSeat(does.seat);
  else session.act(does);
}

/** A place of fixed size for offers and news, so that they move nothing and cover no control. */
export function PromptBar({ session }: { session: Session }): JSX.Element {
  const state = session.state.value;
  const bar = useRef<HTMLDivElement>(null);
  const [showingLink, setShowingLink] = useState(false);
  const counting = (state.claimInMs ?? state.abortInMs ?? state.forfeitInMs) != null;
  const prompt = promptFor(state, {
    elapsedMs: useElapsed(session.receivedAt, counting ? 250 : 0),
    lookingBack: session.viewing.value !== undefined,
    wantedSeat: session.wantedSeat.value,
    sides: sides.value,
    showsPhrases: preferences.phrases.value,
    offersPush: push.offered.value && session.channel === server,
    nextStep: session.nextStep.value,
    tellsOfCasual: useCasualTip(session),
    usualVariant: preferences.variant.value,
  });

  // With large text on a small screen, the bar lies below the edge.
  const question = prompt?.pressing && prompt.text;
  useEffect(() => {
    if (question) bar.current?.scrollIntoView({ block: "nearest" });
  }, [question]);

  const onChoice = (choice: Choice): void => {
    // The button is about to go, and would take the focus with it.
    bar.current?.focus({ preventScroll: true });
    choose(choice, session, () => setShowingLink(true));
  };

  const { variant } = session.model;
  const handedOver = seats.find((seat) => state.handedOver && ofSeat(state.handedOver, seat));
  const rules = (
    <>
      <strong>{variant.name}.</strong> {variantSentence(variant)}{" "}
    </>
  );
  const idle = handedOver ? (
    words.handedOver({ side: sides.value[ofSeat(state.colors, handedOver)] })
  ) : (
    <span class="muted">{words.variantButton({ variant: variant.id })}</span>
  );
  return (
    <>
      <div ref={bar} tabIndex={-1} class={classes("prompt", { asking: prompt?.text })}>
        <p
          aria-live={prompt?.ticking ? "off" : "polite"}
          style={{ "--letters": prompt?.text.length ?? 0 }}
        >
          {prompt?.withRules && rules}
          {prompt ? <Named text={prompt.text} /> : idle}
        </p>
        {prompt && prompt.choices.length > 0 && (
          <div class="answers">
            {prompt.choices.map((choice, index) => (
              <button
                // Another question gets new buttons, which the tap guard holds back for a moment.
                key={JSON.stringify(choice)}
                type="button"
                class={classes("", { primary: index === 0 && !prompt.quiet })}
                onClick={() => onChoice(choice)}
              >
                {choice.label}
              </button>
            ))}
          </div>
        )}
      </div>
      {showingLink && (
        <ShareDialog
          to={`g/${state.game}`}
          label={words.gameLink}
          title={prompts.nudge}
          onClose={() => setShowingLink(false)}
        />
      )}
    </>
  );
}
