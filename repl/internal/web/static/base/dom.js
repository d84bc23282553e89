// Describes elements, and makes the document match. Elements that stay are kept,
// with their focus, scroll and typed text. Strings only ever become text.

/**
 * An element's attributes, and:
 *   key      tells it from its siblings, when they can come, go or change places
 *   onclick  and the like: listeners
 *   value    and checked: set only when they differ from the last drawing, so that typing survives
 *   vars     CSS variables, such as {"--count": 3}, since the page's policy forbids a style attribute
 *   mounted  a function that is given the element, once it is in the document
 * An attribute that is false, null or undefined is left out, but aria-* spells out true and false.
 * @typedef {Record<string, any>} Props
 */

/** @typedef {{tag: string, props: Props, children: View[]}} Description */
/** @typedef {Description | string | number | boolean | null | undefined | Views} View */
/** @typedef {{[index: number]: View, length: number, flat: Function}} Views */
/** @typedef {{node: Element | Text, props: Props}} Drawn */

const svg = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Element, Map<string, Drawn>>} */
const drawnIn = new WeakMap();

/**
 * Describes an element. Children that are booleans, null, undefined or "" draw nothing.
 * @param {string} tag
 * @param {Props | null} [props]
 * @param {...View} children
 * @returns {Description}
 */
export function h(tag, props, ...children) {
  return { tag, props: { ...props }, children };
}

/**
 * Makes an element's children match a view.
 * @param {Element} parent
 * @param {View} view
 */
export function draw(parent, view) {
  const wanted = flatten(view, "", new Map());
  const drawn = drawnIn.get(parent) ?? new Map();
  drawnIn.set(parent, drawn);
  for (const [key, { node }] of drawn) {
    if (!wanted.has(key)) {
      drawn.delete(key);
      node.remove();
    }
  }
  let next = parent.firstChild;
  for (const [key, child] of wanted) {
    const isNew = !drawn.has(key);
    const entry = drawn.get(key) ?? { node: create(parent, child), props: {} };
    drawn.set(key, entry);
    if (entry.node === next) next = entry.node.nextSibling;
    else parent.insertBefore(entry.node, next);
    if (typeof child === "string") {
      if (entry.node.nodeValue !== child) entry.node.nodeValue = child;
      continue;
    }
    if (entry.props === child.props) continue; // the very description that was drawn last time
    draw(entry.node, child.children); // first, since a select's value needs its options
    setProps(entry.node, entry.props, child.props);
    entry.props = child.props;
    if (isNew) child.props.mounted?.(entry.node);
  }
}

/**
 * Lists a view's children by key. One with no key of its own goes by its place.
 * @param {View} view
 * @param {string} place
 * @param {Map<string, Description | string>} found
 */
function flatten(view, place, found) {
  if (Array.isArray(view)) {
    for (const [i, child] of view.entries()) flatten(child, `${place}.${i}`, found);
  } else if (typeof view === "number" || (typeof view === "string" && view !== "")) {
    found.set(place, String(view));
  } else if (view && typeof view === "object" && "tag" in view) {
    const key = `${view.tag}:${view.props.key}`;
    found.set(view.props.key === undefined || found.has(key) ? place + key : key, view);
  }
  return found;
}

/**
 * @param {Element} parent
 * @param {Description | string} child
 */
function create(parent, child) {
  if (typeof child === "string") return document.createTextNode(child);
  if (child.tag === "svg" || parent.namespaceURI === svg) return document.createElementNS(svg, child.tag);
  return document.createElement(child.tag);
}

/**
 * @param {any} element
 * @param {Props} before
 * @param {Props} after
 */
function setProps(element, before, after) {
  for (const name in { ...before, ...after }) {
    const value = after[name];
    if (value === before[name] || name === "key" || name === "mounted") continue;
    if (name === "vars") setVars(element, before.vars ?? {}, value ?? {});
    else if (name.startsWith("on")) element[name] = value || null;
    else if (name === "value" || name === "checked") element[name] = value ?? "";
    else if (value === null || value === undefined || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
    else element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
  }
}

/**
 * @param {HTMLElement} element
 * @param {Props} before
 * @param {Props} after
 */
function setVars(element, before, after) {
  for (const name in { ...before, ...after }) {
    if (before[name] !== after[name]) element.style.setProperty(name, after[name] ?? "");
  }
}
