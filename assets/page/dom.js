// Describes elements, and brings the document in line with them. What stays keeps its element.

/**
 * @typedef {Record<string, string | number | boolean | null | undefined | Function>} Attributes
 * @typedef {{tag: string, key: string, attributes: Attributes, children: (Part | string)[]}} Part
 * @typedef {Part | string | false | null | undefined} Child
 */

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, {key: string, part: Part | string}>} */
const shown = new WeakMap();

/**
 * Describes an element, such as "button.tile". A string among its children is only ever text.
 * A function among its attributes is a handler, and `key` tells it from its siblings.
 * @param {string} selector
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 * @returns {Part}
 */
export function part(selector, { key = "", ...attributes } = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  attributes.class = [...classes, attributes.class].filter(Boolean).join(" ") || null;
  return { tag, key: `${selector} ${key}`, attributes, children: present(children.flat()) };
}

/**
 * Makes these the children of an element. It leaves alone any that it did not put there.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function patch(parent, children) {
  const wanted = byKey(present(children));
  /** @type {Map<string, Node>} */
  const kept = new Map();
  for (const node of [...parent.childNodes]) {
    const key = shown.get(node)?.key;
    if (key && wanted.has(key)) kept.set(key, node);
    else if (key) node.remove();
  }
  let next = parent.firstChild;
  for (const [key, child] of wanted) {
    const node = kept.get(key) ?? create(child, parent);
    update(node, key, child);
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * Adds an element that no later patch touches. Whoever adds it removes it.
 * @param {Element} parent
 * @param {Part} child
 */
export function addLoose(parent, child) {
  const element = /** @type {Element} */ (create(child, parent));
  update(element, "", child);
  return parent.appendChild(element);
}

/** @param {string} selector */
export function find(selector) {
  return /** @type {HTMLElement | null} */ (document.querySelector(selector));
}

/** @param {Child[]} children */
function present(children) {
  return /** @type {(Part | string)[]} */ (children.filter(Boolean));
}

/** @param {(Part | string)[]} children */
function byKey(children) {
  /** @type {Map<string, Part | string>} */
  const keyed = new Map();
  for (const child of children) {
    let key = typeof child === "string" ? "text" : child.key;
    while (keyed.has(key)) key += "+";
    keyed.set(key, child);
  }
  return keyed;
}

/**
 * @param {Part | string} child
 * @param {Element} parent
 */
function create(child, parent) {
  if (typeof child === "string") return document.createTextNode("");
  const isDrawn = child.tag === "svg" || parent.namespaceURI === SVG;
  return isDrawn ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
}

/**
 * @param {Node} node
 * @param {string} key
 * @param {Part | string} child
 */
function update(node, key, child) {
  const before = shown.get(node)?.part;
  shown.set(node, { key, part: child });
  if (child === before) return;
  if (typeof child === "string") {
    node.nodeValue = child;
    return;
  }
  const element = /** @type {HTMLElement} */ (node);
  const old = typeof before === "object" ? before.attributes : {};
  for (const name of Object.keys({ ...old, ...child.attributes })) {
    if (child.attributes[name] !== old[name]) setAttribute(element, name, child.attributes[name]);
  }
  patch(element, child.children);
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {Attributes[string]} value
 */
function setAttribute(element, name, value) {
  if (name.startsWith("on")) Object.assign(element, { [name]: value });
  else if (name === "style")
    element.style.cssText = `${value ?? ""}`; // The policy bars the attribute.
  else if (value === false || value === null || value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, `${value}`);
}
