// Starts MicroPython with the compiled firmware on its filesystem, and keeps the app running.
import { fetchBundle } from "./bundle.js";
import { browsersLanguage, speak } from "./language.js";
import { loadMicroPython } from "./micropython.js";
import { element } from "./page.js";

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
 * @property {() => void} translate_views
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
  ...["set_in_sight", "redraw", "swipe", "read_out", "translate_views"],
  ...["is_first_visit", "link", "save", "earlier_saves", "inspect", "join_backup", "split_backup"],
];

const glass = element("glass", HTMLElement);

/**
 * @param {object} host As in bbox_web/host.pyi, but for what this adds for languages.
 * @param {import("./page.js").Source} source The controls that the first prompts name.
 * @param {boolean} welcome Whether a new player starts with the first lesson.
 * @param {() => void} translated This is called after each change of language.
 * @returns {Promise<App>}
 */
export async function boot(host, source, welcome, translated) {
  const usual = browsersLanguage();
  speak(usual); // the page need not wait for the firmware, which alone can read the save's choice
  const [python, firmware] = await Promise.all([loadMicroPython(), fetchBundle("firmware.bin")]);

  /** @param {Map<string, Uint8Array>} files */
  function write(files) {
    for (const [path, data] of files) {
      python.FS.mkdirTree(`/lib/${path.slice(0, path.lastIndexOf("/"))}`);
      python.FS.writeFile(`/lib/${path}`, data);
    }
  }

  /** @param {string} code */
  async function changeLanguage(code) {
    write(await speak(code));
    app.translate_views();
    translated();
  }

  const wholeHost = { ...host, language: usual, speak: changeLanguage };
  write(firmware);
  python.runPython("from bbox_web.page import Page, first_language");
  write(await speak(python.globals.get("first_language")(wholeHost)));
  const page = python.globals.get("Page")(wholeHost, source, welcome);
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

  const app = /** @type {App} */ (Object.fromEntries(METHODS.map((name) => [name, waking(name)])));
  return app;
}
