// Gamepads. They have no events for their buttons, so they are polled while one is connected.

/** Each switch's button in the standard layout. */
const BUTTONS = {
  ...{ a: 0, b: 1, undo: 2, hint: 3, j: 4, k: 5, menu: 9 },
  ...{ up: 12, down: 13, left: 14, right: 15 },
};
// A stick must come further back than it went, or it would chatter at the edge.
const PUSHED = 0.6;
const RETURNED = 0.4;

/**
 * @param {Gamepad} pad
 * @param {Set<string>} held The switches that were down.
 */
function pressed({ buttons, axes: [x = 0, y = 0] }, held) {
  const names = Object.entries(BUTTONS).flatMap(([name, n]) => (buttons[n]?.pressed ? [name] : []));
  const way = Math.abs(x) > Math.abs(y) ? (x < 0 ? "left" : "right") : y < 0 ? "up" : "down";
  return Math.hypot(x, y) > (held.has(way) ? RETURNED : PUSHED) ? [...names, way] : names;
}

/** @param {import("./page.js").Work} work */
export function watchGamepads(work) {
  /** @type {Set<string>} */
  let held = new Set();
  let frame = 0;

  function poll() {
    cancelAnimationFrame(frame);
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const now = new Set(pads.flatMap((pad) => pressed(pad, held)));
    for (const name of held) if (!now.has(name)) work("gamepad", name, false);
    for (const name of now) if (!held.has(name)) work("gamepad", name, true);
    held = now;
    if (pads.length) frame = requestAnimationFrame(poll);
  }

  addEventListener("gamepadconnected", poll);
  if ("getGamepads" in navigator) poll(); // one may have come while the firmware was loading
}
