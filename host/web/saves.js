// Moving the save to and from a file, and going back to one that was replaced.
import { notify } from "./notice.js";
import { element, make, onClick, saveAs, toBytes, toHex } from "./page.js";
import { ask } from "./question.js";
import { t } from "./words.js";

/** @typedef {import("./firmware.js").App} App */

const LARGEST = 1 << 16; // well above what the firmware takes

/**
 * A sentence on what is wrong with a save, or else lines on what it holds.
 * @type {(app: App, hex: string) => {fault: string, holds: string[]}}
 */
export const inspect = (app, hex) => JSON.parse(app.inspect(hex));

/** @param {string} hex */
export const download = (hex, name = "bbox.save") => saveAs(name, [toBytes(hex)]);

/**
 * Has the player choose a file. Returns its start, or nothing if they cancel.
 * @returns {Promise<{name: string, hex: string} | undefined>}
 */
export async function chooseFile() {
  const chooser = element("save-file", HTMLInputElement);
  chooser.value = ""; // so that the same file can be chosen again
  await new Promise((resolve) => {
    chooser.onchange = chooser.oncancel = resolve;
    chooser.click();
  });
  const file = chooser.files?.[0];
  if (!file) return undefined;
  const start = file.slice(0, LARGEST);
  const data = await start.arrayBuffer().catch(() => new ArrayBuffer(0)); // a folder, perhaps
  return { name: file.name, hex: toHex(new Uint8Array(data)) };
}

/**
 * Asks, and then replaces the player's save with a sound one. Returns whether it did.
 * @type {(app: App, hex: string, heading: string) => Promise<boolean>}
 */
async function offer(app, hex, heading) {
  const text = t("Your present save will be kept under “Earlier saves”, below the game.");
  const compared = {
    [t("Your present save")]: inspect(app, app.save()).holds,
    [heading]: inspect(app, hex).holds,
  };
  const agreed = await ask(t("Replace your save?"), text, [t("Replace it")], compared);
  if (agreed) app.load(hex);
  return Boolean(agreed);
}

/** @param {App} app */
async function loadFile(app) {
  const file = await chooseFile();
  if (!file) return;
  const { name, hex } = file;
  const { fault } = inspect(app, hex);
  if (fault) {
    notify([t("Cannot load {name}.", { name }), fault, t("Your own save is unchanged.")].join(" "));
    return;
  }
  // Translators: The heading over what a file holds. {name} is the file's name.
  const heading = t("In {name}", { name });
  if (await offer(app, hex, heading)) notify(t("Loaded {name}.", { name }));
}

/** @param {App} app */
export function listEarlierSaves(app) {
  /** @type {string[]} */
  const saves = JSON.parse(app.earlier_saves());
  const rows = saves.flatMap((hex) => {
    const { fault, holds } = inspect(app, hex);
    const button = Object.assign(make("button", t("Go back to it")), { className: "tool" });
    onClick(button, async () => {
      if (await offer(app, hex, t("In the earlier save"))) notify(t("Loaded the earlier save."));
    });
    return fault ? [] : make("li", make("span", holds.join(". ")), button);
  });
  element("earlier-list", HTMLElement).replaceChildren(...rows);
  element("earlier", HTMLElement).hidden = rows.length === 0;
}

/** @param {App} app */
export function startSaves(app) {
  onClick(element("download", HTMLButtonElement), () => download(app.save()));
  onClick(element("load", HTMLButtonElement), () => loadFile(app));
  listEarlierSaves(app);
}
