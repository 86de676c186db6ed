/**
 * Find a maze that breaks it. The server says which walls to try, and the sandbox tries them.
 * @import {Job, Sandbox} from "./sandbox.js"
 * @import {Take} from "./studio.js"
 *
 * @typedef {object} Round How the hunt stands.
 * @property {string} hunt All of it, for the server, which keeps nothing.
 * @property {unknown[]} patches The mazes to try next.
 * @property {unknown} breaking The smallest failing maze so far, or null.
 * @property {number} tried
 * @property {number} share
 * @property {string} summary
 */

import { plural, tr } from "../translations.js";
import { NO_PYTHON, showBusy } from "./report.js";
import { ask, compressed, Refusal } from "./requests.js";

/**
 * The recording of the smallest failing maze, or else what to say.
 * @param {Take & {job: Job}} own The run on her own maze.
 * @param {Sandbox} sandbox
 * @param {AbortSignal} stop
 * @param {AbortSignal} replaced
 * @returns {Promise<Take | string>}
 */
export async function huntFor(own, sandbox, stop, replaced) {
  /** @type {(fields: Parameters<typeof ask>[1]) => Promise<Round | undefined>} */
  const nextRound = async (fields) => {
    try {
      return JSON.parse(await ask("hunt", fields, stop));
    } catch (error) {
      if (!stop.aborted) throw error;
    }
  };
  /** @type {(patch: unknown, signal: AbortSignal) => Promise<Blob>} */
  const tryOut = async (patch, signal) => {
    const { chunks } = await sandbox.record({ ...own.job, patch }, signal);
    if (!chunks.length && !signal.aborted) throw new Refusal(NO_PYTHON);
    return compressed(chunks, "gzip");
  };

  showBusy(tr("Trying other mazes…"), "", 0);
  const corrections = JSON.stringify(own.corrections);
  let round = await nextRound({ recording: own.recording, corrections });
  while (round?.patches.length && !stop.aborted) {
    const soFar = plural("{n} maze so far.", "{n} mazes so far.", round.tried);
    if (round.breaking) showBusy(tr("Found one. Making it smaller…"), round.summary);
    else showBusy(tr("Trying other mazes…"), soFar, round.share);
    const recording = [];
    for (const patch of round.patches) if (!stop.aborted) recording.push(await tryOut(patch, stop));
    round = (await nextRound({ hunt: round.hunt, recording })) ?? round;
  }
  replaced.throwIfAborted();
  if (!round || (stop.aborted && !round.tried && !round.breaking)) {
    return tr("Stopped before any maze was tried.");
  }
  const { summary } = round;
  if (!round.breaking) return stop.aborted ? tr("Stopped. {summary}", { summary }) : summary;
  showBusy(tr("Recording the smallest…"));
  const recording = await tryOut(round.breaking, replaced);
  replaced.throwIfAborted();
  return { recording, corrections: own.corrections, job: own.job, hunt: round.hunt };
}
