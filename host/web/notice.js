// The page's own messages, at the foot of the window. They are only ever text.
import { element, onClick } from "./page.js";

const notice = element("notice", HTMLElement);
const words = element("notice-text", HTMLElement);
const button = element("notice-action", HTMLButtonElement);
let buttonAction = () => {};

/**
 * Shows a message until it is closed. One with no button also goes when the game is played.
 * @param {string} text
 * @param {string} [label] Of a button beside it.
 * @param {() => void} [action] What that does.
 */
export function notify(text, label = "", action = () => {}) {
  words.textContent = text;
  button.textContent = label;
  button.hidden = !label;
  buttonAction = action;
  notice.hidden = false;
}

export function closeNotice() {
  notice.hidden = true;
}

/** The game has been played. */
export function dismiss() {
  if (button.hidden) closeNotice();
}

onClick(element("notice-close", HTMLButtonElement), closeNotice);
onClick(button, () => {
  closeNotice();
  buttonAction();
});
