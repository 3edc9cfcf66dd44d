// Copies a save between a board, a file and the page. The board's part is firmware/tools/saves.py.
import { make } from "./page.js";
import { ask } from "./question.js";
import { inPieces } from "./repl.js";
import { chooseFile, download, inspect } from "./saves.js";
import { later, t } from "./words.js";

/** @typedef {import("./firmware.js").App} App */
/** @typedef {import("./usb.js").Board} Board */
/** @typedef {{save?: string, wiring?: string}} Files In hexadecimal, by their names in saves.py. */

// Translators: The handheld's save.
const TO_PAGE = later("Copy the handheld’s to this page");
// Translators: This page's save.
const TO_BOARD = later("Copy this page’s to the handheld");
const BACK_UP = later("Back up to a file");
const RESTORE = later("Restore from a file…");
const GO_BACK = later("Go back to an earlier save…");
const WIRING_TOO = later("Replace the wiring too");
const UNCHANGED = later("Nothing was changed.");
const KEEPS = later("The handheld keeps its present save under another name.");
const OTHER_WIRING = later(
  "This backup has a learnt wiring that the handheld does not. If it is another handheld’s, " +
    "the buttons may not work, and the buzzer’s pin may be a button’s.",
);
const NO_ROOM = /^OSError\D*28\b/;

/**
 * Returns what the board says that it has kept.
 * @type {(board: Board, name: string, hex: string) => Promise<string>}
 */
async function store({ repl }, name, hex) {
  for (const piece of inPieces(hex)) await repl.run(`receive("${piece}")`);
  try {
    return (await repl.run(`restore("${name}")`)).trim();
  } catch (error) {
    if (!(error instanceof Error && NO_ROOM.test(error.message))) throw error;
    const cause = `it has no room for that ${name}, so it keeps its own`;
    throw new Error(`${cause}. Remove some of its other files`, { cause: error });
  }
}

/**
 * The line that names a wiring's pins, or "" if it is no wiring.
 * @type {(app: App, wiring?: string) => string}
 */
const nameWiring = (app, wiring = "") => inspect(app, app.join_backup("", wiring)).holds[1] ?? "";

/** @type {(app: App, files: Files) => string[]} */
function describe(app, { save, wiring }) {
  if (!save) return [t("No save yet"), nameWiring(app, wiring)].filter(Boolean);
  const { fault, holds } = inspect(app, save);
  return [fault, ...holds, nameWiring(app, wiring)].filter(Boolean);
}

/**
 * Asks, and then puts a backup or a save on the board. Its wiring goes only if that is chosen.
 * @type {(app: App, board: Board, own: Files, name: string, hex: string) => Promise<string>}
 */
async function restore(app, board, own, name, hex) {
  const { fault, holds } = inspect(app, hex);
  if (fault) return [t("Cannot restore {name}.", { name }), fault, t(UNCHANGED)].join(" ");
  /** @type {Files} */
  const { save = "", wiring = "" } = JSON.parse(app.split_backup(hex));
  const differs = wiring && nameWiring(app, wiring) !== nameWiring(app, own.wiring);
  const choice = await ask(
    t("Replace the handheld’s save?"),
    differs ? [t(KEEPS), t(OTHER_WIRING)].join(" ") : t(KEEPS),
    differs ? [t("Replace only the save"), t(WIRING_TOO)] : [t("Replace it")],
    { [t("On the handheld")]: describe(app, own), [t("In {name}", { name })]: holds },
  );
  if (!choice) return t(UNCHANGED);
  const report = [t("Restored {name}.", { name }), await store(board, "save", save)];
  if (choice === t(WIRING_TOO)) report.push(await store(board, "wiring", wiring));
  return report.filter(Boolean).join("\n");
}

/**
 * Offers the saves that are set aside on the board, such as save.1.
 * @type {(app: App, board: Board, own: Files, names: string[]) => Promise<string>}
 */
async function goBack(app, board, own, names) {
  /** @type {Record<string, string>} */
  const saves = JSON.parse(await board.repl.run(`backup(${JSON.stringify(names)})`));
  /** @type {Map<string, string>} Each one's name, by the words on its button. */
  const offered = new Map();
  const unusable = [];
  for (const name of names) {
    const { fault, holds } = inspect(app, saves[name]);
    if (fault) unusable.push(`${name}: ${fault}`);
    else offered.set(`${name} – ${holds.join(". ")}`, name);
  }
  const text = t("The handheld sets its save aside whenever that is replaced or erased.");
  /** @type {Record<string, string[]>} */
  const lists = unusable.length ? { [t("These cannot be restored")]: unusable } : {};
  const name = offered.get(await ask(t("Which earlier save?"), text, [...offered.keys()], lists));
  return name ? restore(app, board, own, name, saves[name]) : t(UNCHANGED);
}

/** @type {(app: App, own: Files) => string} */
function backUp(app, { save = "", wiring = "" }) {
  const isWhole = !save || !inspect(app, save).fault;
  const backup = isWhole ? app.join_backup(save, wiring) : save;
  download(backup, "bbox-handheld.save");
  if (!isWhole) return t("The save is among your downloads as it is, but BBOX cannot restore it.");
  const leftOut = nameWiring(app, wiring) && !JSON.parse(app.split_backup(backup)).wiring;
  const done = t("The backup is among your downloads.");
  const why = t("The save is so large that the learnt wiring is left out.");
  return leftOut ? `${done} ${why}` : done;
}

/**
 * Shows what the page and the board each hold, and asks what to do. Returns what to tell the player.
 * @param {App} app
 * @param {Board} board
 */
async function chooseAndCopy(app, board) {
  /** @type {Files} */
  const own = JSON.parse(await board.repl.run(`${board.tools.saves}\nbackup()`));
  /** @type {string[]} */
  const earlier = JSON.parse(await board.repl.run("list_earlier()"));
  const { save = "" } = own;
  const choices = [
    ...(save && !inspect(app, save).fault ? [t(TO_PAGE)] : []),
    t(TO_BOARD),
    ...(save || nameWiring(app, own.wiring) ? [t(BACK_UP)] : []),
    t(RESTORE),
    ...(earlier.length ? [t(GO_BACK)] : []),
  ];
  const text = t(
    "A copy replaces the whole of the other save. That one is kept, under another name.",
  );
  const compared = {
    [t("On the handheld")]: describe(app, own),
    [t("On this page")]: inspect(app, app.save()).holds,
  };
  switch (await ask(t("Which way?"), text, choices, compared)) {
    case t(TO_PAGE):
      app.load(save);
      return t("This page now has the handheld’s save. Its own is under “Earlier saves”.");
    case t(TO_BOARD): {
      const kept = await store(board, "save", app.save());
      return [t("The handheld now has this page’s save."), kept].join("\n");
    }
    case t(BACK_UP):
      return backUp(app, own);
    case t(RESTORE): {
      const file = await chooseFile();
      return file ? restore(app, board, own, file.name, file.hex) : t(UNCHANGED);
    }
    case t(GO_BACK):
      return goBack(app, board, own, earlier);
    default:
      return t(UNCHANGED);
  }
}

/**
 * The report is shown in the guide, which is in English, so it names its own language.
 * @type {(app: App, board: Board) => Promise<Node>}
 */
export async function copySave(app, board) {
  const report = make("span", await chooseAndCopy(app, board));
  return Object.assign(report, { lang: document.documentElement.lang });
}
