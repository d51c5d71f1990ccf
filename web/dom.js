// Builds elements. Text only ever becomes a text node, so nothing pasted can turn into markup.

/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 * @returns {SVGElement}
 */
export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * @param {Attributes} attributes
 * @param {() => void} onClick
 * @param {(Node | string)[]} children
 */
export function button(attributes, onClick, ...children) {
  const element = html("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", onClick);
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

/** @param {string} id @param {() => void} action */
export function onSubmit(id, action) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/**
 * Replaces an element's children if they differ, keeping the keyboard's place among its controls.
 * Streams redraw the page many times a second, which must not swallow a click or close an open menu.
 *
 * @param {Element} parent
 * @param {(Node | string)[]} children
 */
export function update(parent, children) {
  const next = /** @type {Element} */ (parent.cloneNode());
  next.append(...children);
  if (next.isEqualNode(parent)) return;
  const controls = () => /** @type {HTMLElement[]} */ ([...parent.querySelectorAll("button, input, select")]);
  const focused = controls().findIndex((control) => control.matches(":focus"));
  parent.replaceChildren(...next.childNodes);
  controls()[focused]?.focus({ preventScroll: true });
}
