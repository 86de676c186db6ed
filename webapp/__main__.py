"""`python -m webapp` is the mazetrace command."""

from webapp.cli import main

main()
