/**
 * Runs in the page, and so refers to nothing outside itself.
 * @returns {string[]} all that can be seen or heard there, but for players' names and commands
 */
export function pageText() {
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const spoken = [
    "aria-label",
    "aria-valuetext",
    "aria-description",
    "title",
    "placeholder",
    "alt",
  ];
  const lines = [document.title];
  for (const element of [scope, ...scope.querySelectorAll("*")]) {
    if (element.closest("bdi, code, noscript, textarea")) continue;
    // A name or a command leaves a gap in its sentence.
    const textOf = (node) =>
      node instanceof Text ? node.data : node.matches("bdi, code") ? "…" : " ";
    lines.push([...element.childNodes].map(textOf).join(""));
    lines.push(...spoken.map((name) => element.getAttribute(name) ?? ""));
  }
  const tidy = (line) =>
    line
      .replace(/\u2068.*?\u2069/g, "…")
      .replaceAll("\u00ad", "")
      .replace(/\s+/g, " ")
      .trim();
  return [...new Set(lines.map(tidy))].filter((line) => /\p{L}{2}/u.test(line));
}
