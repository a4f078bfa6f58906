import { useEffect, useState } from "preact/hooks";

/** Milliseconds since `since`. It redraws its component every `everyMs`, or never if that is 0. */
export function useElapsed(since: number, everyMs: number): number {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = everyMs ? setInterval(() => setTicks((ticks) => ticks + 1), everyMs) : undefined;
    return () => clearInterval(timer);
  }, [everyMs]);
  return performance.now() - since;
}
