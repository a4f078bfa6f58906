import { useLayoutEffect } from "preact/hooks";

/** Sets the tab's title. A layout effect, since the other kind waits in a hidden tab. */
export function useTitle(title: string): void {
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);
}
