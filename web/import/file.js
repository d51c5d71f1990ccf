// Reads a file as text.

/** @import { App } from "../app.js" */
/** @import { Source } from "./text.js" */
import { refusal } from "../api.js";
import { t } from "../language.js";

const BYTE_ORDER_MARKS = { "\xef\xbb\xbf": "utf-8", "\xff\xfe": "utf-16le", "\xfe\xff": "utf-16be" };

/** @param {App} app @param {File} file @returns {Promise<Source>} */
export async function readFile(app, file) {
  if (file.type.startsWith("image/")) throw refusal(t("file-picture"));
  // UTF-16 takes twice the bytes that are sent.
  if (file.size > 2 * app.mostBytes) throw refusal(t("file-too-large", { most: app.mostBytes >> 10 }));
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    return { text: decode(bytes), name: file.name };
  } catch {
    throw refusal(t("file-encoding", { name: file.name }));
  }
}

/** By the byte order mark, or else by the label that XML and each game of SGF may have. @param {Uint8Array} bytes */
function decode(bytes) {
  // One letter for each byte.
  const raw = new TextDecoder("latin1").decode(bytes);
  const marked = Object.entries(BYTE_ORDER_MARKS).find(([mark]) => raw.startsWith(mark))?.[1];
  const roots = marked ? [] : [...raw.matchAll(/\(\s*;(?:[^;()]*\]\s*)?(?:GM|FF|SZ|CA)\[/gi)];
  const starts = [0, ...roots.map(({ index }) => index)];
  const parts = starts.map((start, game) => {
    const label = raw
      .slice(start, starts[game + 1])
      .match(/(?:[;\]]\s*CA\[|^<\?xml[^>]*encoding=["'])\s*([\w:.-]+)/i)?.[1];
    return new TextDecoder(marked ?? label ?? "utf-8", { fatal: true }).decode(bytes.subarray(start, starts[game + 1]));
  });
  return parts.join("");
}
