import type { JSX } from "preact";
import * as words from "#words/tournament";
import * as organiserWords from "#words/tournament-organiser";
import { Arrow } from "../../kit/Arrow.tsx";
import { classes } from "../../kit/classes.ts";
import { Named } from "../../kit/Named.tsx";
import type { Entrant } from "../../net/protocol.ts";
import { rowsOnPage } from "./following.ts";
import type { Props } from "./props.ts";
import { markOf, nameOf } from "./situation.ts";

function Pages({ tournament: { from, players, standings }, following }: Props): JSX.Element {
  const turn = (icon: "back" | "forward", label: string, to: number): JSX.Element => (
    <Arrow {...{ icon, label }} leads={to >= 0 && to < players} onUse={() => following.show(to)} />
  );
  return (
    <nav class="standings-pages" aria-label={words.pages}>
      {turn("back", words.previous, from - rowsOnPage)}
      <p aria-live="polite">
        {words.rowsShown({ first: from + 1, last: from + standings.length, count: players })}
      </p>
      {turn("forward", words.next, from + rowsOnPage)}
    </nav>
  );
}

interface RowProps {
  entrant: Entrant;
  scored: boolean;
  onOpen(entrant: Entrant): void;
}

function Row({ entrant, scored, onOpen }: RowProps): JSX.Element {
  const marks = [entrant.you && words.marks.you, markOf(entrant)].filter(Boolean).join(" · ");
  return (
    <tr class={classes("", { own: entrant.you })}>
      {scored && <td>{entrant.rank}</td>}
      <th scope="row" class="name">
        <button type="button" class="quiet" aria-haspopup="dialog" onClick={() => onOpen(entrant)}>
          <Named text={nameOf(entrant)} /> {marks && <small>{marks}</small>}
        </button>
      </th>
      {scored && <td class="points">{entrant.points}</td>}
      {scored && <td class="wide-only muted">{entrant.tiebreak}</td>}
    </tr>
  );
}

/** A page of the standings, or before the first round, of the players. */
export function Standings({ onOpen, ...props }: Props & Pick<RowProps, "onOpen">): JSX.Element {
  const { standings, players, round, organiser } = props.tournament;
  const scored = round > 0;
  return (
    <>
      {organiser && players > 0 && <p class="muted small">{organiserWords.tapName}</p>}
      {players > rowsOnPage && <Pages {...props} />}
      {players > 0 && (
        <table class="standings card" aria-label={scored ? words.standings : words.players}>
          {scored && (
            <thead>
              <tr>
                <th scope="col">
                  <span class="hidden">{words.columns.rank}</span>
                </th>
                <th scope="col" class="name">
                  {words.columns.name}
                </th>
                <th scope="col">{words.columns.points}</th>
                <th scope="col" class="wide-only">
                  {words.columns.tiebreak}
                </th>
              </tr>
            </thead>
          )}
          <tbody>
            {standings.map((entrant) => (
              <Row key={entrant.player} {...{ entrant, scored, onOpen }} />
            ))}
          </tbody>
        </table>
      )}
      {scored && <p class="muted small">{words.scoring}</p>}
    </>
  );
}
