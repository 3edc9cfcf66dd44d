// The browser's storage, where the save is kept.
import { notify } from "./notice.js";
import { element } from "./page.js";
import { t } from "./words.js";

const SUGGESTED = "bbox-download-suggested";

const refused = element("unsaved", HTMLElement);
const mayBeErased = element("may-be-erased", HTMLElement);
let asked = false;

/** The Shelf of bbox_web/host.pyi. It catches exceptions, which could not cross into Python. */
export const shelf = {
  /** @param {string} name */
  get(name) {
    try {
      return localStorage.getItem(name);
    } catch {
      refused.hidden = false;
      return null;
    }
  },

  /**
   * @param {string} name
   * @param {string | null} text
   */
  set(name, text) {
    try {
      if (text === null) localStorage.removeItem(name);
      else localStorage.setItem(name, text);
      refused.hidden = true;
      return true;
    } catch {
      refused.hidden = false;
      return false;
    }
  },
};

/**
 * Asks the browser never to erase the save by itself, as Safari does after a week with no visit.
 * It asks once in a visit at most, because Firefox passes the question on to the player.
 * Returns whether the browser has just refused, which a line below the game then says.
 */
export async function askToKeep() {
  if (asked) return false;
  asked = true;
  const granted = await navigator.storage?.persist?.().catch(() => false);
  mayBeErased.hidden = Boolean(granted);
  return !granted;
}

/**
 * Shows a notice, unless this browser has had it before.
 * @param {() => void} download
 */
export function suggestDownload(download) {
  if (!shelf.get(SUGGESTED) && shelf.set(SUGGESTED, "yes")) {
    notify(t("This browser may erase your save if you stay away."), t("Download it"), download);
  }
}
