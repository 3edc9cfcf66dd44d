// Typing a code in the field that goes with ENTER A CODE, and pasting one on any screen.
import { openPuzzle, shortened, unescaped } from "./links.js";
import { dismiss, notify } from "./notice.js";
import { element, inSight } from "./page.js";
import { t } from "./words.js";

const form = element("code-form", HTMLFormElement);
const field = element("code", HTMLInputElement);
const glass = element("glass", HTMLElement);

/** @param {boolean} shown Whether the game's screen asks for a code. */
export function showCodeField(shown) {
  if (form.hidden !== shown) return;
  if (form.contains(document.activeElement)) glass.focus({ preventScroll: true });
  form.hidden = !shown;
  field.value = "";
}

/**
 * Whether a key is the field's, and not the game's. A letter or a digit takes the focus there.
 * Esc is always the game's.
 * @param {KeyboardEvent} event
 */
export function isForCodeField({ key = "" }) {
  if (form.hidden || key === "Escape") return false;
  if (/^[\p{L}\p{N}#]$/u.test(key)) field.focus();
  return document.activeElement === field;
}

/**
 * The parts of a text that might name a puzzle, likeliest first, each without its punctuation.
 * Single words are not tried, because half of a mistyped code can be the code of another puzzle.
 * @param {string} text
 */
function candidates(text) {
  const inLinks = [...text.matchAll(/#(\S+)/g)].map((match) => unescaped(match[1]));
  const inSharedLine = text.match(/BBOX (daily \d+)/i)?.slice(1) ?? [];
  const afterLabel = text.split(/:|--code/).slice(-1);
  return [...inLinks, ...inSharedLine, ...afterLabel].map((part) =>
    part.normalize("NFKC").replace(/[^\p{L}\p{N}-]/gu, ""),
  );
}

/**
 * @param {import("./firmware.js").App} app
 * @param {string} text
 */
function play(app, text) {
  dismiss();
  if (!text) notify(t("Type or paste a code, a puzzle’s name or a link first."));
  else if (!candidates(text).some((part) => openPuzzle(app, part))) {
    const code = shortened(text);
    notify(t("No puzzle has the code or name “{code}”. Check each character.", { code }));
  }
}

/** @param {import("./firmware.js").App} app */
export function watchCodes(app) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    play(app, field.value.trim());
  });
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text").trim();
    if (!text || event.target === field) return;
    if (inSight(glass) && !document.querySelector("dialog[open]")) play(app, text);
  });
}
