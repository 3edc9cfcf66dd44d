// The keyboard, with the keys of the desktop window.

/** @type {Record<string, string | undefined>} */
const SWITCHES = {
  arrowup: "up",
  arrowdown: "down",
  arrowleft: "left",
  arrowright: "right",
  enter: "a",
  a: "a",
  " ": "note",
  escape: "menu",
  backspace: "quit",
  shift: "shift",
  j: "j",
  k: "k",
  g: "g",
  u: "undo",
  h: "hint",
};

/**
 * Whether a key is the game's, and not the browser's or that of a control with the focus.
 * @param {KeyboardEvent} event
 * @param {Element} screen
 */
function forGame({ target, key, ctrlKey, metaKey, altKey }, screen) {
  const { top, bottom } = screen.getBoundingClientRect();
  if (ctrlKey || metaKey || altKey || bottom < 0 || top > innerHeight) return false;
  const pressing = key === "Enter" || key === " ";
  return !(target instanceof Element && target.closest(pressing ? "button, #guide" : "#guide"));
}

/**
 * @param {import("./page.js").Work} work
 * @param {Element} screen Once it is scrolled out of sight, the keys scroll the page.
 */
export function watchKeyboard(work, screen) {
  /** @type {Map<string, string>} The switch of each key that is down, by the key's place. */
  const down = new Map();

  /** @param {string} code */
  function release(code) {
    const name = down.get(code);
    down.delete(code);
    if (name) work("keyboard", name, false);
  }

  document.addEventListener("keydown", (event) => {
    const name = SWITCHES[event.key.toLowerCase()];
    if (!name || !forGame(event, screen)) return;
    event.preventDefault();
    if (event.repeat) return; // the firmware does its own repeating
    down.set(event.code, name);
    work("keyboard", name, true);
  });
  document.addEventListener("keyup", (event) => release(event.code));
  addEventListener("blur", () => [...down.keys()].forEach(release));
}
