"""The `maze` command."""

import argparse
import io
import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TextIO

from solver.draw.summary import headline, remarks
from solver.draw.text import render
from solver.errors import MAX_CELLS, MazeError
from solver.generate import DEFAULT_COLS, DEFAULT_GENERATOR, DEFAULT_ROWS, GENERATORS, generate, random_seed
from solver.read import parse
from solver.read.options import parse_cell
from solver.search import ALGORITHMS
from solver.solution import Solution, solve

FOUND, NO_PATH, UNREADABLE, INTERRUPTED = 0, 1, 2, 130
_JSON_CHUNK = 50_000  # cells; a list for each cell of a long path would take over a gigabyte


def main(argv: Sequence[str] | None = None) -> int:
    use_utf8()
    arguments = _parser().parse_args(argv)
    try:
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except MazeError as error:
        print(error, file=sys.stderr)
        return UNREADABLE
    except BrokenPipeError:  # as under `| head`; Python would complain again when it flushes at exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return FOUND
    except KeyboardInterrupt:
        return INTERRUPTED
    return status


def use_utf8() -> None:
    """Windows would otherwise write a legacy code page to pipes and files."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="maze", description="Solve and generate mazes.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    solving = commands.add_parser(
        "solve",
        help="mark the path through a maze",
        description="Print a maze with its path marked. Exits 0 with a path, 1 with none, 2 if it cannot be read.",
    )
    solving.set_defaults(run=_solve)
    solving.add_argument("file", metavar="FILE", help="the maze, or - for standard input")
    solving.add_argument("--algorithm", choices=ALGORITHMS, default="astar", type=str.lower)
    solving.add_argument("--explored", action="store_true", help="also mark the other cells that the search saw")
    solving.add_argument("--start", metavar="R,C", help="the start's row and column, from 0")
    solving.add_argument("--goal", metavar="R,C", help="the goal's row and column, from 0")
    solving.add_argument("--wall", metavar="SYMBOLS", help="the symbols that are walls")
    solving.add_argument("--json", action="store_true", help="print the result as JSON instead of the grid")
    making = commands.add_parser("generate", help="make a random maze", description="Print a random maze.")
    making.set_defaults(run=_generate)
    making.add_argument("--rows", metavar="N", type=int, default=DEFAULT_ROWS, help="of rooms; the text has 2N+1")
    making.add_argument("--cols", metavar="N", type=int, default=DEFAULT_COLS, help="of rooms; the text has 2N+1")
    making.add_argument("--algorithm", choices=GENERATORS, default=DEFAULT_GENERATOR, type=str.lower)
    making.add_argument("--seed", metavar="N", type=int, help="the same seed gives the same maze")
    making.add_argument("--braid", metavar="SHARE", type=float, default=0.0, help="of dead ends to open, from 0 to 1")
    for command in (solving, making):
        command.add_argument("--max-cells", metavar="N", type=int, default=MAX_CELLS, help="refuse a larger maze")
    return parser


def _solve(arguments: argparse.Namespace) -> int:
    maze = parse(
        _read(arguments.file),
        start=None if arguments.start is None else parse_cell(arguments.start, "start"),
        goal=None if arguments.goal is None else parse_cell(arguments.goal, "goal"),
        wall=arguments.wall,
        max_cells=arguments.max_cells,
    )
    solution = solve(maze, arguments.algorithm)
    if arguments.json:
        _write_json(solution, sys.stdout)
    else:
        sys.stdout.write(render(solution, arguments.explored))
        sys.stdout.flush()
    print(headline(solution), *remarks(solution, arguments.explored), *maze.assumptions, sep="\n", file=sys.stderr)
    return FOUND if solution.found else NO_PATH


def _generate(arguments: argparse.Namespace) -> int:
    seed = random_seed() if arguments.seed is None else arguments.seed
    maze = generate(
        arguments.rows, arguments.cols, arguments.algorithm, seed, arguments.braid, max_cells=arguments.max_cells
    )
    sys.stdout.write(str(maze))
    sys.stdout.flush()
    print(f"{arguments.rows} × {arguments.cols} rooms, {arguments.algorithm}, seed {seed}", file=sys.stderr)
    return FOUND


def _read(name: str) -> bytes:
    try:
        return sys.stdin.buffer.read() if name == "-" else Path(name).read_bytes()
    except OSError as error:
        raise MazeError(f"Cannot read {name}: {error.strerror}.") from None


def _write_json(solution: Solution, out: TextIO) -> None:
    maze = solution.maze
    fields = {
        "found": solution.found,
        "steps": solution.steps,
        "start": maze.start,
        "goals": maze.goals,
        "rows": maze.rows,
        "cols": maze.cols,
        "notation": maze.notation,
        "assumptions": maze.assumptions,
    }
    out.write(json.dumps(fields, ensure_ascii=False).removesuffix("}") + ', "path": [')
    for begin in range(0, len(solution.path), _JSON_CHUNK):
        chunk = solution.path[begin : begin + _JSON_CHUNK]
        out.write(", " * bool(begin) + ", ".join(["[%d, %d]"] * len(chunk)) % tuple(chunk.ravel().tolist()))
    out.write("]}\n")
