// Several files in one compressed download, which site/bundle.py describes.

const NEWLINE = 10;

/**
 * Returns each file by its path.
 * @param {string} path Of the bundle.
 */
export async function fetchBundle(path) {
  let bytes;
  try {
    const { body } = await fetch(path);
    const inflated = body?.pipeThrough(new DecompressionStream("deflate")); // an error page fails
    bytes = new Uint8Array(await new Response(inflated).arrayBuffer());
  } catch (cause) {
    throw new Error(`${path} did not download. Check that you are online`, { cause });
  }
  let at = bytes.indexOf(NEWLINE) + 1;
  /** @type {Record<string, number>} */
  const lengths = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  return new Map(
    Object.entries(lengths).map(([name, length]) => [name, bytes.subarray(at, (at += length))]),
  );
}
