"""A student's own program: recorded, studied and replayed. docs/programs.md describes it."""
