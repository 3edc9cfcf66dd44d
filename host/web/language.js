// Which language the page speaks. Each is fetched when it is needed; see site/language_files.py.
import { fetchBundle } from "./bundle.js";
import { notify, withdraw } from "./notice.js";
import { keepLanguages } from "./offline.js";
import { translatePage } from "./words.js";

/** @typedef {Map<string, Uint8Array>} Files */

const OTHERS = document.body.dataset.languages?.match(/\S+/g) ?? [];
const NOT_FETCHED =
  "That language did not download, so this is English. Check that you are online.";

/** @type {Map<string, Promise<Files>>} */
const fetched = new Map();
let wanted = "en";

/** @param {string} code */
const fileOf = (code) => `languages/${code}.bin`;

/** @param {string} code Such as gettext's pt_BR, which a browser calls pt-BR. */
const tagOf = (code) => code.replace("_", "-");

/** The first of the browser's languages that BBOX has, whatever its country, or else English. */
export function browsersLanguage() {
  const codes = new Map(["en", ...OTHERS].map((code) => [tagOf(code).toLowerCase(), code]));
  const tags = navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]);
  return tags.map((tag) => codes.get(tag.toLowerCase())).find(Boolean) ?? "en";
}

/** The code of the language that the page speaks, or will once that has come. */
export const language = () => wanted;

/**
 * @param {string} code
 * @returns {Promise<Files | undefined>} Nothing if it fails, and the next call then tries again.
 */
async function fetchLanguage(code) {
  if (code === "en") return new Map();
  if (!fetched.has(code)) fetched.set(code, fetchBundle(fileOf(code)));
  keepLanguages([fileOf(code)]);
  return fetched.get(code)?.catch(() => void fetched.delete(code));
}

/**
 * Puts the page into a language, and returns the files with which the game speaks it.
 * @param {string} code
 * @returns {Promise<Files>}
 */
export async function speak(code) {
  wanted = code;
  const bundle = await fetchLanguage(code);
  const files = new Map(bundle);
  const texts = files.get("page.json");
  files.delete("page.json");
  if (code === wanted) {
    // The player may have gone on to another language while this one was on its way.
    if (texts) translatePage(tagOf(code), JSON.parse(new TextDecoder().decode(texts)));
    else translatePage("en", {});
    if (bundle) withdraw(NOT_FETCHED);
    else notify(NOT_FETCHED);
  }
  return files;
}

/** Once somebody plays, fetch the other languages too, so that SETTINGS has them offline. */
export function keepLanguagesForPlayer() {
  for (const type of ["keydown", "pointerdown", "gamepadconnected"]) {
    addEventListener(type, () => keepLanguages(OTHERS.map(fileOf)), { once: true });
  }
}
