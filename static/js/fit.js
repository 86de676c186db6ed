/** What the styles cannot do alone to keep the code legible and the board in view. */

import { all, framed, one } from "./dom.js";

/** Tell the styles how long each listing's longest line is, so that its type can fill the room. */
export function fitListings() {
  const listings = one("#listings");
  const measure = () => {
    for (const listing of all(".listing", listings)) {
      const lengths = all("code", listing).map((line) => line.textContent.length);
      listing.style.setProperty("--columns", String(Math.max(...lengths)));
    }
  };
  new MutationObserver(measure).observe(listings, { childList: true });
  measure();
}

/** On a short screen, scroll the masthead away. A page round a frame moves no more than it must. */
export function bringRunIntoView() {
  one(".workspace").scrollIntoView({ block: framed ? "nearest" : "start" });
}
