"""A run as one file that needs no server.

`page` saves any run as a web page, `solved` a solver's, and `slides` pictures of a solver's.
`built` does both for a generator's.
"""
