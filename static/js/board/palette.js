/** The stylesheet's colours and sizes, for painting on a canvas. */

/** @typedef {ReturnType<typeof readPalette>} Palette */

/** @param {Element} board */
export function readPalette(board) {
  const style = getComputedStyle(board);
  /** @param {string} name */
  const colour = (name) => style.getPropertyValue(`--${name}`).trim();
  /** @param {string} name */
  const pixels = (name) => Number.parseFloat(style.getPropertyValue(`--${name}`));
  /** @param {string} prefix */
  const byDigit = (prefix) => [0, 1, 2, 3, 4, 5, 6].map((digit) => colour(prefix + digit));
  return {
    fill: byDigit("fill"),
    muddy: byDigit("muddy"),
    text: byDigit("text"),
    grit: colour("grit"),
    rule: colour("rule"),
    ruler: style.color,
    thread: colour("thread"),
    ends: [colour("number"), colour("fill6")],
    ink: colour("ink"),
    focus: colour("focus"),
    wrong: colour("wrong"),
    font: style.fontFamily,
    /** Text that would have to be smaller is left out. */
    leastType: pixels("least-type"),
    largestCell: pixels("largest-cell"),
  };
}

/**
 * Clear a canvas and make it sharp on this screen. Drawing is then in CSS pixels.
 * @type {(canvas: HTMLCanvasElement, width: number, height: number) => CanvasRenderingContext2D}
 */
export function freshContext(canvas, width, height) {
  const [across, down] = [width, height].map((side) => Math.round(side * devicePixelRatio));
  if (canvas.width !== across || canvas.height !== down) {
    [canvas.width, canvas.height] = [across, down];
  }
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser cannot draw on a canvas");
  context.reset();
  context.scale(devicePixelRatio, devicePixelRatio);
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.lineCap = context.lineJoin = "round";
  return context;
}
