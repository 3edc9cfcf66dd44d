// Joins the page to the firmware.
import { boot } from "./firmware.js";
import { watchGamepads } from "./gamepad.js";
import { startGuide } from "./guide.js";
import { watchKeyboard } from "./keyboard.js";
import { addressed, copyLink, forgetLink, openLink } from "./links.js";
import { dismiss, notify } from "./notice.js";
import { keepOffline } from "./offline.js";
import { showPress, watchPad } from "./pad.js";
import { element } from "./page.js";
import { downloadSave, loadSave, shelf } from "./saves.js";
import { paint } from "./screen.js";
import { play, toggleSound } from "./sound.js";

const glass = element("glass", HTMLElement);
const spoken = element("spoken", HTMLElement);
const linkButton = element("link", HTMLButtonElement);
const chooser = element("save-file", HTMLInputElement);

/** @type {(words: string, inGame: boolean, onLink: boolean) => void} */
function report(words, inGame, onLink) {
  if (spoken.textContent !== words) spoken.textContent = words;
  linkButton.disabled = !inGame;
  if (!onLink) forgetLink();
}

/** @type {(id: string, action: () => void) => void} */
function onClick(id, action) {
  const button = element(id, HTMLButtonElement);
  button.addEventListener("click", (event) => {
    action();
    // After a click with the mouse, Enter is for the game, and not for this button again.
    if (event.detail) button.blur();
  });
}

async function start() {
  const source = matchMedia("(pointer: coarse)").matches ? "pad" : "keyboard";
  const app = await boot({ shelf, paint, play, report }, source, !addressed());
  let timer = 0;

  function run() {
    clearTimeout(timer);
    const wait = app.run();
    glass.ariaBusy = String(wait === 0);
    if (wait >= 0) timer = window.setTimeout(run, wait);
  }

  function catchUp() {
    const behind = app.catch_up();
    if (behind) {
      notify("You have played in another tab. This one has caught up with it.");
      run();
    }
    return behind;
  }

  /** @type {import("./page.js").Work} */
  function work(source, name, down) {
    showPress(name, down);
    if (down) dismiss();
    // A press that was meant for the old screen must not act on the new one.
    if (down && catchUp()) return;
    app.work(source, name, down);
    run();
  }

  function follow() {
    app.catch_up();
    openLink(app);
    run();
  }

  watchKeyboard(work, glass);
  watchPad(work);
  watchGamepads(work);
  onClick("sound", toggleSound);
  onClick("link", () => copyLink(app));
  onClick("download", () => {
    catchUp();
    downloadSave(app);
  });
  onClick("load", () => chooser.click());
  chooser.addEventListener("change", () => loadSave(app, chooser, run));
  addEventListener("hashchange", follow);
  addEventListener("focus", catchUp);
  addEventListener("blur", () => app.flush());
  addEventListener("pagehide", () => app.flush());
  document.addEventListener("visibilitychange", () => (document.hidden ? app.flush() : catchUp()));
  follow();
  keepOffline();
}

/** @param {unknown} error */
function fail(error) {
  const cause = String(error).trim().split("\n").pop();
  notify(`BBOX has stopped (${cause}). Your last save is safe.`, "Reload", () => location.reload());
}

addEventListener("error", (event) => {
  if (event.filename.startsWith(location.origin)) fail(event.message); // not an extension's
});
startGuide();
start().catch(fail);
