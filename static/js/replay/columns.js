/**
 * Columns of numbers, as webapp/runs/packing.py deflates them.
 * @typedef {[type: "B" | "i" | "f", base64: string]} Packed Bytes, whole numbers or real ones.
 * @typedef {Int32Array | Float32Array} Column
 */

/** @type {(packed: Packed) => Promise<Column>} */
export async function unpackColumn([type, base64]) {
  const bytesEach = type === "B" ? 1 : 4;
  const bytes = await inflate(base64);
  const length = bytes.length / bytesEach;
  const column = type === "f" ? new Float32Array(length) : new Int32Array(length);
  // Every browser that can run this keeps a number's lowest byte first.
  const [memory, size] = [new Uint8Array(column.buffer), column.BYTES_PER_ELEMENT];
  for (let byte = 0, next = 0; byte < bytesEach; byte++) {
    for (let at = byte; at < memory.length; at += size) memory[at] = bytes[next++];
  }
  return column;
}

/** @type {(named: Record<string, Packed>) => Promise<Record<string, Column>>} */
export async function unpackColumns(named) {
  const columns = await Promise.all(Object.values(named).map(unpackColumn));
  return Object.fromEntries(Object.keys(named).map((name, at) => [name, columns[at]]));
}

/** How many of some rising numbers are below a limit. @type {(numbers: ArrayLike<number>, limit: number) => number} */
export function countBelow(numbers, limit) {
  let [low, high] = [0, numbers.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (numbers[middle] < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** @param {string} base64 */
async function inflate(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const { readable, writable } = new DecompressionStream("deflate");
  const [writer, reader] = [writable.getWriter(), readable.getReader()];
  writer.write(bytes);
  writer.close();
  // A Response or a Blob could gather the pieces, but each takes whole frames to answer.
  const pieces = [];
  for (let read = await reader.read(); !read.done; read = await reader.read())
    pieces.push(read.value);
  const whole = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}
