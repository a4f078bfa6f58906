import { useLayoutEffect } from "preact/hooks";
import { tabStorage } from "../../../platform/storage.ts";
import type { Study } from "./study.ts";

/** Returns the viewer to their place in the game that this tab last stepped through. */
export function useKeptPly(study: Study): void {
  useLayoutEffect(() => {
    const game = [study.fenAt(0), ...study.names].join(" ");
    const kept = tabStorage.read<{ game: string; ply: number }>("studied");
    if (kept?.game === game) study.lookAt(kept.ply);
    return study.ply.subscribe(
      (ply) => study.isBegun && tabStorage.write("studied", { game, ply }),
    );
  }, [study]);
}
