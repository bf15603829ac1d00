"""A dataset as Dask arrays."""

from __future__ import annotations

import operator
from typing import TYPE_CHECKING, Any, Literal

import numpy as np

try:
    import dask.array
    from dask.base import tokenize
    from dask.highlevelgraph import HighLevelGraph
except ImportError as cause:
    raise ImportError("to_dask() needs Dask; run: pip install 'dask[array]'") from cause

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from mazewright._dataset import Dataset

NO_MOVE = 4

# A chunk is about this many bytes, or larger if the graph would otherwise have more tasks than Dask is quick with.
CHUNK_BYTES = 16 << 20
MAX_USUAL_CHUNKS = 20_000


def lazy_arrays(data: Dataset, chunks: int | Literal["auto"] | None) -> dict[str, dask.array.Array]:
    """One task makes each chunk's mazes, and every array takes its part of them."""
    sample = data[:1]
    if chunks is None or chunks == "auto":
        chunks = max(
            CHUNK_BYTES // max(1, sum(row.nbytes for row in sample.values())), len(data) // MAX_USUAL_CHUNKS, 1
        )
    runs = list(data.slices(chunks))
    token = tokenize(data._given, chunks)
    source, made, longest = (f"{part}-{token}" for part in ("dataset", "mazes", "longest"))
    layers: dict[str, dict[Any, Any]] = {
        source: {source: data},
        made: {(made, number): (operator.getitem, source, run) for number, run in enumerate(runs)},
    }
    arrays = {}
    for key, row in sample.items():
        name, own, widths = f"{key}-{token}", dict(layers), [(width,) for width in row.shape[1:]]
        places = {(name, number) + (0,) * len(widths): (made, number) for number in range(len(runs))}
        if key == "moves":
            # Its width is that of the longest route of all, which takes a pass of its own to find.
            own[longest] = {(longest, number): (_longest, source, run) for number, run in enumerate(runs)}
            own[longest][longest] = (max, list(own[longest]))
            own[name] = {place: (_moves, source, run, longest) for place, run in zip(places, runs, strict=True)}
            widths = [(np.nan,)]
        else:
            own[name] = {place: (operator.itemgetter(key), mazes) for place, mazes in places.items()}
        graph = HighLevelGraph.from_collections(
            name, {task: work for layer in own.values() for task, work in layer.items()}
        )
        counts = tuple(run.stop - run.start for run in runs)
        arrays[key] = dask.array.Array(graph, name, (counts, *widths), dtype=row.dtype)  # type: ignore[no-untyped-call]
    return arrays


def _longest(data: Dataset, run: slice) -> int:
    return int(data._arrays(run, "solution_steps")["solution_steps"].max())


def _moves(data: Dataset, run: slice, longest: int) -> NDArray[np.uint8]:
    moves = data._arrays(run, "moves")["moves"]
    return np.pad(moves, [(0, 0), (0, longest - moves.shape[1])], constant_values=NO_MOVE)
