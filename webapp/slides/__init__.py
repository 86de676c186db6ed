"""Pictures of a run: one moment as PNG or SVG, and the whole of it as an animated GIF.

    Run → `playhead` → `scene` → `slide` (`layout`, `board`, `caption`) → `shapes` → `svg`, `raster`

Nothing here knows a solver. `webapp/saving/slides.py` makes these files of a solver's trace.
"""
