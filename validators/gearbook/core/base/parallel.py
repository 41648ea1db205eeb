"""A long loop on several processes. Only the command line asks for that: forking is unsafe beside threads."""

import os
import signal
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, TypeVar

T = TypeVar("T")
R = TypeVar("R")
LEAST_SHARE = 150
"""With fewer items than this, a process costs more than it saves."""
_work: Callable[[int], list[Any]]
"""In a worker, what does one share. It comes with the fork, since a closure cannot be sent."""


def _end_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _start_worker(work: Callable[[int], list[Any]]) -> None:
    global _work
    _work = work
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C is the parent's to report
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _do_share(number: int) -> list[Any]:
    return _work(number)


def parallel_map(
    do: Callable[[T], R],
    items: Sequence[T],
    processes: int,
    pack: Callable[[R], Any],
    unpack: Callable[[T, Any], R],
) -> list[R]:
    """`do` on each item. Other processes take the later ones, and hand back what `pack` makes of each result.

    An item that packs to None, or whose process failed, is done here in its turn. So whatever has a
    problem is found as it is on one process.
    """
    count = min(processes, len(items) // LEAST_SHARE)
    if count < 2:
        return [do(item) for item in items]
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor  # a short job does not wait for these
    from multiprocessing import get_context

    shares = [items[len(items) * n // count : len(items) * (n + 1) // count] for n in range(count)]

    def work(number: int) -> list[Any]:
        return [pack(do(item)) for item in shares[number]]

    try:
        pool = ProcessPoolExecutor(count - 1, get_context("fork"), _start_worker, (work,))
        futures = [pool.submit(_do_share, number) for number in range(1, count)]
    except (OSError, NotImplementedError, BrokenExecutor):  # a sandbox may have no process to spare
        return [do(item) for item in items]
    with pool:
        results = [do(item) for item in shares[0]]
        for share, future in zip(shares[1:], futures, strict=True):
            packed = [None] * len(share)
            with suppress(Exception):
                packed = future.result()
            for item, result in zip(share, packed, strict=True):
                results.append(do(item) if result is None else unpack(item, result))
    return results
