// Puts the page's own texts into the player's language. The English stands in the source.
// generate/page_texts.py finds the same texts for the translators.

const ATTRIBUTES = ["aria-label", "placeholder"];
const UNTRANSLATED = '[lang="en"], [translate="no"]';
const ENGLISH = document.documentElement.lang;

/** @type {Map<string, string>} Each translation, by its context and its English. */
let texts = new Map();

/** Each text and attribute that the HTML came with. This runs before any script has added one. */
const written = [...document.querySelectorAll("title, body *")]
  .filter((element) => !element.closest(UNTRANSLATED))
  .flatMap((element) => {
    const context = element.closest("[data-context]")?.getAttribute("data-context");
    const nodes = [
      ...[...element.childNodes].filter((node) => node instanceof Text),
      ...ATTRIBUTES.flatMap((name) => element.getAttributeNode(name) ?? []),
    ];
    return nodes.map((node) => {
      const source = node.nodeValue ?? "";
      const english = source.trim().replace(/\s+/g, " ");
      return { node, source, key: context ? `${context}\x04${english}` : english };
    });
  });

/**
 * Translates a whole sentence and fills it in, as in t("Loaded {name}.", { name }).
 * @param {string} english
 * @param {Record<string, string>} values
 */
export function t(english, values = {}) {
  return (texts.get(english) ?? english).replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

/** @param {string} english Marks a text in a table. Whatever shows it gives it to t(). */
export const later = (english) => english;

/**
 * Changes the language of the HTML, and of t() from now on. A translation is only ever text.
 * @param {string} tag For the lang attribute.
 * @param {Record<string, string>} translations
 */
export function translatePage(tag, translations) {
  texts = new Map(Object.entries(translations));
  document.documentElement.lang = tag === "en" ? ENGLISH : tag;
  for (const { node, source, key } of written) {
    // The spaces round a text stay, since they may part it from its neighbour.
    node.nodeValue = source.replace(/\S(.*\S)?/s, (english) => texts.get(key) ?? english);
  }
}
