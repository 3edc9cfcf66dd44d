// Puts the page's own texts into the player's language. The English stands in the source.

/** @type {Map<string, string>} Each translation, by its English. */
const texts = new Map();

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
