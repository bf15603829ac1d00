"""Puzzle books and worksheets."""

import os
from typing import Any

from mazewright import _native
from mazewright._errors import MazeError, warn
from mazewright._options import AnyPath, extension, fresh_seed, given


def book(
    path: AnyPath | None = None, *, cover: AnyPath | None = None, manifest: AnyPath | None = None, **options: Any
) -> bytes:
    """Print a book, and return its PDF. The options are those of ``mazewright book``.

    The pages, the wrap-around cover and the manifest are each written to their path, if it is given.
    """
    if any(extension(pdf) != "pdf" for pdf in (path, cover) if pdf is not None):
        raise MazeError("a book and its cover are PDFs; end each name with .pdf")
    paths = [None if each is None else os.path.abspath(each) for each in (path, cover, manifest)]
    if any(paths.count(each) > 1 for each in paths if each):
        raise MazeError("the book, its cover and its manifest cannot share a file; give each a name of its own")
    pdf, notices = _native.book(given(options), fresh_seed(), paths)
    warn(notices)
    return pdf
