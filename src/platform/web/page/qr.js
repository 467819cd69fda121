import qrcode from "qrcode-generator";

/** The most bytes that the largest code holds. */
const LONGEST_TEXT = 2953;

/**
 * A QR code as lines of text, with "#" for each dark module.
 * @param {string} text
 */
export function encode(text) {
  if (text.length > LONGEST_TEXT) return "";
  const code = qrcode(0, "L");
  code.addData(text);
  code.make();
  const places = [...Array(code.getModuleCount()).keys()];
  return places
    .map((row) => places.map((column) => (code.isDark(row, column) ? "#" : " ")).join(""))
    .join("\n");
}
