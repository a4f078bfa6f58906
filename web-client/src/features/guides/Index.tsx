import type { JSX } from "preact";
import * as words from "#words/guides";
import { Diagram } from "../../board/Diagram.tsx";
import { Icon, type IconName } from "../../kit/Icon.tsx";
import { Link } from "../../kit/Link.tsx";
import { useTitle } from "../../kit/useTitle.ts";
import { variantNamed } from "../../net/variants.ts";
import { shelves } from "./contents.ts";
import type { Guide } from "./guide.ts";

const icons: Record<string, IconName> = {
  "guides/computer": "computer",
  "guides/with-a-child": "screen",
  "guides/tournament": "cup",
  "guides/history": "undo",
};

export function Picture({ variant: id }: { variant: string }): JSX.Element {
  const variant = variantNamed(id);
  return <Diagram variant={variant} board={variant.board} />;
}

/** A link to a guide, with its summary. */
export function Entry({ guide }: { guide: Guide }): JSX.Element {
  const tactic = shelves.tactics.indexOf(guide) + 1;
  return (
    <Link to={guide.address} class="button row">
      {guide.variant ? (
        <Picture variant={guide.variant} />
      ) : (
        <span class="badge" aria-hidden="true">
          {tactic || <Icon name={icons[guide.address] ?? "book"} />}
        </span>
      )}
      <span>
        <strong>{guide.title}</strong> <small>{guide.summary}</small>
      </span>
    </Link>
  );
}

export function Index(): JSX.Element {
  useTitle(words.title);
  return (
    <div class="guide">
      <hgroup>
        <h1>{words.title}</h1>
        <p class="muted">{words.summary}</p>
      </hgroup>
      {Object.entries(shelves).map(([name, shelf]) => (
        <section key={name} class="stack">
          <h2>{words.shelves[name as keyof typeof shelves]}</h2>
          <ul class="shelf bare">
            {shelf.map((guide) => (
              <li key={guide.address}>
                <Entry guide={guide} />
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
