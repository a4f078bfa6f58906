import { render } from "preact";
import { wakeSoundOnTaps } from "./app/sound.ts";
import { followUpgrades } from "./app/upgrade.ts";
import { loadVariants } from "./app/variants.ts";
import { followHistory, href } from "./platform/address.ts";
import { App } from "./ui/frame/App.tsx";
import { resumeVisits } from "./ui/game/useVisit.ts";

loadVariants().then(resumeVisits);
followHistory();
followUpgrades();
wakeSoundOnTaps();
render(<App />, document.getElementById("app") as HTMLElement);

// Over plain http there are no service workers, and the browser's own offline page shows.
navigator.serviceWorker?.register(href("service-worker.js")).catch(() => undefined);
