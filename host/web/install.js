// Installs or updates BBOX on a board. The board does the work, by running firmware/tools.
import { language } from "./language.js";
import { fetchLatest, toHex } from "./page.js";
import { askInEnglish } from "./question.js";
import { Lost } from "./repl.js";

/**
 * A board's files and needs, from site/usb_files.py.
 * @typedef {object} Release
 * @property {string} name
 * @property {string} nameAsSurveyed
 * @property {Record<string, number[]>} files The numbers of each file's pieces, by its path.
 * @property {number} room The bytes that it needs.
 * @property {boolean} usesRadioPins
 * @property {string} build Words for the build of MicroPython that it needs, if it needs one.
 * @property {string} machine The board that this build is named for.
 * @property {number[]} oldest The first version of this build that will do.
 * @property {string} menuAdvice
 */

/** @typedef {import("./usb.js").Board} Board */

const KEEP_LAUNCHER = "Add BBOX beside it";

/**
 * Returns what to do, or nothing if the player cancels. The board is not changed.
 * @param {import("./usb.js").Survey} survey
 * @param {Release} release
 */
async function plan(survey, release) {
  const { room } = release;
  if (survey.radio && release.usesRadioPins) {
    const build = release.build || "a build with no radio";
    throw new Error(`its MicroPython has a radio, whose pins ${release.name} needs. Use ${build}`);
  }
  if (survey.room < room) {
    const [has, needs] = [survey.room, room].map((bytes) => Math.floor(bytes / 1024));
    throw new Error(
      `it has room for ${has} KiB, and BBOX needs ${needs}. Remove some of its files`,
    );
  }
  if (survey.board !== null && survey.board !== release.nameAsSurveyed) {
    const text = `This one has BBOX for other wiring than “${release.name}”. With the wrong \
wiring, the display stays dark or the buttons do nothing. To choose another board, cancel.`;
    if (!(await askInEnglish("Is it the right board?", text, ["Install anyway"]))) return undefined;
  }
  let beside = survey.beside;
  if (survey.files.includes("main.py") && !survey.starts_game && !beside) {
    const text = `Its main.py is not BBOX’s: it may be a menu of games. BBOX can sit beside it, \
for the menu to start. Or BBOX can start instead, and that file is kept under another name.`;
    const choices = [KEEP_LAUNCHER, "Start BBOX instead"];
    const choice = await askInEnglish("This board starts another program", text, choices);
    if (!choice) return undefined;
    beside = choice === KEEP_LAUNCHER;
  }
  const makeRoom = survey.free < room;
  if (makeRoom) {
    const text = `So the old game goes first. If the cable comes out, there is no game until you \
install again. Your save is safe either way.`;
    if (!(await askInEnglish("There is no room for two copies", text, ["Update anyway"])))
      return undefined;
  }
  return { beside, makeRoom };
}

/** @type {(version: number[], other: number[]) => boolean} */
export const isOlder = ([major, minor], other) => (major - other[0] || minor - other[1]) < 0;

/** @param {boolean} value */
const python = (value) => (value ? "True" : "False");

/**
 * Has a new handheld start in the page's language, as `bbox flash --language` does.
 * @param {Board} board
 */
async function giveLanguage({ repl, tools }) {
  const code = toHex(new TextEncoder().encode(language()));
  await repl.run(`${tools.saves}\nreceive("${code}")\nrestore("language")`);
}

/**
 * Returns what to tell the player.
 * @param {Board} board
 * @param {string} name As the guide's list of boards has it.
 * @param {(fraction: number) => void} showProgress
 */
export async function install({ repl, tools }, name, showProgress) {
  // Every file is here, in base64, before the board is touched.
  /** @type {{boards: Record<string, Release | undefined>, contents: string[]}} */
  const { boards, contents } = await fetchLatest("usb/boards.json");
  const release = boards[name];
  if (!release) throw new Error("the site no longer has BBOX for it. Reload the page");
  /** @type {import("./usb.js").Survey} */
  const survey = JSON.parse(await repl.run("survey()"));
  const pieces = Object.entries(release.files).flatMap(([path, numbers]) =>
    numbers.map((number) => [path, contents[number]]),
  );
  const agreed = await plan(survey, release);
  if (!agreed) return "Nothing was changed.";

  let printed;
  try {
    showProgress(0);
    await repl.run(`${tools.swap}\nprepare(${python(agreed.makeRoom)})`);
    for (const [sent, [path, base64]] of pieces.entries()) {
      await repl.run(`put(${JSON.stringify(path)}, b"${base64}")`);
      showProgress((sent + 1) / pieces.length);
    }
    printed = await repl.run(`commit(${python(agreed.beside)})`);
    if (survey.board === null && language() !== "en") await giveLanguage({ repl, tools });
  } catch (error) {
    const cause =
      error instanceof Lost ? "was unplugged, or stopped answering" : `failed (${error})`;
    const purpose = agreed.makeRoom ? "to repair the game" : "to finish";
    return `The board ${cause}. Your save is safe. Plug it in, and install again ${purpose}.`;
  }

  const report = [`Installed BBOX for ${release.name}. The board restarts by itself.`, printed];
  if (agreed.beside && !survey.beside) report.push(release.menuAdvice);
  const sameMachine = survey.machine.toLowerCase().includes(release.machine.toLowerCase());
  if (release.build && (!sameMachine || isOlder(survey.version, release.oldest))) {
    report.push(`It may not start from cold on this MicroPython. Use ${release.build}.`);
  }
  return report.flatMap((text) => text.trim() || []).join("\n");
}
