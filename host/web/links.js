// Sharing: the puzzle in the address, a link to the one on the screen, and the daily box's result.
import { dismiss, notify } from "./notice.js";
import { t } from "./words.js";

/** @typedef {import("./firmware.js").App} App */

const LONGEST = 200; // several times the longest code
const MOST_SHOWN = 40;

/** @param {string} text Part of an address. */
export const unescaped = (text) =>
  new URLSearchParams(`text=${text.replaceAll("&", "%26")}`).get("text")?.trim() ?? "";

/** What follows the #: a code, a puzzle's name, or "daily". */
export const addressed = () => unescaped(location.hash.slice(1));

/** @param {string} text As much of it as a notice has room for. */
export const shortened = (text) =>
  text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}…` : text;

/**
 * Plays the puzzle of a code or a name, and puts that in the address. Returns whether there is one.
 * @param {App} app
 * @param {string} text
 */
export function openPuzzle(app, text) {
  const found = text.length <= LONGEST && app.open(text);
  if (found) history.replaceState("opened", "", `#${encodeURIComponent(text)}`);
  return found;
}

/** @param {App} app */
export function openLink(app) {
  const text = addressed();
  if (!text) return;
  dismiss(); // it may be about the link before this one
  if (openPuzzle(app, text)) return;
  history.replaceState(null, ""); // the address stays, so that the player can correct it
  const code = shortened(text);
  notify(t("No puzzle has the code or name “{code}”. Check that the link is whole.", { code }));
}

/** Once the player has moved on, a reload must not go back to the puzzle. */
export function forgetLink() {
  if (history.state) history.replaceState(null, "", location.pathname + location.search);
}

/** @param {string} puzzle */
const addressOf = (puzzle) => new URL(`#${puzzle}`, location.origin + location.pathname).href;

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    notify(t("Copied: {text}", { text }));
  } catch {
    notify(t("The browser would not copy this for you: {text}", { text }));
  }
}

/** @param {App} app */
export function copyLink(app) {
  const puzzle = app.link();
  if (puzzle) copy(addressOf(puzzle));
  else notify(t("There is no link yet. A sandbox needs an atom, and a puzzle one answer."));
}

/**
 * Opens a phone's own sheet for sharing. Elsewhere it copies the result.
 * @param {string} result
 * @param {number} box
 */
export async function shareResult(result, box) {
  const text = `${result} ${addressOf(`daily-${box}`)}`;
  if (!("share" in navigator) || !matchMedia("(pointer: coarse)").matches) return copy(text);
  try {
    await navigator.share({ text });
  } catch (error) {
    const cancelled = error instanceof DOMException && error.name === "AbortError";
    if (!cancelled) await copy(text);
  }
}
