/**
 * Runs in the page, and so refers to nothing outside itself.
 * @returns {string[]} all that can be seen or heard there, in reading order, with a gap for each
 *   player's name and command
 */
export function pageText() {
  const spoken = [
    "aria-label",
    "aria-valuetext",
    "aria-description",
    "title",
    "placeholder",
    "alt",
  ];
  function textOf(node) {
    if (node instanceof Text) return node.data.replace(/\s+/g, " ");
    if (node.matches("bdi, code")) return "…";
    const names = spoken.flatMap((name) => node.getAttribute(name) ?? []);
    const inner = node.matches("textarea") ? "" : [...node.childNodes].map(textOf).join("");
    const runsOn = !names.length && getComputedStyle(node).display === "inline";
    return runsOn ? inner : ["", ...names, inner, ""].join("\n");
  }
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const lines = `${document.title}${textOf(scope)}`
    .replace(/\u2068.*?\u2069/g, "…")
    .replaceAll("\u00ad", "")
    .split("\n")
    .map((line) => line.trim());
  return [...new Set(lines)].filter((line) => /\p{L}{2}/u.test(line));
}
