import type { ComponentChildren, JSX } from "preact";
import { go, href } from "../platform/address.ts";

interface Props {
  /** An address below the site's root, such as `g/ID`. */
  to: string;
  class?: string;
  "aria-label"?: string;
  children: ComponentChildren;
}

/** A link within the site, which keeps the page and its connection. */
export function Link({ to, children, ...attributes }: Props): JSX.Element {
  const onClick = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go(to);
  };
  return (
    <a href={href(to)} onClick={onClick} {...attributes}>
      {children}
    </a>
  );
}
