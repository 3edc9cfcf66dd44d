// The browser's storage, where the save is kept.
import { notify } from "./notice.js";
import { element } from "./page.js";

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
 * @param {() => void} download Suggested if the browser refuses: by a notice the first time, and
 *   afterwards only by a line below the game.
 */
export async function askToKeep(download) {
  if (asked) return;
  asked = true;
  if (await navigator.storage?.persist?.().catch(() => false)) return;
  mayBeErased.hidden = false;
  if (!shelf.get(SUGGESTED) && shelf.set(SUGGESTED, "yes")) {
    notify("This browser may erase your save if you stay away.", "Download it", download);
  }
}
