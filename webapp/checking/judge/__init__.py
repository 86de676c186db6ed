"""Step three: judge one answer against the maze."""
