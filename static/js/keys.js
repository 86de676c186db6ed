/** Which shortcut a key is, whether or not an input method, such as Pinyin, is on. */

/** The key's name, or "" while it is helping to compose a word. @param {KeyboardEvent} event */
export function keyOf({ key, code, isComposing, target }) {
  if (isComposing) return "";
  // This makes a full-width ？ or ＋ the plain one.
  if (key !== "Process") return key.normalize("NFKC");
  // The input method has taken the key. Where nothing can be typed, its place tells the letter.
  const typing = target instanceof Element && target.matches(":read-write");
  return !typing && code.startsWith("Key") ? code.slice(3).toLowerCase() : "";
}
