import type { ComponentType, JSX } from "preact";
import * as words from "#words/frame";
import { gameOnScreen } from "../features/game/current.ts";
import { GameScreen } from "../features/game/GameScreen.tsx";
import { Home } from "../features/home/Home.tsx";
import { Missing } from "../kit/Missing.tsx";
import { useOnDemand } from "../kit/useOnDemand.ts";
import { variants } from "../net/variants.ts";
import { entryState, href } from "../platform/address.ts";

/** The address of each on-demand feature's style.css, which the build fills in. */
declare const STYLES: Record<"about" | "analysis" | "guides" | "puzzles" | "tournament", string>;

type FeatureScreen = ComponentType<{ address: string }>;

const loadStyle = (path: string): Promise<unknown> =>
  new Promise((onload, onerror) => {
    const link = { rel: "stylesheet", href: href(path), onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), link));
  });

/** A screen whose code and style are no part of the first visit. */
function lazy(style: string, loadCode: () => Promise<FeatureScreen>): FeatureScreen {
  let styled: unknown;
  const load = async (): Promise<{ Loaded: FeatureScreen }> => {
    const [Loaded, sheet] = await Promise.all([loadCode(), styled ?? loadStyle(style)]);
    styled = sheet;
    return { Loaded };
  };
  return ({ address }) => {
    const feature = useOnDemand(load);
    if (feature) return <feature.Loaded address={address} />;
    return <p class="waiting">{feature === null ? words.loadFailed : words.loading}</p>;
  };
}

const About = lazy(STYLES.about, async () => (await import("../features/about/About.tsx")).About);
const Analysis = lazy(
  STYLES.analysis,
  async () => (await import("../features/analysis/Analysis.tsx")).Analysis,
);
const Guides = lazy(
  STYLES.guides,
  async () => (await import("../features/guides/Guides.tsx")).Guides,
);
const Puzzles = lazy(
  STYLES.puzzles,
  async () => (await import("../features/puzzles/Puzzles.tsx")).Puzzles,
);
const Tournaments = lazy(
  STYLES.tournament,
  async () => (await import("../features/tournament/Tournaments.tsx")).Tournaments,
);

/** Whatever is at `address`. */
export function Screen({ address }: { address: string }): JSX.Element {
  if (!variants.value.length) return <p class="waiting">{words.loading}</p>;
  if (address === "") return <Home />;
  const game = gameOnScreen.value;
  if (game) return <GameScreen key={`${game} ${entryState.value.double}`} game={game} />;
  if (address === "about") return <About address={address} />;
  if (/^guides(\/|$)/.test(address)) return <Guides address={address} />;
  if (/^(analysis|setup|pdn|review)$/.test(address)) return <Analysis address={address} />;
  if (/^(tournament|t\/\w+)$/.test(address)) return <Tournaments address={address} />;
  return address === "puzzles" ? <Puzzles address={address} /> : <Missing />;
}
