import type { JSX } from "preact";
import { useState } from "preact/hooks";
import * as words from "#words/game";
import { Icon } from "../../kit/Icon.tsx";
import { Link } from "../../kit/Link.tsx";
import { ShareDialog } from "../../kit/ShareDialog.tsx";
import { href } from "../../platform/address.ts";
import type { Session } from "./session.ts";

/** The game's audience, and the ways to take it elsewhere. */
export function About({ session }: { session: Session }): JSX.Element {
  const [sharing, setSharing] = useState(false);
  const { game, ply, watchers, tournament } = session.state.value;
  return (
    <div class="about">
      {tournament && (
        <Link to={`t/${tournament}`} class="button quiet">
          <Icon name="cup" />
          {words.standings}
        </Link>
      )}
      {ply > 0 && (
        <a class="button quiet" href={href(`g/${game}.pdn`)} download>
          <Icon name="download" />
          {words.download}
        </a>
      )}
      <button type="button" class="quiet" onClick={() => setSharing(true)}>
        <Icon name="share" />
        {words.shareGame}
      </button>
      {watchers ? (
        <p class="watchers">
          <Icon name="eye" />
          {words.watchers({ count: watchers })}
        </p>
      ) : null}
      {sharing && (
        <ShareDialog
          to={`g/${game}`}
          label={words.gameLink}
          title={words.shareTitle}
          onClose={() => setSharing(false)}
        />
      )}
    </div>
  );
}
