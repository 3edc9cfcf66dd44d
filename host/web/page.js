// What the other modules share.

/** @typedef {"keyboard" | "pad" | "gamepad"} Source */
/** @typedef {(source: Source, name: string, down: boolean) => void} Work A switch has moved. */

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${id}`);
  return found;
}

/**
 * A new element. A string among its children stays text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {(Node | string)[]} children
 */
export function make(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** @param {Element} element */
export function inSight(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/**
 * @param {HTMLButtonElement} button
 * @param {() => void} action
 */
export function onClick(button, action) {
  button.addEventListener("click", (event) => {
    // After a click with the mouse, Enter is for the game, and not for this button again.
    if (event.detail) button.blur();
    action();
  });
}

/** @param {string} path Of a JSON file that is for a handheld, and so must not be an old copy. */
export async function fetchLatest(path) {
  const json = await fetch(path, { cache: "no-cache" })
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);
  if (!json) throw new Error(`${path} did not download. Check that you are online`);
  return json;
}

/**
 * Puts a file among the player's downloads.
 * @param {string} name
 * @param {BlobPart[]} parts
 */
export function saveAs(name, parts) {
  const link = make("a");
  link.href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
  link.download = name;
  link.click();
}

/** @param {string} base64 */
export const fromBase64 = (base64) =>
  Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));

/** @param {string} hex */
export const toBytes = (hex) =>
  Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));

/** @param {Uint8Array} bytes */
export const toHex = (bytes) =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
