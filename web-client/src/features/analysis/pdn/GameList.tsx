import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import * as words from "#words/pdn";
import { Arrow } from "../../../kit/Arrow.tsx";
import { Link } from "../../../kit/Link.tsx";
import { Prose } from "../../../kit/Prose.tsx";
import { Switch } from "../../../kit/Switch.tsx";
import { variantNamed } from "../../../net/variants.ts";
import { countOf, detailsOf, faultOf, titleOf } from "./captions.ts";
import type { Entry } from "./collection.ts";
import { type Listing, pageSize } from "./listing.ts";

function Row({ entry, number }: { entry: Entry; number: number }): JSX.Element {
  const rules = entry.variant ? variantNamed(entry.variant) : undefined;
  const text = (
    <>
      <span class="ordinal">{number}</span>
      <span>
        <strong>{titleOf(entry, rules?.first, number)}</strong>{" "}
        <small>
          <Prose text={faultOf(entry) ?? detailsOf(entry, rules?.name)} />
        </small>
      </span>
    </>
  );
  if (entry.error) return <div class="row unreadable">{text}</div>;
  return (
    <Link to={`pdn?game=${number}`} class="button row">
      {text}
    </Link>
  );
}

/** A file's games, a page at a time, so that thousands cost no more to draw than a few. */
export function GameList({ name, listing }: { name: string; listing: Listing }): JSX.Element {
  const { games, unreadable } = listing;
  const found = listing.found.value.length;
  const from = listing.from.value;
  const pager = useRef<HTMLDivElement>(null);
  const readOn = (): void => {
    listing.turnTo(from + pageSize);
    pager.current?.scrollIntoView();
    pager.current?.focus();
  };
  const turner = (icon: "back" | "forward", label: string, to: number): JSX.Element => (
    <Arrow {...{ icon, label }} leads={to >= 0 && to < found} onUse={() => listing.turnTo(to)} />
  );
  return (
    <section class="stack games" aria-labelledby="file-name">
      <hgroup>
        <h2 id="file-name">{name}</h2>
        <p class="muted">{countOf(games.length, unreadable)}</p>
      </hgroup>
      {games.length > pageSize && (
        <>
          <input
            type="search"
            class="field"
            aria-label={words.search}
            placeholder={words.search}
            value={listing.sought.value}
            onInput={(event) => {
              listing.sought.value = event.currentTarget.value;
            }}
          />
          {unreadable > 0 && <Switch label={words.onlyUnreadable} on={listing.onlyUnreadable} />}
          <div ref={pager} class="pager" tabIndex={-1}>
            {turner("back", words.earlier, from - pageSize)}
            <p role="status">
              {found
                ? words.range({
                    from: from + 1,
                    to: Math.min(from + pageSize, found),
                    count: found,
                  })
                : words.noneFits}
            </p>
            {turner("forward", words.later, from + pageSize)}
          </div>
        </>
      )}
      <ul class="bare">
        {listing.page.value.map((number) => (
          <li key={number}>
            <Row entry={games[number - 1] as Entry} number={number} />
          </li>
        ))}
      </ul>
      {from + pageSize < found && (
        <button type="button" onClick={readOn}>
          {words.later}
        </button>
      )}
    </section>
  );
}
