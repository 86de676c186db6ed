/** What /code asks of the server. Each answer leads to the next step, so these are promises. */

import { languageQuery } from "../address.js";
import { one } from "../dom.js";
import { tr } from "../translations.js";

/** An error whose message was written for the student. */
export class Refusal extends Error {}

/** @param {unknown} error */
export function messageOf(error) {
  if (error instanceof Refusal) return error.message;
  throw error;
}

/**
 * Post to a route under /partials/, and give the text of its answer. It waits while the server is busy.
 * @param {string} route
 * @param {Record<string, string | Blob | Blob[]>} fields
 * @param {AbortSignal} [signal]
 * @returns {Promise<string>}
 */
export async function ask(route, fields, signal) {
  const form = new FormData();
  for (const [name, values] of Object.entries(fields)) {
    for (const value of [values].flat()) form.append(name, value);
  }
  const address = one("#studio").dataset.requests + route + languageQuery;
  let response;
  let text;
  try {
    response = await fetch(address, { method: "POST", body: form, signal });
    text = await response.text();
  } catch {
    throw new Refusal(
      signal?.aborted
        ? tr("Stopped.")
        : tr("The server cannot be reached. Your program is safe in this tab."),
    );
  }
  if (response.ok) return text;
  const wait = Number(response.headers.get("Retry-After"));
  if (wait) {
    // Waiting browsers come back at different moments, not all at once.
    await new Promise((wake) => setTimeout(wake, wait * (500 + 1000 * Math.random())));
    return ask(route, fields, signal);
  }
  const problem = new DOMParser().parseFromString(text, "text/html").querySelector(".problem");
  throw new Refusal(
    problem?.textContent ??
      tr("The server answered with error {status}.", { status: response.status }),
  );
}

/** @type {(parts: BlobPart[], format: CompressionFormat) => Promise<Blob>} */
export const compressed = (parts, format) =>
  new Response(new Blob(parts).stream().pipeThrough(new CompressionStream(format))).blob();
