// Builds the board's shapes, and finds the page's parts. Text only ever becomes a text node.

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Record<string, string | number | undefined>} attributes
 * @param {(Node | string)[]} children
 * @returns {SVGElement}
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...children);
  return element;
}

/**
 * @template {Element} E
 * @param {string} id
 * @param {new () => E} type
 */
export function find(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`The page has no ${type.name} #${id}.`);
  return element;
}

/** @param {string} id */
export const byId = (id) => find(id, HTMLElement);

/**
 * Replaces an element's children if they differ. Streams redraw the page many times a second, which must not swallow
 * a click.
 *
 * @param {Element} parent
 * @param {Node[]} children
 */
export function update(parent, children) {
  const next = /** @type {Element} */ (parent.cloneNode());
  next.append(...children);
  if (!next.isEqualNode(parent)) parent.replaceChildren(...next.childNodes);
}
