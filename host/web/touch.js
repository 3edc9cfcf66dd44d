// Taps, clicks and swipes on the screen. Only the firmware knows what lies at a pixel.
import { element } from "./page.js";

const LONG_PRESS_MS = 450;
const DRIFT = 10; // CSS pixels that a finger or a mouse may move in a tap
const RIGHT_BUTTON = 2;
const ROW = 9; // pixels of the game's screen in a row of a list, and so in a step of a swipe

const canvas = element("screen", HTMLCanvasElement);
const glass = element("glass", HTMLElement);

/** @param {boolean} taken Otherwise a finger on the screen scrolls the page. */
export function takeSwipes(taken) {
  glass.classList.toggle("takes-swipes", taken);
}

/** @param {(arrow: string, goesOn: boolean) => void} swipe As in bbox_web/page.py. */
function watchSwipes(swipe) {
  /** @type {{ x: number, y: number, axis?: "x" | "y" } | undefined} Where the last step ended. */
  let from;

  glass.addEventListener("pointerdown", (event) => {
    from = event.isPrimary && !event.button ? { x: event.clientX, y: event.clientY } : undefined;
  });
  glass.addEventListener("pointermove", ({ clientX, clientY, buttons }) => {
    if (!buttons) from = undefined;
    if (!from) return;
    const step = (ROW * canvas.getBoundingClientRect().width) / canvas.width;
    const moved = { x: clientX - from.x, y: clientY - from.y };
    const axis = from.axis ?? (Math.abs(moved.x) > Math.abs(moved.y) ? "x" : "y");
    const [back, on] = axis === "x" ? ["left", "right"] : ["up", "down"];
    for (let steps = Math.abs(moved[axis]) / step; steps >= 1; steps--) {
      swipe(moved[axis] > 0 ? back : on, Boolean(from.axis));
      from[axis] += Math.sign(moved[axis]) * step;
      from.axis = axis;
    }
  });
}

/** @param {(x: number, y: number, note: boolean, finger: boolean) => void} tap */
function watchTaps(tap) {
  /** @type {PointerEvent | undefined} The press that may yet become a tap or a long press. */
  let press;
  let timer = 0;

  function cancel() {
    clearTimeout(timer);
    press = undefined;
  }

  /** @param {boolean} note */
  function finish(note) {
    if (!press) return;
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const x = Math.floor(((press.clientX - left) * canvas.width) / width);
    const y = Math.floor(((press.clientY - top) * canvas.height) / height);
    const finger = press.pointerType !== "mouse";
    cancel();
    // The black frame counts as the nearest pixel, which makes the ports easier to hit.
    const within = (/** @type {number} */ at, /** @type {number} */ size) =>
      Math.max(0, Math.min(at, size - 1));
    tap(within(x, canvas.width), within(y, canvas.height), note, finger);
  }

  glass.addEventListener("pointerdown", (event) => {
    cancel();
    if (!event.isPrimary) return; // two fingers are zooming
    if (event.button !== 0 && event.button !== RIGHT_BUTTON) return;
    press = event;
    if (event.button === RIGHT_BUTTON || event.ctrlKey)
      finish(true); // Ctrl-click is a Mac's
    else timer = window.setTimeout(finish, LONG_PRESS_MS, true);
  });
  glass.addEventListener("pointermove", ({ clientX, clientY }) => {
    if (press && Math.hypot(clientX - press.clientX, clientY - press.clientY) > DRIFT) cancel();
  });
  glass.addEventListener("pointerup", () => finish(false));
  glass.addEventListener("pointercancel", cancel);
  glass.addEventListener("pointerleave", cancel);
  glass.addEventListener("contextmenu", (event) => event.preventDefault());
}

/**
 * @param {Parameters<typeof watchTaps>[0]} tap
 * @param {Parameters<typeof watchSwipes>[0]} swipe
 */
export function watchScreen(tap, swipe) {
  watchTaps(tap);
  watchSwipes(swipe);
}
