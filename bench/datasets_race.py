"""Solved 16x16 mazes as arrays in Python, beside maze-dataset and mazelib: ``python bench/datasets_race.py``.

Each run is a process of its own. The rows take turns for five rounds, and the best round of each counts.
"""

import os
import resource
import subprocess
import sys
import time
from collections.abc import Callable

ROUNDS = 5
SIDE = 16


def ours(count: int) -> Callable[[], object]:
    import mazewright as mw

    data = mw.Dataset(count, size=SIDE, seed=1, ends="random", closed=True, arrays="tiles")
    return lambda: sum(len(batch["tiles"]) for batch in data.batches(4096))


def maze_dataset(count: int) -> Callable[[], object]:
    from maze_dataset import MazeDataset, MazeDatasetConfig

    config = MazeDatasetConfig(name="race", grid_n=SIDE, n_mazes=count)
    return lambda: [maze.as_pixels() for maze in MazeDataset.generate(config)]


def mazelib(count: int) -> Callable[[], object]:
    from mazelib import Maze
    from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator
    from mazelib.solve.ShortestPath import ShortestPath

    def solved(seed: int) -> object:
        maze = Maze(seed)
        maze.generator, maze.solver = BacktrackingGenerator(SIDE, SIDE), ShortestPath()
        maze.generate()
        maze.generate_entrances(False, False)
        maze.solve()
        return maze.grid

    return lambda: [solved(seed) for seed in range(count)]


# Each row's job, its count of mazes, and its threads.
ROWS: dict[str, tuple[Callable[[int], Callable[[], object]], int, int]] = {
    "maze-dataset": (maze_dataset, 200, 1),
    "mazelib": (mazelib, 200, 1),
    "mazewright": (ours, 100_000, 1),
    "mazewright, ten times the count": (ours, 1_000_000, 1),
    "mazewright, 2 threads": (ours, 200_000, 2),
}


def run(row: str) -> tuple[float, float]:
    """Mazes a second, and peak MiB."""
    environment = {**os.environ, "RAYON_NUM_THREADS": str(ROWS[row][2])}
    rate, peak = subprocess.check_output([sys.executable, __file__, row], env=environment).split()
    return float(rate), float(peak)


def main() -> None:
    if len(sys.argv) > 1:
        job, count, _ = ROWS[sys.argv[1]]
        work = job(count)
        began = time.perf_counter()
        work()
        print(count / (time.perf_counter() - began), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)
        return
    rounds = [{row: run(row) for row in ROWS} for _ in range(ROUNDS)]
    best = {row: max(each[row] for each in rounds) for row in ROWS}
    print("| Job | Mazes a second | Times maze-dataset | Peak MiB |\n|---|--:|--:|--:|")
    for row, (rate, peak) in best.items():
        print(f"| {row} | {rate:,.0f} | {rate / best['maze-dataset'][0]:,.1f} | {peak:.0f} |")


if __name__ == "__main__":
    main()
