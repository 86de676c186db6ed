"""What turns a replay into a lesson: listings, classic mistakes, the checker, lessons."""
