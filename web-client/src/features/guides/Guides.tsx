import type { JSX } from "preact";
import { Missing } from "../../kit/Missing.tsx";
import { Article } from "./Article.tsx";
import { guides } from "./contents.ts";
import { Index } from "./Index.tsx";
import { useKeptPlace } from "./useKeptPlace.ts";

/** The screen for `guides` and every address below it. */
export function Guides({ address }: { address: string }): JSX.Element {
  useKeptPlace(address);
  if (address === "guides") return <Index />;
  const place = guides.findIndex((guide) => guide.address === address);
  const guide = guides[place];
  return guide ? <Article key={address} guide={guide} next={guides[place + 1]} /> : <Missing />;
}
