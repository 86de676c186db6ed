"""One module for each subcommand of `mazetrace`."""
