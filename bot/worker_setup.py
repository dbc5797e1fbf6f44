"""What a worker process does before its first job."""

import multiprocessing
import os
import signal
import threading


def prepare_worker(large: bool) -> None:
    # A Python handler would never run inside compiled code, which would then overrun its time-out.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    if large and hasattr(os, "nice"):
        os.nice(10)  # chat-size mazes and the gateway go first


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
