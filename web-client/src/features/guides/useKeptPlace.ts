import { useLayoutEffect } from "preact/hooks";
import { updateEntry } from "../../platform/address.ts";

/** Safari refuses a page that rewrites its history on every scroll event. */
const restMs = 300;

/** Returns the reader to their place after Back or a reload, when the browser is too early to. */
export function useKeptPlace(address: string): void {
  useLayoutEffect(() => {
    const scrolled = history.state?.entry?.scrolled;
    if (scrolled) scrollTo(0, scrolled);
    let timer: ReturnType<typeof setTimeout> | undefined;
    const onScroll = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => updateEntry({ scrolled: scrollY }), restMs);
    };
    addEventListener("scroll", onScroll);
    return () => {
      clearTimeout(timer);
      removeEventListener("scroll", onScroll);
    };
  }, [address]);
}
