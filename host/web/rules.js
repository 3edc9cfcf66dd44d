// The rules in brief, on the page, for someone whom a link has put straight into a game.
import { closeNotice, notify } from "./notice.js";
import { element, onClick } from "./page.js";
import { t } from "./words.js";

const rules = element("rules", HTMLElement);
const button = element("to-rules", HTMLButtonElement);

/** @param {boolean} shown */
function show(shown) {
  rules.hidden = !shown;
  button.ariaExpanded = String(shown);
  closeNotice();
  if (shown) rules.scrollIntoView({ block: "nearest" });
}

/** The offer takes neither the focus nor any of the handheld, so play can go on beside it. */
export function offerRules() {
  notify(t("New to Black Box?"), t("Read the rules"), () => show(true));
}

onClick(button, () => show(button.ariaExpanded !== "true"));
