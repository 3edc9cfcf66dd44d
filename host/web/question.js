// A question that the page asks before it replaces something. It only ever shows text.
import { element, make } from "./page.js";
import { t } from "./words.js";

const dialog = element("question", HTMLDialogElement);

/**
 * Returns the button that was chosen, or "" for Cancel.
 * @param {string} title
 * @param {string} text
 * @param {string[]} buttons
 * @param {Record<string, string[]>} compared Lists to show side by side, under their headings.
 * @param {boolean} inEnglish
 * @returns {Promise<string>}
 */
export function ask(title, text, buttons, compared = {}, inEnglish = false) {
  if (dialog.open) return Promise.resolve(""); // one answer must not settle two questions
  dialog.lang = inEnglish ? "en" : document.documentElement.lang;
  element("question-cancel", HTMLElement).textContent = inEnglish ? "Cancel" : t("Cancel");
  const columns = Object.entries(compared).map(([heading, lines]) =>
    make("div", make("b", heading), make("ul", ...lines.map((line) => make("li", line)))),
  );
  const choices = buttons.map((label) =>
    Object.assign(make("button", label), { value: label, className: "tool main" }),
  );
  element("question-title", HTMLElement).textContent = title;
  element("question-text", HTMLElement).textContent = text;
  element("question-compared", HTMLElement).replaceChildren(...columns);
  element("question-choices", HTMLElement).replaceChildren(...choices);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true });
  });
}

/**
 * For the installer, which is part of the guide.
 * @type {(title: string, text: string, buttons: string[]) => Promise<string>}
 */
export const askInEnglish = (title, text, buttons) => ask(title, text, buttons, {}, true);
