// Changes a part of the page in place, so that focus, scrolling and half-typed text survive.

/**
 * Makes an element look like a fresh one. What is marked `data-own` belongs to the script.
 * @param {Element} shown
 * @param {Element} fresh
 */
export function morph(shown, fresh) {
  if (shown.hasAttribute("data-own")) return;
  for (const name of shown.getAttributeNames()) {
    // Whether a `details` is open is the reader's choice.
    if (!fresh.hasAttribute(name) && name !== "open") shown.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }

  const leftOver = new Set(shown.childNodes);
  const pairs = [...fresh.childNodes].map((wanted) => {
    const match = [...leftOver].find((node) => isSame(node, wanted));
    if (match) leftOver.delete(match);
    return { wanted, node: match ?? wanted };
  });
  // Nodes are removed first, since moving one past them would cost it the focus.
  for (const node of leftOver) node.remove();
  pairs.forEach(({ wanted, node }, place) => {
    const occupant = shown.childNodes[place] ?? null;
    if (occupant !== node) shown.insertBefore(node, occupant);
    if (node === wanted) return;
    if (node instanceof Element && wanted instanceof Element) morph(node, wanted);
    else if (node.nodeValue !== wanted.nodeValue) node.nodeValue = wanted.nodeValue;
  });
}

/**
 * @param {Node} one
 * @param {Node} other
 */
function isSame(one, other) {
  return one.nodeName === other.nodeName && identity(one) === identity(other);
}

/**
 * A button is known by the kind of its choice, so that the focused Pass never turns into Resign.
 * @param {Node} node
 */
function identity(node) {
  if (node instanceof HTMLButtonElement && node.dataset.ask) return JSON.parse(node.dataset.ask).choose?.split(":")[0];
  return node instanceof Element ? node.id : "";
}
