import type { JSX } from "preact";
import { preferences } from "../../kit/preferences.ts";
import { variantNamed } from "../../net/variants.ts";
import { unfinishedGames } from "../game/current.ts";
import { isAwaited } from "../game/seats.ts";
import { search, searchNote } from "../game/start.ts";
import { AwaitedBoard } from "./AwaitedBoard.tsx";
import { Footer } from "./Footer.tsx";
import { Heading } from "./Heading.tsx";
import { MyGames } from "./MyGames.tsx";
import { OpeningBoard } from "./OpeningBoard.tsx";
import { Practice } from "./Practice.tsx";
import { Redeem } from "./Redeem.tsx";
import { Searching } from "./Searching.tsx";
import { useWaiting } from "./useWaiting.ts";
import { VariantChooser } from "./VariantChooser.tsx";
import { AlertNote } from "./WaitingAlert.tsx";
import { WaitingPeople } from "./WaitingPeople.tsx";
import { Ways } from "./Ways.tsx";

export function Home(): JSX.Element {
  const sought = search.variant.value;
  const variant = variantNamed(sought ?? preferences.variant.value);
  const awaited = unfinishedGames.value.find(isAwaited);
  const waiting = useWaiting();
  const counts = waiting?.variants ?? {};
  return (
    <>
      <div class="spread home">
        <div class="stack">
          <Heading />
          {searchNote.value && <p class="notice">{searchNote.value}</p>}
          {sought ? (
            <Searching variant={variant.id} waiting={waiting} />
          ) : (
            <>
              {preferences.alertUntil.value > Date.now() && <AlertNote />}
              <Ways variant={variant}>
                {Object.keys(counts).length > 0 && (
                  <WaitingPeople counts={counts} own={variant.id} />
                )}
              </Ways>
              <VariantChooser variant={variant} />
              <Practice />
            </>
          )}
        </div>
        {awaited ? (
          <AwaitedBoard game={awaited} />
        ) : (
          <OpeningBoard key={variant.id} variant={variant} />
        )}
      </div>
      <MyGames />
      <Footer />
      <Redeem />
    </>
  );
}
