import type { JSX } from "preact";
import { useState } from "preact/hooks";
import * as game from "#words/game";
import * as pdn from "#words/pdn";
import * as setup from "#words/setup";
import { Dialog } from "../../../kit/Dialog.tsx";
import { Icon, type IconName } from "../../../kit/Icon.tsx";
import { Link } from "../../../kit/Link.tsx";
import { go } from "../../../platform/address.ts";
import { setupAddress } from "../address.ts";
import { download } from "../pdn/download.ts";
import type { GlyphsOf } from "../tree/annotated.ts";
import type { Study } from "./study.ts";
import type { Subject, Tags } from "./subject.ts";

interface Props {
  study: Study;
  subject: Subject;
  glyphsOf: GlyphsOf;
  flipped: boolean;
}

function Details({ tags, onClose }: { tags: Tags; onClose(): void }): JSX.Element {
  return (
    <Dialog title={pdn.tagsTitle} onClose={onClose}>
      <dl class="tags">
        {tags.flatMap(([name, value], index) => [
          <dt key={`name ${index}`}>{pdn.tagName({ tag: name })}</dt>,
          <dd key={`value ${index}`}>{value}</dd>,
        ])}
      </dl>
    </Dialog>
  );
}

/** The ways to take what is on the board away, and to put something else on it. */
export function Elsewhere({ study, subject, glyphsOf, flipped }: Props): JSX.Element {
  const [showsTags, showTags] = useState(false);
  const { tree } = study;
  const { variant, bottom } = tree.start;
  const setUp = (): void =>
    go(setupAddress(variant.id, tree.fenAt(study.at.peek())), {
      flipped: flipped === (bottom === variant.first),
    });
  const button = (icon: IconName, label: string, onClick: () => unknown): JSX.Element => (
    <button type="button" class="quiet" onClick={onClick}>
      <Icon name={icon} />
      {label}
    </button>
  );
  return (
    <div class="about">
      {button("pencil", setup.title, setUp)}
      <Link to="pdn" class="button quiet">
        <Icon name="file" />
        {pdn.title}
      </Link>
      {button("download", game.download, () => download(tree, subject, glyphsOf))}
      {subject.tags && button("book", pdn.tags, () => showTags(true))}
      {subject.tags && showsTags && (
        <Details
          tags={[[pdn.playedBy, variant.name], ...subject.tags]}
          onClose={() => showTags(false)}
        />
      )}
    </div>
  );
}
