// The puzzle in the address: a code, or a built-in puzzle's name.
import { notify } from "./notice.js";

const LONGEST = 200; // several times the longest code
const MOST_SHOWN = 40;

/** What follows the #, with its escapes undone. */
export const addressed = () =>
  new URLSearchParams(`text=${location.hash.slice(1).replaceAll("&", "%26")}`).get("text")?.trim();

/** @param {import("./firmware.js").App} app */
export function openLink(app) {
  const text = addressed();
  if (!text) return;
  const again = history.state?.opened === text; // a reload, or the Back button
  history.replaceState({ opened: text }, "");
  const outcome = text.length > LONGEST ? "unknown" : app.open(text, again);
  if (outcome === "unknown") {
    const shown = text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}…` : text;
    notify(`No puzzle has the code or name “${shown}”. Check that the link is whole.`);
  } else if (outcome === "replaced") {
    notify("This puzzle has taken the place of the one that was in progress.");
  }
}

/** Once the player has moved on, a reload must not go back to the puzzle. */
export function forgetLink() {
  if (history.state) history.replaceState(null, "", location.pathname + location.search);
}

/** @param {import("./firmware.js").App} app */
export async function copyLink(app) {
  const link = new URL(`#${app.link()}`, location.origin + location.pathname).href;
  try {
    await navigator.clipboard.writeText(link);
    notify(`Copied: ${link}`);
  } catch {
    notify(`The browser would not copy it. The link is ${link}`);
  }
}
