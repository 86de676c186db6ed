"""From text to one small tree, whatever the language. `tree.py` describes it."""
