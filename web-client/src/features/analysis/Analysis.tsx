import type { JSX } from "preact";
import { query } from "../../platform/address.ts";
import { Pdn } from "./pdn/Pdn.tsx";
import { GameReview } from "./review/GameReview.tsx";
import { Setup } from "./setup/Setup.tsx";

/** The screen for `review`, `pdn` and `setup`. */
export function Analysis({ address }: { address: string }): JSX.Element {
  const game = new URLSearchParams(query.value).get("game") ?? "";
  if (address === "review") return <GameReview key={game} game={game} />;
  if (address === "pdn") return <Pdn number={Number(game)} />;
  return <Setup />;
}
