/**
 * Runs in the page, and so refers to nothing outside itself.
 * @returns {string[]} the text that is cut, covered or off to the side, and boards that do not fit
 */
export function misfits() {
  scrollTo(0, 0);
  const root = document.documentElement;
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const found = new Set();
  const report = (fault, text) => found.add(`${fault}: ${text.trim().slice(0, 40)}`);
  const nameOf = (element) => `<${element.localName} ${element.getAttribute("class") ?? ""}>`;
  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
  const styles = new Map();
  const styleOf = (element) =>
    styles.get(element) ?? styles.set(element, getComputedStyle(element)).get(element);
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !lineage(element).some((each) => styleOf(each).clipPath === "inset(50%)");
  const scrolls = (element) => styleOf(element).overflowY === "auto";

  const slack = 1;
  const isBeside = (box, frame) => box.left < frame.left - slack || box.right > frame.right + slack;
  const isPast = (box, frame) => box.top < frame.top - slack || box.bottom > frame.bottom + slack;
  const overlap = (...boxes) =>
    Math.min(
      Math.min(...boxes.map((box) => box.right)) - Math.max(...boxes.map((box) => box.left)),
      Math.min(...boxes.map((box) => box.bottom)) - Math.max(...boxes.map((box) => box.top)),
    ) > slack;

  /** A font's box is taller than its letters, and rightly overlaps the next line's. */
  function linesOf(node, from = 0, to = node.length) {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()]
      .filter(({ width }) => width > 0)
      .map(({ x, y, width, height }) => new DOMRect(x, y + height * 0.2, width, height * 0.6));
  }

  /** Where something is drawn: what a scrolling list has out of view covers nothing. */
  const patch = (element, box, label) => ({
    element,
    label,
    boxes: [
      box,
      ...lineage(element)
        .filter(scrolls)
        .map((list) => list.getBoundingClientRect()),
    ],
    // Toasts and phrases float over the rest for a moment, on purpose.
    layer: element.closest(".toasts, .bubble"),
  });

  function checkEnclosed(node, line) {
    let scrolled = false;
    for (const holder of lineage(node.parentElement)) {
      const { display, position } = styleOf(holder);
      if (holder === document.body || ["inline", "contents"].includes(display)) continue;
      const frame = holder.getBoundingClientRect();
      scrolled ||= scrolls(holder);
      if (isBeside(line, frame) || (!scrolled && isPast(line, frame))) {
        return report(`does not fit ${nameOf(holder)}`, node.data);
      }
      if (["absolute", "fixed"].includes(position)) break;
    }
    if (isBeside(line, { left: 0, right: root.clientWidth })) report("off the side", node.data);
    if (!scrolled && line.top < 0) report("off the top", node.data);
  }

  /** A word may break only at a soft hyphen, and only where the styles let those act. */
  function checkWords(node) {
    const unbroken =
      styleOf(node.parentElement).hyphens === "none" ? /[\p{L}\u00ad]+/gu : /\p{L}+/gu;
    for (const { 0: word, index } of node.data.matchAll(unbroken)) {
      // The hyphen that ends a line counts as part of the letter after it.
      const tops = linesOf(node, index, index + word.length).map(({ top }) => top);
      if (node.data[index - 1] === "\u00ad" && linesOf(node, index, index + 1).length > 1)
        tops.shift();
      if (new Set(tops).size > 1) report("broken in two", word);
    }
  }

  /** A line may end at any hyphen, so a move among words must be held together. */
  function checkMoves({ data, parentElement }) {
    const [move] = data.match(/\b[a-l]?\d\d?-[a-l]?\d\d?\b/) ?? [];
    const wraps = styleOf(parentElement).whiteSpace !== "nowrap";
    if (move && wraps && /\p{L}{2}/u.test(data)) report(`may break at ${move}`, data);
  }

  /** A control's own text has no box to ask for, so it is measured. */
  function checkLabel(control, text, { font }) {
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    pen.font = font;
    const { paddingLeft, paddingRight } = styleOf(control);
    const room = control.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    if (pen.measureText(text).width > room + slack) report("cut", text);
  }

  const masthead = document.querySelector(".masthead");
  const isStuck = styleOf(masthead).position === "sticky";
  const headroom = innerHeight - (isStuck ? masthead.offsetHeight : 0);
  const texts = [];
  const solids = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT, {
    acceptNode: (node) =>
      node.parentElement.matches("svg, select, .board")
        ? NodeFilter.FILTER_REJECT
        : NodeFilter.FILTER_ACCEPT,
  });
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node instanceof Text) {
      if (!node.data.trim() || !isShown(node.parentElement)) continue;
      const lines = linesOf(node);
      // A player's name may end in an ellipsis, on purpose, but a few letters of it must show.
      const name = node.parentElement.closest("bdi");
      if (name && name.scrollWidth > name.clientWidth) {
        if (name.clientWidth < 3 * parseFloat(styleOf(name).fontSize)) report("cut", node.data);
        const { x, width } = name.getBoundingClientRect();
        lines.splice(0, Infinity, new DOMRect(x, lines[0].y, width, lines[0].height));
      }
      for (const line of lines) {
        checkEnclosed(node, line);
        texts.push(patch(node.parentElement, line, node.data));
      }
      if (lines.length > 1 && !name) checkWords(node);
      if (lines.length && !name) checkMoves(node);
    } else if (isShown(node)) {
      const box = node.getBoundingClientRect();
      if (node.matches("svg") || styleOf(node).backgroundColor !== "rgba(0, 0, 0, 0)") {
        solids.push(patch(node, box, nameOf(node)));
      }
      if (node.matches("select")) checkLabel(node, node.selectedOptions[0].text, styleOf(node));
      if (node.matches("input:placeholder-shown")) {
        checkLabel(node, node.placeholder, getComputedStyle(node, "::placeholder"));
      }
      if (node.matches(".board") && box.height > headroom) report("too tall", nameOf(node));
    }
  }

  for (const text of texts) {
    for (const other of [...texts, ...solids]) {
      const apart = other.element.contains(text.element) || other.layer !== text.layer;
      if (
        !apart &&
        overlap(text.boxes[0], other.boxes[0]) &&
        overlap(...text.boxes, ...other.boxes)
      ) {
        report(`covered by ${other.label.slice(0, 30)}`, text.label);
      }
    }
  }
  for (const pane of [root, ...document.querySelectorAll("dialog[open]")]) {
    if (pane.scrollWidth > pane.clientWidth) report("scrolls sideways", nameOf(pane));
  }
  return [...found];
}
