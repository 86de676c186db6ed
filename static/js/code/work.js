/**
 * Her work, and the link that holds it: #program=1.DATA.SIZE, as docs/links.md describes.
 * @typedef {{name: string, text: string}} TextFile
 * @typedef {{files: TextFile[], arguments: string, stdin: string}} Work The program is the first file.
 */

import { tr } from "../translations.js";
import { compressed, Refusal } from "./requests.js";

const LINK_START = "#program=";
/** Bytes of JSON. */
export const LARGEST_WORK = 1_000_000;
const DAMAGED = tr(
  "This link is cut short or damaged, so its program cannot be opened. Ask for it again, and copy all of it.",
);

export const isProgramLink = (/** @type {string} */ hash) => hash.startsWith(LINK_START);

export const isFileName = (/** @type {string} */ name) => /^(?!\.+$)[^/\\\0]{1,255}$/.test(name);

/** The editor ends each line in \n. @param {string} text */
export const withPlainLineEnds = (text) => text.replace(/\r\n?/g, "\n");

/** What stands behind the address. @param {Work} work */
export async function hashOf({ files, arguments: words, stdin }) {
  const pairs = files.map(({ name, text }) => [name, text]);
  const json = new Blob([JSON.stringify({ files: pairs, arguments: words, stdin })]);
  if (json.size > LARGEST_WORK)
    throw new Refusal(tr("A link holds at most 1 MB of program and files."));
  const bytes = new Uint8Array(await (await compressed([json], "deflate")).arrayBuffer());
  const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const safe = data.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${LINK_START}1.${safe}.${json.size}`;
}

/** The work in a link. Throws a Refusal if it is not whole. @param {string} hash */
export async function workIn(hash) {
  const [, version, data, size] = hash.match(/^#program=(\d+)\.(?:([\w-]+)\.(\d+))?/) ?? [];
  if (Number(version) > 1) {
    throw new Refusal(tr("This link is from a newer Mazetrace. Update this one to open it."));
  }
  if (Number(size) > LARGEST_WORK)
    throw new Refusal(tr("This link holds more than the limit of 1 MB."));
  try {
    return checkedWork(JSON.parse(await inflated(data, Number(size))));
  } catch {
    throw new Refusal(DAMAGED);
  }
}

/** It stops as soon as there is more than was promised. @type {(data: string, size: number) => Promise<string>} */
async function inflated(data, size) {
  const letters = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(letters, (letter) => letter.charCodeAt(0));
  // A piece is inflated whole before it can be counted, so the pieces are small.
  const pieces = new ReadableStream({
    start(stream) {
      for (let at = 0; at < bytes.length; at += 1024) stream.enqueue(bytes.subarray(at, at + 1024));
      stream.close();
    },
  });
  let left = size;
  const counter = new TransformStream({
    transform(piece, stream) {
      left -= piece.length;
      if (left < 0) throw new RangeError("It is longer than it says.");
      stream.enqueue(piece);
    },
  });
  const stream = pieces.pipeThrough(new DecompressionStream("deflate")).pipeThrough(counter);
  const text = await new Response(stream).text();
  if (left) throw new RangeError("It is shorter than it says.");
  return text;
}

/** @type {(given: {files: [string, string][], arguments: string, stdin: string}) => Work} */
function checkedWork({ files, arguments: words, stdin }) {
  const names = new Set(files.map(([name]) => name).filter(isFileName));
  const areTexts = [words, stdin, ...files.flat()].every((text) => typeof text === "string");
  if (!areTexts || !names.size || names.size !== files.length)
    throw new TypeError("It is no work.");
  const texts = files.map(([name, text]) => ({ name, text: withPlainLineEnds(text) }));
  return { files: texts, arguments: words, stdin };
}

/** Arguments as a shell would part them: at spaces, but for those in quotes. @param {string} line */
export const wordsIn = (line) =>
  [...line.matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map(([word, a, b]) => a ?? b ?? word);
