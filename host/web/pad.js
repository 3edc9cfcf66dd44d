// The buttons on the page, for fingers, a mouse or a screen reader.

const buttons = [...document.querySelectorAll("button")].filter((button) => button.dataset.switch);

/**
 * Shows a button as pressed, also when a key or a gamepad does its job.
 * @param {string} name
 * @param {boolean} down
 */
export function showPress(name, down) {
  const own = name === "note" ? "b" : name;
  buttons.find((button) => button.dataset.switch === own)?.classList.toggle("down", down);
}

/** @param {import("./page.js").Work} work */
export function watchPad(work) {
  for (const button of buttons) {
    /** @param {boolean} down */
    const set = (down) => work("pad", button.dataset.switch ?? "", down);
    button.addEventListener("pointerdown", (event) => {
      if (event.button) return;
      button.setPointerCapture(event.pointerId);
      set(true);
    });
    button.addEventListener("pointerup", () => set(false));
    button.addEventListener("pointercancel", () => set(false));
    button.addEventListener("click", (event) => {
      if (event.detail) return; // only a key or a screen reader clicks with no pointer events
      set(true);
      set(false);
    });
    // A button must not take the focus, and a long press must not open the browser's menu.
    button.addEventListener("mousedown", (event) => event.preventDefault());
    button.addEventListener("contextmenu", (event) => event.preventDefault());
  }
}
