import type { JSX } from "preact";
import { Tool } from "./Tool.tsx";

interface Props {
  icon: "first" | "back" | "forward" | "latest";
  label: string;
  /** There is something in its direction. */
  leads: boolean;
  onUse(): void;
}

/** Steps through moves or pages. At the end it leaves a gap, so that one tap too many does nothing. */
export function Arrow({ leads, ...tool }: Props): JSX.Element {
  return leads ? <Tool bare {...tool} /> : <span class="quiet tool" />;
}
