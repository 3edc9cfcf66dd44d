// The page's own messages. They are only ever text.
import { element } from "./page.js";

const notice = element("notice", HTMLElement);
const words = element("notice-text", HTMLElement);
const button = element("notice-action", HTMLButtonElement);

/**
 * It stays until it is closed, or the game is played.
 * @param {string} text
 * @param {string} [label] Of a button beside it.
 * @param {() => void} [action] What that does.
 */
export function notify(text, label = "", action = undefined) {
  words.textContent = text;
  button.textContent = label;
  button.hidden = !action;
  button.onclick = action ?? null;
  notice.hidden = false;
}

export function dismiss() {
  notice.hidden = true;
}

element("notice-close", HTMLButtonElement).addEventListener("click", dismiss);
