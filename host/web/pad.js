// The buttons on the page, for fingers, a mouse or a screen reader.

const buttons = [...document.querySelectorAll("button")].filter((button) => button.dataset.switch);

/**
 * A button goes down with the key or the gamepad's button that does its job.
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
      if (event.detail) return; // a pointer's, which has been seen to
      set(true);
      set(false);
    });
    // Neither take the focus from the screen, nor open a menu on a long press.
    button.addEventListener("mousedown", (event) => event.preventDefault());
    button.addEventListener("contextmenu", (event) => event.preventDefault());
  }
}
