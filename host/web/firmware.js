// Starts MicroPython with the compiled firmware on its filesystem, and keeps the app running.
import { loadMicroPython } from "./micropython.js";
import { element, fetchJson, fromBase64 } from "./page.js";

/**
 * The Page of bbox_web/page.py, which describes each method. Bytes cross as hexadecimal text.
 * @typedef {object} App
 * @property {import("./page.js").Work} work
 * @property {(x: number, y: number, note: boolean, finger: boolean) => void} tap
 * @property {(arrow: string, goesOn: boolean) => void} swipe
 * @property {(text: string) => boolean} open
 * @property {() => string} catch_up
 * @property {(still: boolean) => void} set_still
 * @property {(watched: boolean) => void} set_watched
 * @property {(inSight: boolean) => void} set_in_sight
 * @property {(hex: string) => void} load
 * @property {() => void} flush
 * @property {() => void} redraw
 * @property {() => boolean} is_first_visit
 * @property {() => string} link
 * @property {() => string} read_out
 * @property {() => string} save
 * @property {() => string} earlier_saves
 * @property {(hex: string) => string} inspect
 * @property {(save: string, wiring: string) => string} join_backup
 * @property {(hex: string) => string} split_backup
 */
const METHODS = [
  ...["work", "tap", "open", "catch_up", "set_still", "set_watched", "load", "flush"],
  ...["set_in_sight", "redraw", "swipe", "read_out"],
  ...["is_first_visit", "link", "save", "earlier_saves", "inspect", "join_backup", "split_backup"],
];

const glass = element("glass", HTMLElement);

/**
 * @param {object} host As in bbox_web/host.pyi.
 * @param {import("./page.js").Source} source The controls that the first prompts name.
 * @param {boolean} welcome Whether a new player starts with the first lesson.
 * @returns {Promise<App>}
 */
export async function boot(host, source, welcome) {
  const [python, files] = await Promise.all([loadMicroPython(), fetchJson("firmware.json")]);
  for (const [path, base64] of Object.entries(files)) {
    python.FS.mkdirTree(`/lib/${path.slice(0, path.lastIndexOf("/"))}`);
    python.FS.writeFile(`/lib/${path}`, fromBase64(base64));
  }
  python.runPython("from bbox_web.page import Page");
  const page = python.globals.get("Page")(host, source, welcome);
  // Each look-up of a method makes a proxy, which holds Python's heap until JavaScript collects it.
  const { run } = page;
  let timer = 0;
  let called = false;

  function keepRunning() {
    clearTimeout(timer);
    called = false;
    const wait = run();
    glass.ariaBusy = String(wait === 0);
    if (wait >= 0) timer = window.setTimeout(keepRunning, wait);
  }

  /** Any call may give the app something to do, so it runs as soon as the caller has finished. */
  function waking(/** @type {string} */ name) {
    const method = page[name];
    return (/** @type {unknown[]} */ ...given) => {
      if (!called) queueMicrotask(keepRunning);
      called = true;
      return method(...given);
    };
  }

  return /** @type {App} */ (Object.fromEntries(METHODS.map((name) => [name, waking(name)])));
}
