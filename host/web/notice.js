// The page's own messages, which have a place of their own under the handheld. They are only text.
import { element, inSight, onClick } from "./page.js";

const notice = element("notice", HTMLElement);
const play = element("play", HTMLElement);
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
  if (inSight(play)) notice.scrollIntoView({ block: "nearest" }); // but leave a reader of the guide be
}

export function closeNotice() {
  notice.hidden = true;
}

/** @param {string} text Closes the notice, if it still says this. */
export function withdraw(text) {
  if (words.textContent === text) closeNotice();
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
