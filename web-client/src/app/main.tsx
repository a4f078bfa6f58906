import { render } from "preact";
import { followGames } from "../features/game/follow.ts";
import { wakeSoundOnTaps } from "../kit/sound.ts";
import { guardTaps } from "../kit/tap-guard.ts";
import { followUpgrades } from "../net/upgrade.ts";
import { loadVariants } from "../net/variants.ts";
import { followHistory } from "../platform/address.ts";
import { App } from "./App.tsx";

loadVariants().then(followGames);
followHistory();
followUpgrades();
wakeSoundOnTaps();
const root = document.getElementById("app") as HTMLElement;
guardTaps(root);
render(<App />, root);
