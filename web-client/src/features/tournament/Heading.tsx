import type { JSX } from "preact";
import { isolate } from "../../kit/isolate.ts";
import { useElapsed } from "../../kit/useElapsed.ts";
import { useTitle } from "../../kit/useTitle.ts";
import type { Props } from "./props.ts";
import { progressOf, termsOf } from "./situation.ts";

export function Heading({ tournament, following }: Props): JSX.Element {
  const elapsedMs = useElapsed(following.receivedAt, tournament.endsInMs ? 1000 : 0);
  // The dot calls an organiser back from another tab.
  const title = `${tournament.requests ? "● " : ""}${isolate(tournament.title)}`;
  useTitle(title);
  return (
    <hgroup class="in-full">
      <h1>
        <bdi>{tournament.title}</bdi>
      </h1>
      <p class="muted">
        <strong>{progressOf(tournament, elapsedMs)}</strong> · {termsOf(tournament)}
      </p>
    </hgroup>
  );
}
