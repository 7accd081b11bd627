// Makes a touch do only what was meant. A button that has only just appeared, moved or changed its
// meaning cannot have been aimed at, so for a moment it ignores the finger. Keys always work.

/** Longer than the gap in a double tap, and than a finger takes to reach the glass. */
const SETTLING_MS = 500;
/** A button that has moved by less than this is still under the finger. */
const SLACK_PX = 8;
/** A screen reader clicks with no finger going down, so an older touch is not this click's. */
const LONGEST_TOUCH_MS = 2000;
/** Cells and letters are left out: they keep their places, and a wrong one costs nothing. */
const CONTROLS = ":is(main, dialog, #banner) :is(button, a):not([data-cell], #alphabet *)";

/** When each control will have been still for long enough. @type {WeakMap<Element, number>} */
const settlesAt = new WeakMap();
let touchedAt = -Infinity;

const controls = () => [...document.querySelectorAll(CONTROLS)];

/** @param {Element} control */
function lookOf(control) {
  const { x, y, width } = control.getBoundingClientRect();
  // A link that the script sends only steps through a game, and is made to be tapped quickly.
  const [ask, address] = [control.getAttribute("data-ask"), control.getAttribute("href")];
  return { x: x + width / 2, y, meaning: ask && address ? "step" : (ask ?? address) };
}

/** Tells assistive software too. The server's updates take the mark off, so each one renews it. */
function markUnsettled() {
  for (const control of controls()) {
    const isUnsettled = (settlesAt.get(control) ?? 0) > performance.now();
    control.ariaDisabled = isUnsettled ? "true" : null;
  }
}

/** @param {Element[]} unsettled */
export function unsettle(unsettled = controls()) {
  for (const control of unsettled) settlesAt.set(control, performance.now() + SETTLING_MS);
  markUnsettled();
  // A timer may fire a moment early.
  if (unsettled.length) setTimeout(markUnsettled, SETTLING_MS + 10);
}

/**
 * Changes the page, and unsettles each control that is not where and what it was.
 * @param {() => void} change
 */
export function rearrange(change) {
  const before = new Map(controls().map((control) => [control, lookOf(control)]));
  change();
  unsettle(controls().filter((control) => {
    const [was, is] = [before.get(control), lookOf(control)];
    return !was || was.meaning !== is.meaning || Math.hypot(was.x - is.x, was.y - is.y) > SLACK_PX;
  }));
}

addEventListener("pointerdown", () => (touchedAt = performance.now()), true);

addEventListener("click", (event) => {
  const control = event.target instanceof Element && event.target.closest(CONTROLS);
  if (!control || event.detail === 0) return;
  const aimedAt = performance.now() - touchedAt < LONGEST_TOUCH_MS ? touchedAt : performance.now();
  if (aimedAt < (settlesAt.get(control) ?? 0)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (control.matches("button[data-ask]")) {
    unsettle([control]);
  }
}, true);

// The second tap of a double one may land on the next page.
addEventListener("pageshow", () => unsettle());
unsettle();
