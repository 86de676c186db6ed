"""A replay as one file that needs no server. `page` saves any run, and `solved` a solver's."""
