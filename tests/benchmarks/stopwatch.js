/** Timings taken inside the page. All are in milliseconds. */

(() => {
  const slider = () => document.querySelector("[aria-label=Step]");
  const frame = () => new Promise(requestAnimationFrame);

  /** Called within a frame: a message is heard only once that frame has been painted. */
  const painted = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      port2.postMessage(null);
    });

  function moveTo(share) {
    slider().value = Math.round(share * slider().max);
    slider().dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** The gaps between frames, for as long as `goOn` returns true. */
  async function gaps(goOn) {
    const times = [await frame()];
    while (goOn(times.length)) times.push(await frame());
    return times.slice(1).map((time, at) => time - times[at]);
  }

  window.stopwatch = {
    watchForClick(isWaiting = () => slider().valueAsNumber < 1) {
      const clicked = new Promise((resolve) => addEventListener("click", resolve, true));
      this.firstStep = clicked.then(async (click) => {
        do await frame();
        while (isWaiting());
        return (await painted()) - click.timeStamp;
      });
    },

    play: () => gaps(() => document.querySelector("[aria-label=Pause]")),

    scrub: (from, to, frames) =>
      gaps((number) => {
        if (number <= frames) moveTo(from + ((to - from) * number) / frames);
        return number <= frames;
      }),

    async seek(share) {
      await frame();
      const began = performance.now();
      moveTo(share);
      return (await painted()) - began;
    },
  };
})();
