import { useLayoutEffect } from "preact/hooks";
import * as frame from "#words/frame";
import * as words from "#words/site";
import { siteName as site } from "../platform/site-name.ts";

/**
 * Sets the tab's title, with the site's name. Without a `title` it is the home page's. A layout
 * effect, since the other kind waits in a hidden tab.
 */
export function useTitle(title?: string): void {
  useLayoutEffect(() => {
    document.title = title === undefined ? words.title({ site }) : frame.titled({ title, site });
  }, [title]);
}
