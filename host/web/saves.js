// The save: in the browser's storage, and as a file.
import { notify } from "./notice.js";
import { element, toBytes, toHex } from "./page.js";

const LARGEST = 1 << 16; // well above what the firmware takes
const warning = element("unsaved", HTMLElement);

/** The Shelf of bbox_web/host.pyi. An exception could not cross into Python. */
export const shelf = {
  /** @param {string} name */
  get(name) {
    try {
      return localStorage.getItem(name);
    } catch {
      warning.hidden = false;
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
      warning.hidden = true;
      return true;
    } catch {
      warning.hidden = false;
      return false;
    }
  },
};

/** @param {import("./firmware.js").App} app */
export function downloadSave(app) {
  const link = document.createElement("a");
  const file = new Blob([toBytes(app.save())], { type: "application/octet-stream" });
  link.href = URL.createObjectURL(file);
  link.download = "bbox.save";
  link.click();
}

/**
 * @param {import("./firmware.js").App} app
 * @param {HTMLInputElement} chooser
 * @param {() => void} run Lets the app draw.
 */
export async function loadSave(app, chooser, run) {
  const file = chooser.files?.[0];
  if (!file) return;
  const start = file.slice(0, LARGEST);
  const data = await start.arrayBuffer().catch(() => null);
  chooser.value = ""; // so that the same file can be chosen again

  /** @param {string} hex */
  function load(hex) {
    app.catch_up();
    const before = app.save();
    const fault = app.load(hex);
    run();
    return { before, fault };
  }

  const { before, fault } = data
    ? load(toHex(new Uint8Array(data)))
    : { before: "", fault: "unreadable" };
  if (fault) {
    notify(`Cannot load ${file.name}: as a save, it is ${fault}. Your own save is unchanged.`);
  } else {
    notify(`Loaded ${file.name}, in place of your save.`, "Undo", () => {
      load(before);
      notify("Your own save is back.");
    });
  }
}
