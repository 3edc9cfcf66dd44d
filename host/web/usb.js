// The guide's buttons that work on a board over USB, through Web Serial.
import { install, isOlder } from "./install.js";
import { element, fetchLatest, onClick } from "./page.js";
import { askInEnglish } from "./question.js";
import { Lost, Repl } from "./repl.js";

/**
 * What firmware/tools/survey.py prints. Sizes are in bytes.
 * @typedef {object} Survey
 * @property {string} name
 * @property {string} platform
 * @property {string} machine
 * @property {number[]} version
 * @property {number} bytecode
 * @property {boolean} radio
 * @property {string | null} board Which one BBOX is installed for, if it is installed.
 * @property {boolean} beside
 * @property {string[]} files
 * @property {boolean} hidden_files Whether the flash holds another build's files.
 * @property {boolean} starts_game Whether its main.py is BBOX's.
 * @property {number} free What an install can use beside the old game.
 * @property {number} room What it can use if the old game goes first.
 */
/**
 * The scripts of firmware/tools, and the MicroPython that they need, from site/usb_files.py.
 * @typedef {Record<"survey" | "swap" | "saves", string> & {oldest: number[], bytecode: number}} Tools
 */
/** @typedef {{repl: Repl, tools: Tools}} Board */

const controls = element("usb", HTMLFieldSetElement);
const status = element("usb-status", HTMLElement);
const progress = element("usb-progress", HTMLProgressElement);

const PUT_MICROPYTHON = "put MicroPython on it, as described above";
const NONE_CHOSEN = `No board was chosen. If yours was not in the list, it may be asleep: press \
one of its buttons, and then plug it in again. Or its cable may carry only power. If it is new, \
${PUT_MICROPYTHON}.`;
const CANNOT_OPEN = `Cannot open the port. Close Thonny, or whatever else is using it. On Linux, \
you must be in the group dialout or uucp.`;
const NO_ANSWER = `The board does not answer as MicroPython does. Plug it in again, and try once \
more. If it runs something else, ${PUT_MICROPYTHON}.`;

const UNPLUGGED = `The board was unplugged, or stopped answering. Its save is safe. Plug it in, \
and try again.`;
const HIDDEN_FILES = `Another build of MicroPython wrote them, such as a Pico W’s own, and the one \
on the board now cannot see them. They may be a save or other games. Installing or restoring \
erases them. To keep them, cancel, get that build from micropython.org/download, and drag it on \
as described above.`;

/** @type {(survey: Survey, tools: Tools) => void} */
function checkMicroPython({ name, platform, version, bytecode }, tools) {
  const advice = `First ${PUT_MICROPYTHON}`;
  if (name !== "micropython" || platform !== "rp2") {
    throw new Error(`it runs ${name} on ${platform}, and BBOX needs a Pico’s MicroPython`);
  }
  if (isOlder(version, tools.oldest) || bytecode !== tools.bytecode) {
    throw new Error(`its MicroPython ${version.join(".")} cannot run BBOX. ${advice}`);
  }
}

/**
 * Has the player choose a board, does a job on it, and restarts it. Returns what to tell them.
 * @param {(board: Board) => Promise<string | Node>} job
 */
async function onBoard(job) {
  const filters = JSON.parse(controls.dataset.filters ?? "");
  const port = await navigator.serial.requestPort({ filters }).catch(() => null);
  if (!port) return NONE_CHOSEN;
  status.textContent = "Connecting…";
  const repl = await Repl.open(port).catch(() => null);
  if (!repl) return CANNOT_OPEN;
  let answered = false;
  try {
    /** @type {Tools} */
    const tools = await fetchLatest("usb/tools.json");
    await repl.takeOver();
    answered = true;
    /** @type {Survey} */
    const survey = JSON.parse(await repl.run(`${tools.survey}\nsurvey()`));
    checkMicroPython(survey, tools);
    status.textContent = `Found ${survey.machine}.`;
    if (survey.hidden_files) {
      const choice = await askInEnglish("This board has hidden files", HIDDEN_FILES, [
        "Go on without them",
      ]);
      if (!choice) return "Nothing was changed.";
    }
    return await job({ repl, tools });
  } catch (error) {
    if (error instanceof Lost) return answered ? UNPLUGGED : NO_ANSWER;
    return `Cannot use the board: ${error instanceof Error ? error.message : error}.`;
  } finally {
    await repl.close();
  }
}

/** @param {number} fraction */
function showProgress(fraction) {
  if (progress.hidden) status.textContent = "Copying the game. Leave the board plugged in.";
  progress.hidden = false;
  progress.value = fraction;
}

/**
 * Makes a button do a job on a board. Only one job runs at a time.
 * @param {string} id
 * @param {(board: Board) => Promise<string | Node>} job
 */
export function onUsbButton(id, job) {
  const askBeforeLeaving = (/** @type {Event} */ event) => event.preventDefault();
  onClick(element(id, HTMLButtonElement), async () => {
    controls.disabled = true;
    status.textContent = "Choose the board in the browser’s list.";
    addEventListener("beforeunload", askBeforeLeaving);
    status.replaceChildren(await onBoard(job));
    removeEventListener("beforeunload", askBeforeLeaving);
    progress.hidden = true;
    controls.disabled = false;
  });
}

export function startUsb() {
  const possible = "serial" in navigator;
  controls.hidden = !possible;
  element("no-serial", HTMLElement).hidden = possible;
  element("terminal", HTMLDetailsElement).open = !possible;
  const boards = element("board", HTMLSelectElement);
  onUsbButton("usb-install", (board) => install(board, boards.value, showProgress));
}
