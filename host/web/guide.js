// "Build one". The build writes a section for each board, and this shows the chosen one.
import { element } from "./page.js";

export function startGuide() {
  const chooser = element("board", HTMLSelectElement);

  function show() {
    for (const section of document.querySelectorAll("section[data-board]")) {
      section.toggleAttribute("hidden", section.getAttribute("data-board") !== chooser.value);
    }
  }

  // Only the browser knows where the site is.
  for (const address of document.querySelectorAll(".address")) {
    address.textContent = new URL(address.textContent ?? "", location.href).href;
  }
  chooser.addEventListener("change", show);
  addEventListener("pageshow", show); // by then a reload has put the old choice back
  show();

  // Not a link, for the address's # is the puzzle's.
  element("to-guide", HTMLButtonElement).addEventListener("click", () => {
    element("guide", HTMLElement).scrollIntoView();
    chooser.focus({ preventScroll: true });
  });
}
