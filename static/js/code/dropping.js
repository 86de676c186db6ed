/**
 * Files that are dropped or chosen, and text that is pasted beside the editor.
 * @import {Desk} from "./desk.js"
 * @import {Studio} from "./studio.js"
 * @import {TextFile} from "./work.js"
 */

import { closeDialogs, find, inDialog, on } from "../dom.js";
import { dismiss, notify } from "../notice.js";
import { tr } from "../translations.js";
import { ask, messageOf, Refusal } from "./requests.js";
import { LARGEST_WORK, withPlainLineEnds } from "./work.js";

const OTHER_LANGUAGES = { java: /\.(java|class|jar)$/i, c: /\.(c|cc|cpp|cxx|h|hpp)$/i };
const HEADER = '"mazetrace-recording"';

/** @param {Studio} studio */
export function listenToFiles(studio) {
  const picker = find("#picker", HTMLInputElement);
  /** @param {File[]} files */
  const take = (files) => {
    closeDialogs();
    dismiss(picker);
    openFiles(studio, files).catch((error) => notify(picker, messageOf(error)));
  };
  on(document, "click", "[data-picks]", () => picker.click());
  picker.addEventListener("change", () => {
    if (picker.files?.length) take([...picker.files]);
    // So the same file can be chosen again.
    picker.value = "";
  });
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take([...event.dataTransfer.files]);
  });
  document.addEventListener("paste", ({ target, clipboardData }) => {
    const [text, desk] = [clipboardData?.getData("text"), studio.bench?.desk];
    const inField = target instanceof Element && target.matches("code-editor, #inputs *");
    if (text && !inField && !inDialog()) desk?.rewrite(desk.program, withPlainLineEnds(text));
  });
}

/** @type {(studio: Studio, files: File[]) => Promise<void>} */
async function openFiles(studio, files) {
  for (const file of files) if (await isRecording(file)) return studio.openRecording(file);
  for (const [language, ending] of Object.entries(OTHER_LANGUAGES)) {
    if (files.some(({ name }) => ending.test(name))) return studio.explain(language);
  }
  const desk = studio.bench?.desk;
  if (!desk) throw new Refusal(tr("Only a .mazetrace recording can be opened here."));
  const kept = desk.work.files.filter(({ name }) => files.every((file) => file.name !== name));
  if (new Blob([...files, ...kept.map(({ text }) => text)]).size > LARGEST_WORK) {
    throw new Refusal(tr("That is too large. A program and its files can have up to 1 MB."));
  }
  const texts = [];
  for (const file of files) {
    texts.push({ name: file.name, text: withPlainLineEnds(await ask("text", { file })) });
  }
  const program = programAmong(texts, desk);
  for (const file of texts) if (file !== program) desk.attach(file);
  if (program) desk.open(program);
}

/** @param {File} file */
async function isRecording(file) {
  try {
    const start = await file.slice(0, 40).text();
    return /\.mazetrace$/i.test(file.name) || (start.startsWith("{") && start.includes(HEADER));
  } catch {
    throw new Refusal(
      tr("{file} cannot be read. If it is a folder, drop the files in it.", { file: file.name }),
    );
  }
}

/** The Python file that no other imports, if there is one. @type {(files: TextFile[], desk: Desk) => TextFile | undefined} */
function programAmong(files, desk) {
  const sources = files.filter(({ name }) => /\.pyw?$/i.test(name));
  const unimported = sources.filter(({ name }) => {
    const others = [...sources, ...desk.work.files].filter((file) => file.name !== name);
    return !others.some((file) => importsOf(file).includes(name.replace(/\.\w+$/, "")));
  });
  return unimported.find(({ text }) => text.includes("__main__")) ?? unimported[0];
}

/** @param {TextFile} file */
const importsOf = ({ text }) =>
  [...text.matchAll(/^[ \t]*(?:from +(\S+)|import +(.+))/gm)].flatMap(([, single, many]) =>
    (single ?? many).split(/[\s,]+/),
  );
