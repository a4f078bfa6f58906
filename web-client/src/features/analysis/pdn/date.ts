/** A Date tag, such as `1955.03.??`, as far as it is known. Any other form stays as it was written. */
export function dateOf(tag: string, locale: string): string {
  const known = tag.replace(/\.\?+/g, "");
  const [, year, month, day] = tag.match(/^(\d{4})\.(\d\d)(?:\.(\d\d)|\.\?+)?$/) ?? [];
  const written = `${year}-${month}-${day ?? "01"}`;
  const date = new Date(written);
  // The 30th of February would become a day in March.
  if (!date.toJSON()?.startsWith(written)) return known;
  return date.toLocaleDateString(locale, {
    year: "numeric",
    month: "short",
    ...(day && { day: "numeric" }),
    timeZone: "UTC",
  });
}
