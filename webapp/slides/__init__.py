"""Pictures of a run: one moment as PNG or SVG, and the whole of it as an animated GIF.

    Run → `playhead` → `scene` → `slide` (`layout`, `board`, `caption`) → `shapes` → `svg`, `raster`

`caption` has the `legend`. `lettering` measures text, in a font that `fonts` finds.
Nothing here knows a solver. `webapp/saving/slides.py` makes these files of a solver's trace.
"""
