"""Follow a tree as far as its text settles it. Begin with `follower.py`."""
