import { render } from "preact";
import { resumeOpenGames } from "../features/game/useSubscription.ts";
import { wakeSoundOnTaps } from "../kit/sound.ts";
import { followUpgrades } from "../net/upgrade.ts";
import { loadVariants } from "../net/variants.ts";
import { followHistory, href } from "../platform/address.ts";
import { App } from "./App.tsx";

loadVariants().then(resumeOpenGames);
followHistory();
followUpgrades();
wakeSoundOnTaps();
render(<App />, document.getElementById("app") as HTMLElement);

// Over plain http there are no service workers, and the browser's own offline page shows.
navigator.serviceWorker?.register(href("service-worker.js")).catch(() => undefined);
