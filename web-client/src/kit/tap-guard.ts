/**
 * Keeps a control from taking a tap that was meant for what was there before it: the second half of
 * a double tap, or a finger that was already on its way. controls.css makes an arming control
 * transparent to pointers. Keys still reach it, and so do taps on controls that have stayed put.
 */

const armingMs = 500;
/** How far apart the two halves of a double tap may land, in CSS pixels. */
const reach = 24;
const controls = "a,button,dialog,input,label,select,.square,.squares";

const timers = new WeakMap<Element, ReturnType<typeof setTimeout>>();

function disarm(control: Element): void {
  control.setAttribute("data-arming", "");
  clearTimeout(timers.get(control));
  timers.set(
    control,
    setTimeout(() => control.removeAttribute("data-arming"), armingMs),
  );
}

function controlsIn(node: Node): Element[] {
  if (!(node instanceof Element)) return [];
  return [node, ...node.querySelectorAll(controls)].filter((each) => each.matches(controls));
}

function isNear(control: Element, { clientX: x, clientY: y }: MouseEvent): boolean {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return Math.max(left - x, x - right, top - y, y - bottom) < reach;
}

export function guardTaps(root: Element): void {
  let last: { tap: MouseEvent; control: Element | null } | undefined;
  const remember = (tap: MouseEvent): void => {
    // A click that a key made has no place on the screen.
    last = tap.detail ? { tap, control: (tap.target as Element).closest(controls) } : undefined;
  };
  root.addEventListener("click", remember as EventListener, true);

  new MutationObserver((changes) => {
    const exposed = changes.flatMap(({ type, target, addedNodes }) =>
      (type === "attributes" ? [target] : [...addedNodes]).flatMap(controlsIn),
    );
    if (last?.control?.isConnected === false) {
      // The tapped control has gone, as a dialog's does, and others now lie under the finger.
      const { tap } = last;
      exposed.push(...controlsIn(root).filter((control) => isNear(control, tap)));
      last = undefined;
    }
    exposed.forEach(disarm);
  }).observe(root, { childList: true, subtree: true, attributeFilter: ["data-meaning"] });
}
