import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import * as frame from "#words/frame";
import * as words from "#words/header";
import { variantOnScreen } from "../features/game/current.ts";
import { search } from "../features/game/start.ts";
import { WayBackLink } from "../features/game/WayBackLink.tsx";
import { deferred } from "../kit/deferred.tsx";
import { Icon } from "../kit/Icon.tsx";
import { Link } from "../kit/Link.tsx";
import { preferences } from "../kit/preferences.ts";
import { variants } from "../net/variants.ts";
import { path, query } from "../platform/address.ts";
import { siteName } from "../platform/site-name.ts";

const Settings = deferred(async () => (await import("./Settings.tsx")).Settings);

/** The guide to the rules on the screen, or else to the chosen ones. */
function rulesGuide(): string {
  const id =
    variantOnScreen.value ??
    new URLSearchParams(query.value).get("variant") ??
    preferences.variant.value;
  const hasOwn = id !== "english" && variants.value.some((variant) => variant.id === id);
  return `guides/${hasOwn ? id : "how-to-play"}`;
}

export function Header(): JSX.Element {
  const [adjusting, setAdjusting] = useState(false);
  // Other dialogs go with their screens, but the header outlasts Back.
  useLayoutEffect(() => setAdjusting(false), [path.value]);
  return (
    <header class="masthead">
      <Link to="" class="brand" aria-label={words.home({ site: siteName })}>
        <svg viewBox="0 0 32 32" aria-hidden="true">
          <circle cx="16" cy="16" r="16" fill="#b3261e" />
          <circle cx="16" cy="16" r="13" fill="none" stroke="#fff" stroke-opacity=".3" />
          <path d="M10 21 8.5 12.5l4.5 3L16 9.5l3 6 4.5-3L22 21z" fill="#ffe3a3" />
        </svg>
        <span dir="auto">{siteName}</span>
      </Link>
      {search.variant.value && path.value !== "" && (
        <button type="button" class="searching" onClick={() => search.cancel()}>
          <span class="pulse" />
          <span class="hidden">{frame.cancel}</span>
          <span class="label">{words.searching}</span>
          <Icon name="close" />
        </button>
      )}
      <WayBackLink />
      <Link to={rulesGuide()} class="button quiet help" aria-label={frame.howToPlay}>
        <Icon name="book" />
        <span class="wide-only">{frame.howToPlay}</span>
      </Link>
      <button
        type="button"
        class="quiet"
        aria-label={words.settings}
        onClick={() => setAdjusting(true)}
      >
        <Icon name="settings" />
        <span class="wide-only">{words.settings}</span>
      </button>
      {adjusting && variants.value.length > 0 && <Settings onClose={() => setAdjusting(false)} />}
    </header>
  );
}
