"""A whole run as an animated GIF."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from itertools import product
from math import dist

from PIL import GifImagePlugin, Image, ImageChops, ImageColor

from webapp.formats.saved import CODE_FIELD
from webapp.link import encode
from webapp.runs.model import Run
from webapp.runs.operations import NOTHING
from webapp.slides import colours
from webapp.slides.pacing import pacing_of
from webapp.slides.playhead import Playhead
from webapp.slides.raster import Painter
from webapp.slides.scene import Scene, Style, scene_at, task
from webapp.slides.slide import draw
from webapp.translations import sentences, tr

UNCHANGED = 255
"""The palette's last place is clear, and lets the frame before show through."""
LEAVE_IN_PLACE = 1
CLOSEST_SHADES = 12
"""Pillow finds the nearest colour only roughly, so a shade any closer could pass for another."""


def gif(run: Run, style: Style, between_chunks: Callable[[], None] = lambda: None) -> bytes:
    """The file. It loops, and carries its maze's code. `between_chunks` may raise to stop the work.

    `Image.save` would hold every frame in memory, so they are written one by one.
    """
    painter, palette, parts = Painter(scale=1), _palette(bool(run.maze.mud)), []
    before = None
    for scene, duration in _scenes(run, style, between_chunks):
        between_chunks()
        frame = painter.paint(draw(scene)).quantize(palette=palette, dither=Image.Dither.NONE)
        if before is None:
            info = {"loop": 0, "comment": f"{CODE_FIELD} {encode(run.maze)}"}
            parts += GifImagePlugin.getheader(frame.copy(), info=info)[0]
            patch, corner = frame, (0, 0)
        else:
            patch, corner = _changes(before, frame)
        parts += GifImagePlugin.getdata(
            patch, corner, duration=duration, transparency=UNCHANGED, disposal=LEAVE_IN_PLACE
        )
        before = frame
    return b"".join([*parts, b";"])


def _scenes(
    run: Run, style: Style, between_chunks: Callable[[], None]
) -> Iterator[tuple[Scene, int]]:
    pacing, playhead = pacing_of(run), Playhead(run, between_chunks)
    for step, duration in pacing.frames.items():
        scene = scene_at(playhead, style, step)
        if pacing.stride > 1 and not scene.ended:
            # Sentences would flash by unread, so one stands still in their place.
            thinned = tr("This shows one step in every {stride:,}.", stride=pacing.stride)
            sentence = sentences(style.task or task(run.maze), thinned)
            scene = replace(scene, sentence=sentence, focus=NOTHING, faulty=False)
        yield scene, duration


def _changes(before: Image.Image, frame: Image.Image) -> tuple[Image.Image, tuple[int, int]]:
    """The part of a frame that differs from the one before, and where its corner lies."""
    difference = ImageChops.subtract_modulo(frame, before)
    box = difference.getbbox() or (0, 0, 1, 1)
    patch = frame.crop(box)
    patch.paste(UNCHANGED, mask=difference.crop(box).point([255] + [0] * 255, "1"))
    return patch, (box[0], box[1])


@cache
def _palette(muddy: bool) -> Image.Image:
    """The theme's colours exactly, and then the shades that smooth the edges between them."""
    fills, texts = list(colours.FILLS.values()), list(colours.TEXTS.values())
    lines = [colours.INK, colours.THREAD, colours.FOCUS]
    others = [colours.MUTED, colours.START, colours.LOUD, colours.LINE, colours.WRONG]
    edges = [*zip(fills, texts, strict=True), *product(fills, lines + fills)]
    edges += [(colours.PAPER, other) for other in others]
    if muddy:
        tints = list(colours.MUDDY.values())
        edges += [*zip(tints, texts, strict=True), *product(tints, [*lines, colours.GRIT])]
        fills += tints
        others.append(colours.GRIT)
    blends = [(colour, colour, 0.0) for colour in fills + texts + lines + others]
    blends += [(fill, colours.RULE[:7], colours.opacity(colours.RULE)) for fill in fills]
    blends += [(*edge, share) for share in (0.5, 0.25, 0.75) for edge in edges]
    shades: list[list[int]] = []
    for under, over, share in blends:
        pairs = zip(ImageColor.getrgb(under), ImageColor.getrgb(over), strict=True)
        shade = [round(low + (high - low) * share) for low, high in pairs]
        if all(dist(shade, other) >= CLOSEST_SHADES for other in shades):
            shades.append(shade)
    # Of equal colours Pillow takes the first, so no pixel gets a spare place, or the clear one.
    shades = shades[:UNCHANGED]
    shades += [shades[0]] * (UNCHANGED + 1 - len(shades))
    palette = Image.new("P", (1, 1))
    palette.putpalette([part for shade in shades for part in shade])
    return palette
