/**
 * The Share dialog: the link, the link at this step, an iframe and a QR code.
 * @import {Timeline} from "../timeline.js"
 */

import { addressOf, MOMENT, query } from "../address.js";
import { find, on, one } from "../dom.js";
import "./dialogs.js";

/** @param {Timeline} [timeline] */
export function listenToShare(timeline) {
  const dialog = one("#share");
  on(dialog, "focusin", "input", (field) => field instanceof HTMLInputElement && field.select());
  dialog.addEventListener("opened", () => {
    timeline?.pause();
    const withoutStep = [...query().keys()].filter((name) => !MOMENT.includes(name)).join(" ");
    const link = addressOf(location.pathname, withoutStep);
    const { embed = "" } = one("[data-share=embed]").dataset;
    const player = addressOf(embed).replaceAll("&", "&amp;");
    // On a phone that lies on its side, the whole frame must still be in view.
    const size = 'width="100%" height="640" style="max-height: 100svh"';
    const frame = `<iframe src="${player}" title="Mazetrace" ${size}></iframe>`;
    const step = query().has("step") ? addressOf(location.pathname) : "";
    const present = document.querySelector("#present") ? `${step || link}&present=1` : "";
    for (const [name, text] of Object.entries({ link, step, present, embed: embed && frame })) {
      one(`[data-share=${name}]`).hidden = !text;
      find(`#share-${name}`, HTMLInputElement).value = text;
    }
    offerLink(link);
    one("#qr").replaceChildren();
    find("[name=address]", HTMLInputElement).value = link;
    one("form", dialog).dispatchEvent(new Event("filled"));
  });
}

/** Show the link, ready to be copied. @param {string} link */
export function offerLink(link) {
  Object.assign(find("#share-link", HTMLInputElement), { value: link }).select();
  one("#share-local").hidden = !["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
}
