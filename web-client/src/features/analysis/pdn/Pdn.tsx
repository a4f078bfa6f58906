import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import * as frame from "#words/frame";
import * as words from "#words/pdn";
import * as site from "#words/site";
import { Sequencer } from "../../../board/sequencer.ts";
import { announce } from "../../../kit/notices.ts";
import { Prose } from "../../../kit/Prose.tsx";
import { useTitle } from "../../../kit/useTitle.ts";
import { holdUpgrade } from "../../../net/upgrade.ts";
import { go } from "../../../platform/address.ts";
import { tabStorage } from "../../../platform/storage.ts";
import { countOf, faultOf } from "./captions.ts";
import { type Collection, readCollection, type Source } from "./collection.ts";
import { FileGame, type FileGameProps } from "./FileGame.tsx";
import { GameList } from "./GameList.tsx";
import { Listing } from "./listing.ts";
import { Opener } from "./Opener.tsx";

type Opened = Collection & { listing: Listing; openedAt: number };

/** It outlives the screen, so that the file is still open on the way back from a game. */
const opened = signal<Opened | undefined>(undefined);

/** A reload closes the file, but the tab keeps the game that was on the board. */
const lastRead = tabStorage.signal<FileGameProps | null>("fileGame", null);

function Contents(): JSX.Element {
  const [reading, setReading] = useState(false);
  const [fault, setFault] = useState("");
  const [sequencer] = useState(() => new Sequencer());
  useEffect(() => () => sequencer.stop(), [sequencer]);
  // On a phone the form fills the screen, and what came of it lies below the edge.
  const [answers, setAnswers] = useState(0);
  const outcome = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (answers) outcome.current?.scrollIntoView({ block: "nearest" });
  }, [answers]);
  useTitle(words.title);
  const open = async (source: Source): Promise<void> => {
    const wait = sequencer.begin();
    setFault("");
    setReading(true);
    const read = await readCollection(source, 1);
    if (!(await wait(0))) return;
    setReading(false);
    setAnswers((count) => count + 1);
    if (typeof read === "string") return setFault(read);
    opened.value = { ...read, listing: new Listing(read.games), openedAt: Date.now() };
    announce(countOf(read.games.length, opened.value.listing.unreadable));
    go(read.games.length === 1 && read.game ? "pdn?game=1" : "pdn");
  };
  const collection = opened.value;
  return (
    <div class="stack pdn">
      <hgroup>
        <h1 id="headline">{words.title}</h1>
        <p class="muted">{words.intro}</p>
      </hgroup>
      <Opener onOpen={open} />
      <div ref={outcome} class="stack">
        <div role="status">
          {reading && <p class="muted">{words.reading}</p>}
          {fault && (
            <p class="notice">
              <Prose text={fault} />
            </p>
          )}
        </div>
        {collection && <GameList name={collection.name} listing={collection.listing} />}
      </div>
    </div>
  );
}

function Chosen({ collection, number }: { collection: Opened; number: number }): JSX.Element {
  const [fault, setFault] = useState("");
  const game = collection.game?.number === number ? collection.game : undefined;
  useEffect(() => {
    if (game || fault) return;
    let wanted = true;
    readCollection(collection, number).then((read) => {
      if (!wanted) return;
      if (typeof read === "string") setFault(read);
      else if (read.game) opened.value = { ...collection, game: read.game };
      else setFault(faultOf(read.games[number - 1]) ?? frame.missingGame);
    });
    return () => {
      wanted = false;
    };
  }, [collection, number, game, fault]);
  const { openedAt } = collection;
  const entry = collection.games[number - 1];
  useEffect(() => {
    if (game && entry) lastRead.value = { game, entry, openedAt };
  }, [game, entry, openedAt]);

  if (game && entry) return <FileGame {...{ game, entry, openedAt }} />;
  if (!fault) return <p class="waiting">{words.reading}</p>;
  return (
    <div class="stack pdn">
      <p class="notice" role="alert">
        <Prose text={fault} />
      </p>
      <div class="buttons">
        <button type="button" onClick={() => go("pdn")}>
          {words.allGames}
        </button>
        <button type="button" class="primary" onClick={() => setFault("")}>
          {site.retry}
        </button>
      </div>
    </div>
  );
}

/** The open file's game `number`; or, without one, the way to open a file and choose. */
export function Pdn({ number }: { number: number }): JSX.Element {
  const collection = opened.value;
  // A reload would close the file.
  useEffect(() => collection && holdUpgrade(), [collection]);
  const kept = lastRead.peek();
  if (!collection && kept?.game.number === number) return <FileGame {...kept} />;
  if (!collection?.games[number - 1]) return <Contents />;
  return <Chosen key={number} collection={collection} number={number} />;
}
