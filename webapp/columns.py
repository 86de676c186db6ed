"""Keep millions of short rows of numbers in little memory: as one array for each column."""

import struct
from array import array
from collections.abc import Callable, Iterator
from itertools import islice, zip_longest

CHUNK = 512


def in_columns(
    rows: Iterator[tuple[float, ...]], types: str, between_chunks: Callable[[], None]
) -> list["array[int]"]:
    """A column for each type code of `array`, such as "i". A short row is filled out with 0."""
    columns = [array(code) for code in types]
    while chunk := list(islice(rows, CHUNK)):
        # `zip_longest` fills the other rows out to the length of the longest.
        chunk[0] += (0,) * (len(types) - len(chunk[0]))
        for column, values in zip(columns, zip_longest(*chunk, fillvalue=0), strict=True):
            # This is `column.extend(values)`, but several times as quick.
            column.frombytes(struct.pack(f"{len(values)}{column.typecode}", *values))
        between_chunks()
    return columns
