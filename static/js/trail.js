/**
 * What Undo and Redo go through. It outlives a reload, and a visit to another page.
 *
 * @typedef {object} Pause Where a run stood.
 * @property {string} run Its solver, order and rule for moves.
 * @property {string} [build] The build, if the run was one.
 * @property {number} step
 * @property {number} look How many looks past the step, when going line by line.
 *
 * @typedef {object} Version One maze on the trail.
 * @property {string} code Link codes are small, and equal exactly when their mazes are.
 * @property {Pause} [pause] The run that was shown on it.
 */

import { home, keepWithAddress } from "./address.js";
import { store, stored } from "./storage.js";

const LONGEST_TRAIL = 500;
/** So many characters of codes are saved in each direction: three of the largest maze, or one with mud. */
const MOST_SAVED = 600_000;

export class Trail {
  /** The nearest version is last in each. */
  past = /** @type {Version[]} */ ([]);
  future = /** @type {Version[]} */ ([]);
  /** @type {Version} */
  present;

  /** Take up a saved trail, if it led to this maze. @param {string} code */
  constructor(code) {
    this.present = { code };
    const trails = [history.state?.trail, stored(`trail ${home}`)];
    const saved = trails.find((trail) => trail?.code === code);
    if (!saved) return;
    [this.past, this.future] = [saved.past, saved.future];
    this.#save();
  }

  /** Go on to a maze, unless it is the present one. @param {string} code */
  add(code) {
    if (code === this.present.code) return;
    this.past = [...this.past.slice(-LONGEST_TRAIL), this.present];
    this.future = [];
    this.present = { code };
    this.#save();
  }

  /** Go one version back or forward. False if there is none. @param {"past" | "future"} way */
  travel(way) {
    const version = this[way].pop();
    if (!version) return false;
    this[way === "past" ? "future" : "past"].push(this.present);
    this.present = version;
    this.#save();
    return true;
  }

  /** A reload and Back find it beside the address. A link from another page finds it in storage. */
  #save() {
    const { past, future, present } = this;
    const trail = { code: present.code, past: nearest(past), future: nearest(future) };
    keepWithAddress({ trail });
    store(`trail ${home}`, trail);
  }
}

/** As many of the nearest versions as are saved. @param {Version[]} versions */
function nearest(versions) {
  let size = 0;
  const firstLeftOut = versions.findLastIndex(({ code }) => {
    size += code.length;
    return size > MOST_SAVED;
  });
  return versions.slice(firstLeftOut + 1);
}
