import type { JSX } from "preact";
import * as words from "#words/about";
import * as devices from "#words/devices";
import * as frame from "#words/frame";
import { useOnDemand } from "../../kit/useOnDemand.ts";
import { useTitle } from "../../kit/useTitle.ts";
import { href } from "../../platform/address.ts";

/** The host's words, and the server's settings. A period that is absent is for ever. */
interface Facts {
  text: string;
  invitationDays: number;
  idlePlayerDays: number;
  finishedDays?: number;
  abandonedDays?: number;
  /** How many daily backups are kept, if the server makes any. */
  backups?: number;
}

const loadFacts = async (): Promise<Facts> => (await fetch(href("about.json"))).json();

const period = (days?: number): string => (days ? words.forDays({ days }) : words.forEver);

function Kept({ facts }: { facts: Facts }): JSX.Element {
  const rows = [
    [words.finished, period(facts.finishedDays)],
    [words.abandoned, period(facts.abandonedDays)],
    [words.invitations, period(facts.invitationDays)],
    [words.player, words.playerKept({ days: facts.idlePlayerDays })],
    [words.quick, words.quickKept],
    [words.log, words.logKept],
  ];
  return (
    <dl>
      {rows.map(([what, howLong]) => (
        <div key={what}>
          <dt>{what}</dt>
          <dd>{howLong}</dd>
        </div>
      ))}
    </dl>
  );
}

export function About(): JSX.Element {
  useTitle(frame.about);
  const facts = useOnDemand(loadFacts);
  if (!facts) return <p class="waiting">{facts === null ? frame.loadFailed : frame.loading}</p>;
  return (
    <article class="about-site stack">
      <h1>{frame.about}</h1>
      {facts.text && <p class="hosts-words card">{facts.text}</p>}
      <h2>{words.keptTitle}</h2>
      <p>{words.identity}</p>
      <p>{words.visible}</p>
      <Kept facts={facts} />
      <p>{facts.backups ? words.backups({ count: facts.backups }) : words.noBackups}</p>
      <h2>{words.forgetTitle}</h2>
      <p>{words.forget({ forget: devices.forget })}</p>
      <p>{words.deletion}</p>
    </article>
  );
}
