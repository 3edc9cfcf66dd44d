// The keyboard, with the keys of the desktop window.
import { isForCodeField } from "./codes.js";
import { inSight } from "./page.js";

/** @type {Record<string, string | undefined>} */
const SWITCHES = {
  arrowup: "up",
  arrowdown: "down",
  arrowleft: "left",
  arrowright: "right",
  enter: "a",
  a: "a",
  b: "b",
  " ": "note",
  escape: "menu",
  backspace: "quit",
  shift: "shift",
  j: "j",
  k: "k",
  g: "g",
  u: "undo",
  y: "redo",
  h: "hint",
};

/**
 * A key's name, in lower case. A Latin letter goes by its meaning, so that Dvorak and
 * AZERTY work. Any other alphabet goes by the Latin letter that is printed on the same key.
 * @param {KeyboardEvent} event
 */
function nameOf({ key = "", code }) {
  const otherAlphabet = /^[^ -~]+$/.test(key) && code.startsWith("Key");
  return (otherAlphabet ? code.slice("Key".length) : key).toLowerCase();
}

/**
 * Whether a key is the game's, and not the browser's or that of a control with the focus.
 * A control keeps the focus when it is scrolled out of sight, but it does not keep the keys.
 * @param {KeyboardEvent} event
 * @param {Element} screen
 */
function forGame({ target, key, ctrlKey, metaKey, altKey }, screen) {
  if (ctrlKey || metaKey || altKey || !inSight(screen)) return false;
  if (document.querySelector("dialog[open]")) return false;
  const controls = key === "Enter" || key === " " ? "select, button, a, summary" : "select";
  const control = target instanceof Element && target.closest(controls);
  return !(control && inSight(control));
}

/**
 * @param {import("./page.js").Work} work
 * @param {Element} screen Once it is scrolled out of sight, the keys scroll the page.
 * @param {() => void} readOut R calls this.
 */
export function watchKeyboard(work, screen, readOut) {
  /** @type {Map<string, string>} The switch of each key that is down, by the key's place. */
  const down = new Map();

  /** @param {string} code */
  function release(code) {
    const name = down.get(code);
    down.delete(code);
    if (name) work("keyboard", name, false);
  }

  document.addEventListener("keydown", (event) => {
    if (!forGame(event, screen) || isForCodeField(event)) return;
    if (nameOf(event) === "r" && !event.repeat) readOut();
    const name = SWITCHES[nameOf(event)];
    if (!name) return;
    event.preventDefault();
    if (event.repeat) return; // the firmware does its own repeating
    down.set(event.code, name);
    work("keyboard", name, true);
  });
  document.addEventListener("keyup", (event) => release(event.code));
  addEventListener("blur", () => [...down.keys()].forEach(release));
}
