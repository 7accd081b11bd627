// The board's cells: marking a move on them, and reading taps, drags and arrows.

/** @typedef {{cell: string | null, letter: string | null, path: string[]}} Marks */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** How each cell looked when it came from the server. @type {WeakMap<Element, {className: string, text: string | null, onward?: string}>} */
const served = new WeakMap();
/** The one cell that Tab stops at. @type {string | undefined} */
let tabStop;

function cells() {
  return [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-cell]"))];
}

/** @param {string | null | undefined} name */
export function cellNamed(name) {
  return cells().find((cell) => cell.dataset.cell === name);
}

/** @param {EventTarget | null} target */
export function nameOf(target) {
  return target instanceof HTMLElement ? target.dataset.cell : undefined;
}

/**
 * The server says which cells are neighbours, since that depends on the variant.
 * @param {string | undefined} one
 * @param {string} other
 */
export function touches(one, other) {
  return cellNamed(one)?.dataset.near?.split(" ").includes(other) ?? false;
}

/**
 * A cell's column and row.
 * @param {string} name
 * @returns {[number, number]}
 */
function placeOf(name) {
  return [name.charCodeAt(0), Number(name.slice(1))];
}

export function noteServed() {
  for (const cell of cells()) {
    served.set(cell, { className: cell.className, text: cell.textContent, onward: cell.dataset.onward });
  }
}

/**
 * Shows a move in the making, or with none the marks that came from the server.
 * @param {Marks} marks
 */
export function paint({ cell: chosen, letter, path }) {
  const isDraft = chosen !== null || path.length > 0;
  const all = cells();
  document.getElementById("board")?.classList.toggle("draft", isDraft);
  tabStop ??= all[all.length >> 1]?.dataset.cell;
  for (const cell of all) {
    const name = cell.dataset.cell ?? "";
    let look = served.get(cell);
    if (isDraft) {
      const isNew = name === chosen && letter !== null;
      const text = cell.dataset.letter ?? (isNew ? letter : "");
      const classes = [text && "tile", path.includes(name) && "path", name === chosen && (isNew ? "new" : "chosen")];
      const next = path.includes(name) ? path[path.indexOf(name) + 1] : undefined;
      const onward = next && placeOf(next).map((to, axis) => to - (placeOf(name)[axis] ?? 0)).join(" ");
      look = { className: classes.filter(Boolean).join(" "), text, onward };
    }
    if (!look) continue;
    cell.className = look.className;
    if (cell.textContent !== look.text) cell.textContent = look.text;
    if (look.onward) cell.dataset.onward = look.onward;
    else delete cell.dataset.onward;
    cell.tabIndex = name === tabStop ? 0 : -1;
    cell.setAttribute("aria-label", `${look.text ?? ""} ${name}`.trim());
    cell.setAttribute("aria-pressed", String(name === chosen || path.includes(name)));
  }
}

/** @param {{press: (name: string) => void, dragOver: (name: string) => void}} composer */
export function listen(composer) {
  let isDragging = false;
  let pressedAt = -Infinity;
  addEventListener("pointerdown", (event) => {
    const name = nameOf(event.target);
    if (!name || event.button !== 0) return;
    isDragging = true;
    composer.press(name);
  });
  addEventListener("pointermove", ({ clientX: x, clientY: y }) => {
    const under = isDragging ? document.elementFromPoint(x, y) : null;
    const name = nameOf(under);
    if (!under || !name) return;
    // Corners do not count, or a diagonal drag would pick up the cells beside it.
    const { left, top, width } = under.getBoundingClientRect();
    if (Math.hypot(x - left - width / 2, y - top - width / 2) < 0.45 * width) composer.dragOver(name);
  });
  for (const end of ["pointerup", "pointercancel"]) {
    addEventListener(end, (event) => {
      if (isDragging) pressedAt = event.timeStamp;
      isDragging = false;
    });
  }
  // The keyboard and screen readers click with no pointer going down first.
  addEventListener("click", (event) => {
    const name = nameOf(event.target);
    const wasPressed = event.detail > 0 && event.timeStamp - pressedAt < 500;
    if (name && !wasPressed) composer.press(name);
  });
  addEventListener("focusin", (event) => {
    tabStop = nameOf(event.target) ?? tabStop;
    for (const cell of cells()) cell.tabIndex = cell.dataset.cell === tabStop ? 0 : -1;
  });
  addEventListener("keydown", (event) => {
    const [name, step] = [nameOf(event.target), ARROWS[event.key]];
    if (!name || !step) return;
    event.preventDefault();
    const [column, row] = placeOf(name);
    cellNamed(String.fromCharCode(column + step[0]) + (row + step[1]))?.focus();
  });
}
