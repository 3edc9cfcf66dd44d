// Starts MicroPython, with the compiled firmware on its filesystem.
import { loadMicroPython } from "./micropython.js";

/**
 * The Page of bbox_web/page.py.
 * @typedef {object} App
 * @property {() => number} run
 * @property {import("./page.js").Work} work
 * @property {() => string} link
 * @property {(text: string, again: boolean) => "unknown" | "opened" | "replaced"} open
 * @property {() => void} flush
 * @property {() => boolean} catch_up
 * @property {() => string} save
 * @property {(hex: string) => string} load
 */

/**
 * @param {object} host As in bbox_web/host.pyi.
 * @param {import("./page.js").Source} source The controls that the first prompts name.
 * @param {boolean} welcome
 * @returns {Promise<App>}
 */
export async function boot(host, source, welcome) {
  const [python, files] = await Promise.all([
    loadMicroPython(),
    fetch("firmware.json").then((response) => response.json()),
  ]);
  for (const [path, base64] of Object.entries(files)) {
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    python.FS.mkdirTree(`/lib/${path.slice(0, path.lastIndexOf("/"))}`);
    python.FS.writeFile(`/lib/${path}`, bytes);
  }
  python.runPython("from bbox_web.page import Page");
  // Each look-up of a method makes a proxy, which holds Python's heap until JavaScript collects it.
  const page = python.globals.get("Page")(host, source, welcome);
  const { run, work, link, open, flush, catch_up, save, load } = page;
  return { run, work, link, open, flush, catch_up, save, load };
}
