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

/** @param {string} path Of one of the site's own files. */
export async function fetchJson(path) {
  const response = await fetch(path).catch(() => null);
  if (!response?.ok) throw new Error(`${path} did not download. Check that you are online`);
  return response.json();
}

/** @param {string} hex */
export const toBytes = (hex) =>
  Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));

/** @param {Uint8Array} bytes */
export const toHex = (bytes) =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
