// Joins the parts of the page to the firmware.
import { copySave } from "./backup.js";
import { showCodeField, watchCodes } from "./codes.js";
import { boot } from "./firmware.js";
import { watchGamepads } from "./gamepad.js";
import { startGuide } from "./guide.js";
import { startImages } from "./images.js";
import { watchKeyboard } from "./keyboard.js";
import { keepLanguagesForPlayer } from "./language.js";
import { addressed, copyLink, forgetLink, openLink, shareResult } from "./links.js";
import { dismiss, notify, withdraw } from "./notice.js";
import { keepOffline } from "./offline.js";
import { showPress, watchPad } from "./pad.js";
import { element, onClick } from "./page.js";
import { offerRules } from "./rules.js";
import { download, listEarlierSaves, startSaves } from "./saves.js";
import { paint } from "./screen.js";
import { play, toggleSound } from "./sound.js";
import { askToKeep, shelf, suggestDownload } from "./storage.js";
import { takeSwipes, watchScreen } from "./touch.js";
import { onUsbButton, startUsb } from "./usb.js";
import { t } from "./words.js";

/** @typedef {import("./firmware.js").App} App */

const spoken = element("spoken", HTMLElement);
let lastWords = ""; // A screen that is only drawn again must not cut short what is being read out.
const linkButton = element("link", HTMLButtonElement);
const shareButton = element("share", HTMLButtonElement);
let resultToShare = "";
let boxToShare = 0;
let resultOnShow = false;

/**
 * @param {string} result The daily box's line, or "" once there is none to share.
 * @param {number} box
 */
function offerToShare(result, box) {
  const onShow = Boolean(result) && !linkButton.disabled; // today's is also offered in the menus
  if (result === resultToShare && onShow === resultOnShow) return;
  if (onShow) notify(result, t("Share"), () => shareButton.click());
  else withdraw(resultToShare);
  [resultToShare, boxToShare, resultOnShow] = [result, box, onShow];
  linkButton.hidden = Boolean(result);
  shareButton.hidden = !result;
}

/** The Host of bbox_web/host.pyi. */
const host = {
  shelf,
  paint,
  play,

  today() {
    const now = new Date();
    return `${now.getFullYear()}-${now.getMonth() + 1}-${now.getDate()}`;
  },

  /** @type {(words: string, hasLink: boolean, onLink: boolean) => void} */
  report(words, hasLink, onLink) {
    if (words !== lastWords) spoken.textContent = lastWords = words;
    if (!onLink) forgetLink();
    linkButton.disabled = !hasLink;
  },

  /** @type {(swipes: boolean, code: boolean) => void} */
  accept(swipes, code) {
    takeSwipes(swipes);
    showCodeField(code);
  },

  offer: offerToShare,
};

/**
 * Takes up whatever another tab has saved. Returns whether that has changed this tab's screen.
 * @param {App} app
 */
function catchUp(app) {
  const news = app.catch_up();
  if (news) notify(news);
  return Boolean(news);
}

/** @param {App} app */
function watchControls(app) {
  /** Returns whether the press counts. One that was meant for the old screen must not. */
  function beginPress() {
    dismiss();
    return !catchUp(app);
  }

  /** @type {import("./page.js").Work} */
  function work(source, name, down) {
    showPress(name, down);
    if (!down || beginPress()) app.work(source, name, down);
  }

  /** A new text node is announced even if its words are the same as the last ones. */
  const readOut = () => spoken.replaceChildren(app.read_out());

  watchKeyboard(work, element("glass", HTMLElement), readOut);
  onClick(element("read-out", HTMLButtonElement), readOut);
  watchPad(work);
  watchGamepads(work);
  watchScreen(
    (x, y, note, finger) => beginPress() && app.tap(x, y, note, finger),
    (arrow, goesOn) => beginPress() && app.swipe(arrow, goesOn),
  );
}

/**
 * Saves when the player turns away, and stops the game's clock while its box cannot be seen.
 * @param {App} app
 */
function watchAttention(app) {
  function followVisibility() {
    if (!document.hidden) catchUp(app);
    app.set_watched(!document.hidden);
  }

  const scrolling = new IntersectionObserver((changes) => {
    for (const change of changes) app.set_in_sight(change.isIntersecting);
  });
  scrolling.observe(element("screen", HTMLElement));
  document.addEventListener("visibilitychange", followVisibility);
  addEventListener("pageshow", followVisibility);
  addEventListener("pagehide", () => app.set_watched(false));
  addEventListener("blur", () => app.flush());
  addEventListener("focus", () => catchUp(app));
  followVisibility();
}

/**
 * Has the screen drawn again at each midnight, since it may call a daily box today's.
 * @param {App} app
 */
function watchTheDate(app) {
  const untilMidnight = new Date().setHours(24, 0, 0, 0) - Date.now();
  setTimeout(() => {
    app.redraw();
    watchTheDate(app);
  }, untilMidnight);
}

/** @param {App} app */
function watchMotionPreference(app) {
  const reduced = matchMedia("(prefers-reduced-motion: reduce)");
  reduced.addEventListener("change", () => app.set_still(reduced.matches));
  app.set_still(reduced.matches);
}

async function start() {
  const source = matchMedia("(pointer: coarse)").matches ? "pad" : "keyboard";
  const worthKeeping = async () => {
    const refused = await askToKeep();
    if (refused && !resultOnShow) suggestDownload(() => download(app.save()));
  };
  const keptASave = () => setTimeout(() => listEarlierSaves(app));
  const app = await boot(
    { ...host, worth_keeping: worthKeeping, kept_a_save: keptASave },
    source,
    !addressed(),
    () => listEarlierSaves(app),
  );
  if (addressed() && app.is_first_visit()) offerRules();
  watchMotionPreference(app);
  openLink(app);
  watchAttention(app);
  watchTheDate(app);
  watchControls(app);
  watchCodes(app);
  startSaves(app);
  addEventListener("hashchange", () => openLink(app));
  onClick(element("sound", HTMLButtonElement), toggleSound);
  onClick(linkButton, () => copyLink(app));
  onClick(shareButton, () => shareResult(resultToShare, boxToShare));
  onUsbButton("usb-saves", (board) => copySave(app, board));
  keepOffline();
  keepLanguagesForPlayer();
}

/** @param {unknown} thrown */
function fail(thrown) {
  const error = String(thrown).trim().split("\n").pop() ?? "";
  const text = t("BBOX has stopped ({error}). Your last save is safe.", { error });
  notify(text, t("Reload"), () => location.reload());
}

addEventListener("error", (event) => {
  if (event.filename.startsWith(location.origin)) fail(event.message); // ignore extensions
});
startGuide();
startImages();
startUsb();
start().catch(fail);
