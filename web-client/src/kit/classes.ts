/** `always`, followed by each name whose flag is set. */
export function classes(always: string, flags: Record<string, unknown>): string {
  return [always, ...Object.keys(flags).filter((name) => flags[name])].join(" ");
}
