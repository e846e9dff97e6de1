/** QR codes. The build makes this a file of its own, which the page loads when it first prints. */

import { toSvgPath } from "lean-qr/extras/svg";
import { correction, generate } from "lean-qr/nano";

/** @param {string} text */
export function codeOf(text) {
  const code = generate(text, { minCorrectionLevel: correction.M });
  return { size: code.size, path: toSvgPath(code) };
}
