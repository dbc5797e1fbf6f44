"""The code of the pool that runs inside a worker."""

import contextlib
import gc
import multiprocessing
import os
import pickle
import signal
import socket
import struct
import sys
import threading
import time
import traceback
from collections.abc import Callable, Sequence
from typing import Any, BinaryIO

from bot.pool.budget import BUDGET_SECONDS, Budget, OverBudget

Task = tuple[Callable[..., Any], tuple[Any, ...]]

LENGTH = struct.Struct("!Q")  # of the pickle that follows it
_LARGE_NICENESS = 10  # chat-size mazes and the gateway go first
_OBJECTS_BETWEEN_COLLECTIONS = 10_000  # Python's own 700 costs a search over states a quarter of its time
_budget = Budget()


def framed(value: object) -> bytes:
    data = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    return LENGTH.pack(len(data)) + data


def serve(line: socket.socket, large: bool) -> None:
    """Answer each job with its result or its exception, until the bot hangs up."""
    _prepare(large)
    with contextlib.suppress(ConnectionError), line.makefile("rb") as jobs:
        while jobs.read(LENGTH.size):
            line.sendall(_answer_next(jobs))


def _answer_next(jobs: BinaryIO) -> bytes:
    function, arguments = pickle.load(jobs)
    try:
        return framed(function(*arguments))
    except Exception as error:
        return framed(_with_traceback(error))


def _prepare(large: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches every process, and the bot lets jobs finish
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    if not large:
        sys.modules["numba"] = None  # type: ignore[assignment]  # it takes 140 MB, and its code cannot be stopped
        _budget.start()
    elif hasattr(os, "nice"):
        os.nice(_LARGE_NICENESS)


def run_some(tasks: Sequence[Task]) -> list[Any]:
    """The first tasks' results or exceptions. Once they have taken a while, they go back without the rest."""
    results, began = [], time.process_time()
    for function, arguments in tasks:
        try:
            results.append(_budget.spend(function, arguments))
        except OverBudget:
            results.append(OverBudget())
        except Exception as error:
            results.append(_with_traceback(error))
        if time.process_time() - began > BUDGET_SECONDS:
            break
    return results


def _with_traceback(error: Exception) -> Exception:
    vars(error)["traceback"] = traceback.format_exc()  # a traceback itself cannot be pickled
    return error


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
