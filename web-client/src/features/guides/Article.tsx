import type { JSX } from "preact";
import * as devices from "#words/devices";
import * as gameWords from "#words/game";
import * as words from "#words/guides";
import * as header from "#words/header";
import * as home from "#words/home";
import { Icon } from "../../kit/Icon.tsx";
import { Link } from "../../kit/Link.tsx";
import { preferences } from "../../kit/preferences.ts";
import { sides } from "../../kit/sides.ts";
import { useTitle } from "../../kit/useTitle.ts";
import { variantNamed } from "../../net/variants.ts";
import { startGame } from "../game/start.ts";
import { ExerciseView } from "./ExerciseView.tsx";
import { type Guide, gameOf, type Paragraph, type Section } from "./guide.ts";
import { Entry, Picture } from "./Index.tsx";

function worded(paragraph: Paragraph): string {
  if (typeof paragraph === "string") return paragraph;
  return paragraph({
    side: sides.value.white,
    oneScreen: home.ways["same-screen"].name,
    flip: gameWords.flip,
    undo: gameWords.undo,
    myGames: home.myGames,
    tournament: home.tournament,
    settings: header.settings,
    transfer: devices.transfer,
  });
}

function Figures({ rows: [headings, ...rows] }: { rows: [string, string][] }): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          {headings?.map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, figure]) => (
          <tr key={name}>
            <td>{name}</td>
            <td>{figure}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Prose({ section }: { section: Section }): JSX.Element {
  const { heading, text, list, table, note, starts, link } = section;
  const chosen = variantNamed(preferences.variant.value).id;
  return (
    <div class="prose stack">
      <h2>{heading}</h2>
      {text?.map((paragraph, index) => (
        <p key={index}>{worded(paragraph)}</p>
      ))}
      {list && (
        <ul class="stack">
          {list.map((item, index) => (
            <li key={index}>{worded(item)}</li>
          ))}
        </ul>
      )}
      {table && <Figures rows={table} />}
      {note && <p class="muted small">{note}</p>}
      {starts && (
        <div class="starts">
          {starts.map((start) => (
            <button
              key={start.label}
              type="button"
              class="primary"
              onClick={() => startGame(gameOf(start, chosen))}
            >
              {start.label}
            </button>
          ))}
        </div>
      )}
      {link && (
        <div class="starts">
          <Link to={link.to} class="button primary">
            {link.label}
          </Link>
        </div>
      )}
    </div>
  );
}

export function Article({ guide, next }: { guide: Guide; next: Guide | undefined }): JSX.Element {
  useTitle(guide.title);
  return (
    <article class="guide">
      <header>
        <div class="stack">
          <Link to="guides" class="up">
            <Icon name="back" />
            {words.all}
          </Link>
          <hgroup>
            <h1>{guide.title}</h1>
            <p class="muted">{guide.summary}</p>
          </hgroup>
        </div>
        {guide.variant && <Picture variant={guide.variant} />}
      </header>
      {guide.sections.map((section) => (
        <section key={section.heading} class={"exercise" in section ? "lesson" : undefined}>
          <Prose section={section} />
          {"exercise" in section && <ExerciseView lesson={section} exercise={section.exercise} />}
        </section>
      ))}
      {next && (
        <nav class="prose stack" aria-label={words.next}>
          <h2>{words.next}</h2>
          <Entry guide={next} />
        </nav>
      )}
    </article>
  );
}
