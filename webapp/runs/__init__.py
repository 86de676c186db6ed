"""Runs: all that the player needs to replay a search. docs/runs.md describes them."""
