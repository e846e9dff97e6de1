/** The build makes this a file of its own, which the page loads for its first QR code. */

import { correction, generate } from "lean-qr";
import { toSvgPath } from "lean-qr/extras/svg";

/**
 * @param {string} text
 * @param {"L" | "M"} level of error correction. Paper creases, and so needs more than a screen
 */
export function codeOf(text, level) {
  const code = generate(text, { minCorrectionLevel: correction[level] });
  return { size: code.size, path: toSvgPath(code) };
}
