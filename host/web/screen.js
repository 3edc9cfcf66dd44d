// The game's display, on a canvas.
import { element, toBytes } from "./page.js";

const LIT = [225, 242, 255, 255];
const DARK = [0, 0, 0, 255];
const USUAL_CONTRAST = 127;

const canvas = element("screen", HTMLCanvasElement);
const well = element("well", HTMLElement);
const image = new ImageData(canvas.width, canvas.height);

/**
 * @param {string} hex Pages of 8 rows, with a byte for each column and its top pixel in bit 0.
 * @param {number} contrast From 1 to 255.
 */
export function paint(hex, contrast) {
  const { width, height, data } = image;
  const pixels = toBytes(hex);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const lit = (pixels[(y >> 3) * width + x] >> (y & 7)) & 1;
      data.set(lit ? LIT : DARK, 4 * (y * width + x));
    }
  }
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  canvas.style.filter = `brightness(${1 + (contrast - USUAL_CONTRAST) / 300})`;
}

/** Scales the canvas so that each dot covers a whole number of the monitor's real pixels. */
function fit() {
  const room = well.getBoundingClientRect().width * devicePixelRatio;
  const dot = Math.max(1, Math.floor(room / canvas.width)) / devicePixelRatio;
  canvas.style.scale = String(dot); // a width would be rounded to whole CSS pixels
}

addEventListener("resize", fit);
fit();
