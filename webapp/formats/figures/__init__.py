"""Draw a maze or its solution as a figure. The start is a disc, and the goal a diamond."""
