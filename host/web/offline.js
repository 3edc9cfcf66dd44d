// Has worker.js keep the page for use offline.
import { notify } from "./notice.js";
import { t } from "./words.js";

export function keepOffline() {
  const workers = navigator.serviceWorker;
  if (!workers) return; // browsers offer them only over HTTPS and on loopback
  let cached = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    if (cached) notify(t("A new version of BBOX is ready."), t("Reload"), () => location.reload());
    cached = true;
  });
  workers.register("worker.js").catch((error) => console.warn("BBOX needs to stay online:", error));
}

/** @param {string[]} files Of languages, which the worker keeps only when it is asked to. */
export function keepLanguages(files) {
  navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage(files));
}
