// Copies a save between a board, a file and the page. The board's part is firmware/tools/saves.py.
import { ask } from "./question.js";
import { inPieces } from "./repl.js";
import { chooseFile, download, inspect } from "./saves.js";

/** @typedef {import("./firmware.js").App} App */
/** @typedef {import("./usb.js").Board} Board */

const TO_PAGE = "Copy the handheld’s to this page";
const TO_BOARD = "Copy this page’s to the handheld";
const BACK_UP = "Back up to a file";
const RESTORE = "Restore from a file…";
const UNCHANGED = "Nothing was changed.";

/**
 * Returns what the board says that it has kept.
 * @param {Board} board
 * @param {Record<string, string>} files In hexadecimal, by their names in saves.py.
 */
async function store({ repl }, files) {
  let printed = "";
  for (const [name, hex] of Object.entries(files)) {
    for (const piece of inPieces(hex)) await repl.run(`receive("${piece}")`);
    printed += await repl.run(`restore("${name}")`);
  }
  return printed.trim();
}

/** @type {(app: App, board: Board, held: string[]) => Promise<string>} */
async function restoreFromFile(app, board, held) {
  const file = await chooseFile();
  if (!file) return UNCHANGED;
  const { fault, holds } = inspect(app, file.hex);
  if (fault) return `Cannot restore ${file.name}: it is ${fault}. ${UNCHANGED}`;
  const text = "The handheld keeps its present save under another name.";
  const compared = { "On the handheld": held, [`In ${file.name}`]: holds };
  if (!(await ask("Replace the handheld’s save?", text, ["Replace it"], compared)))
    return UNCHANGED;
  const kept = await store(board, JSON.parse(app.split_backup(file.hex)));
  return `Restored ${file.name}.\n${kept}`;
}

/**
 * Shows what the page and the board each hold, and asks what to do. Returns what to tell the player.
 * @param {App} app
 * @param {Board} board
 */
export async function copySave(app, board) {
  /** @type {{save?: string, wiring?: string}} */
  const { save = "", wiring = "" } = JSON.parse(
    await board.repl.run(`${board.tools.saves}\nbackup()`),
  );
  const { fault, holds } = save ? inspect(app, save) : { fault: "", holds: ["No save yet"] };
  const held = fault ? [`A save that is ${fault}`] : holds;
  const choices = [
    ...(save && !fault ? [TO_PAGE] : []),
    TO_BOARD,
    ...(save || wiring ? [BACK_UP] : []),
    RESTORE,
  ];
  const text = "A copy replaces the whole of the other save. That one is kept, under another name.";
  const compared = { "On the handheld": held, "On this page": inspect(app, app.save()).holds };
  switch (await ask("Which way?", text, choices, compared)) {
    case TO_PAGE:
      app.load(save);
      return "This page now has the handheld’s save. Its own is under “Earlier saves”.";
    case TO_BOARD:
      return `The handheld now has this page’s save.\n${await store(board, { save: app.save() })}`;
    case BACK_UP:
      download(fault ? save : app.join_backup(save, wiring), "bbox-handheld.save");
      return "The backup is among your downloads.";
    case RESTORE:
      return restoreFromFile(app, board, held);
    default:
      return UNCHANGED;
  }
}
