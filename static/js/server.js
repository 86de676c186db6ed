/**
 * Every exchange with the server goes through htmx. This adds the link's parameters to a request,
 * and tells the user when one is slow or fails.
 */

import { addressIn, isLong, languageQuery, query, unsentParameters } from "./address.js";
import { one, saveAs } from "./dom.js";
import { dismiss, notify } from "./notice.js";
import { tr } from "./translations.js";

const PATIENCE = 500;
const UNREACHABLE = tr("The server cannot be reached. Your maze is safe in the address bar.");
/** @type {WeakMap<Element, {ctx: HtmxContext, timer: number}>} The newest request of each element. */
const newest = new WeakMap();
/** @type {WeakMap<Element, string>} The query of a request that nobody is waiting for yet. */
const unawaited = new WeakMap();
/** @type {Set<HTMLElement>} The elements that `load` failed to fill. Any retry is for them all. */
const unfilled = new Set();

/** Fill an element from its `data-url`: by a cacheable GET if that fits. @param {HTMLElement} element */
export function load(element) {
  const params = query(element.dataset.sends);
  const isOnItsWay = unawaited.get(element) === params.toString();
  unawaited.delete(element);
  if (isOnItsWay) return waitFor(element);
  const verb = isLong(params) ? "POST" : "GET";
  htmx.ajax(verb, element.dataset.url ?? "", { source: element, target: element });
}

/** Load before the user asks. Until `load` takes the request over, no delay or failure is told. @param {HTMLElement} element */
export function loadAhead(element) {
  load(element);
  clearTimeout(newest.get(element)?.timer);
  unawaited.set(element, query(element.dataset.sends).toString());
}

/** If an element's request is slow, say so, and offer to cancel it. @param {HTMLElement} element */
function waitFor(element) {
  const request = newest.get(element);
  const offers = { cancel: () => giveUp(element) };
  if (request) request.timer = setTimeout(notify, PATIENCE, element, tr("Working…"), offers);
}

/** Drop an element's request, so that its answer never arrives. @param {HTMLElement} element */
export function cancel(element) {
  const request = newest.get(element);
  newest.delete(element);
  unawaited.delete(element);
  unfilled.delete(element);
  clearTimeout(request?.timer);
  request?.ctx.request.abort();
  dismiss(element);
}

/** The user cancels a request, and its element is told. @param {HTMLElement} element */
function giveUp(element) {
  cancel(element);
  element.dispatchEvent(new Event("giveup"));
}

/**
 * Start a page. If the server has not seen its parameters, post them and take the page that comes
 * back first.
 * @param {() => void} start
 */
export function whenOpened(start) {
  // A hand-written link may have its language behind #, and that is for the whole page.
  const language = location.hash.match(/[#&]ui=([^&]+)/)?.[1];
  if (language && /[#&]m=/.test(location.hash)) return location.replace(addressIn(language));
  const unsent = unsentParameters();
  if (!unsent) return start();
  const page = one("#page");
  page.classList.add("opening");
  page.addEventListener("htmx:after:settle", function opened() {
    page.removeEventListener("htmx:after:settle", opened);
    page.classList.remove("opening");
    if (!page.querySelector("[data-refused]")) start();
  });
  const values = Object.fromEntries(unsent);
  const options = { source: page, target: page, select: "#page > *", values };
  htmx.ajax("POST", location.pathname + languageQuery, options);
}

/** @type {(name: string, handle: (ctx: HtmxContext) => void) => void} */
function hear(name, handle) {
  document.addEventListener(`htmx:${name}`, (event) => {
    if (event instanceof CustomEvent) handle(event.detail.ctx);
  });
}

hear("config:request", (ctx) => {
  // It holds the whole address, which for a large maze is more than a proxy accepts.
  delete ctx.request.headers["HX-Current-URL"];
  const { sends } = ctx.sourceElement.dataset;
  if (sends) for (const [name, value] of query(sends)) ctx.request.body.set(name, value);
  ctx.again = { source: ctx.sourceElement, target: ctx.target, swap: ctx.swap };
});

hear("before:request", (ctx) => {
  const source = ctx.sourceElement;
  cancel(source);
  newest.set(source, { ctx, timer: 0 });
  waitFor(source);
});

// A download goes through htmx too, so that its failure is a notice and not a lost page.
hear("before:response", async ({ response }) => {
  const name = response?.headers.get("Content-Disposition")?.match(/filename=(.+)/)?.[1];
  if (name) saveAs(name, await response.raw.clone().blob());
});

// htmx would parse a download too, and a saved page's own styles would offend this page's policy.
hear("after:request", (ctx) => {
  if (ctx.response?.headers.has("Content-Disposition")) ctx.text = "";
});

hear("finally:request", (ctx) => {
  const source = ctx.sourceElement;
  const request = newest.get(source);
  if (request?.ctx !== ctx) return;
  clearTimeout(request.timer);
  dismiss(source);
  const isAwaited = !unawaited.delete(source);
  if (isAwaited && hasFailed(ctx)) reportFailure(ctx, request);
});

/** The status of the answer, or 0 if none came whole. @param {HtmxContext} ctx */
const statusOf = ({ status, response }) => (status === "swapped" ? (response?.status ?? 0) : 0);

/** A newer request or the user has ended it, and not the clock. @param {HtmxContext["request"]} request */
const wasDropped = ({ signal }) => signal.aborted && signal.reason !== "timeout";

/** A refusal that went into the page has said all that is needed. @param {HtmxContext} ctx */
function hasFailed(ctx) {
  const status = statusOf(ctx);
  return status ? status >= 400 && ctx.swap === "none" : !wasDropped(ctx.request);
}

/** Wait for a turn, or say what went wrong. @type {(ctx: HtmxContext, request: {timer: number}) => void} */
function reportFailure(ctx, request) {
  const [source, status] = [ctx.sourceElement, statusOf(ctx)];
  const { method, action } = ctx.request;
  const retry = () =>
    htmx.ajax(method, action, { ...ctx.again, select: ctx.select, values: ctx.values });
  const answer = new DOMParser().parseFromString(status ? ctx.text : "", "text/html");
  const problem = answer.querySelector(".problem")?.textContent;
  const wait = Number(ctx.response?.headers.get("Retry-After"));
  if (wait) {
    // Waiting browsers come back at different moments, not all at once.
    request.timer = setTimeout(retry, wait * (500 + 1000 * Math.random()));
    notify(source, tr("The server is busy with large mazes. Waiting for a turn…"), {
      cancel: () => giveUp(source),
    });
  } else if (problem && status < 500) notify(source, problem);
  else {
    const refusal = tr(
      "The server answered with error {status}. Your maze is safe in the address bar.",
      { status },
    );
    if (source.dataset.url) unfilled.add(source);
    const retryAll = () => {
      for (const other of [...unfilled]) if (other !== source) load(other);
      retry();
    };
    notify(source, problem ?? (status ? refusal : UNREACHABLE), { retry: retryAll });
  }
}
