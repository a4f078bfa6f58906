import { render } from "preact";
import { followGames } from "../features/game/follow.ts";
import { wakeSoundOnTaps } from "../kit/sound.ts";
import { guardTaps } from "../kit/tap-guard.ts";
import { followUpgrades } from "../net/upgrade.ts";
import { loadVariants } from "../net/variants.ts";
import { followHistory, href } from "../platform/address.ts";
import { App } from "./App.tsx";

loadVariants().then(followGames);
followHistory();
followUpgrades();
wakeSoundOnTaps();
const root = document.getElementById("app") as HTMLElement;
guardTaps(root);
render(<App />, root);

// Over plain http there are no service workers, and the browser's own offline page shows.
navigator.serviceWorker?.register(href("service-worker.js")).catch(() => undefined);
