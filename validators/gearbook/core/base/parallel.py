"""Sharing a long loop among processes. Only the command line does, for forking is unsafe beside threads."""

import marshal
import os
import signal
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from itertools import pairwise
from typing import IO, Any, TypeVar

T = TypeVar("T")
R = TypeVar("R")
LEAST_SHARE = 150
"""With fewer items than this, a process costs more than it saves."""


def _forked(work: Callable[[], Any], stack: ExitStack) -> IO[bytes]:
    """What `work` gives in a process of its own, which ends with the stack."""
    source, sink = os.pipe()
    stream = stack.enter_context(open(source, "rb"))  # noqa: SIM115
    with open(sink, "wb") as output, suppress(OSError):
        if not (child := os.fork()):
            try:
                output.write(marshal.dumps(work()))
                output.flush()
            finally:
                os._exit(0)
        stack.callback(os.waitpid, child, 0)
        stack.callback(os.kill, child, signal.SIGKILL)
    return stream


def shared(
    do: Callable[[T], R],
    items: Sequence[T],
    processes: int,
    pack: Callable[[R], Any],
    unpack: Callable[[T, Any], R],
) -> list[R]:
    """`do` on each item. Other processes take the later ones, and hand back what `pack` makes of each result.

    An item that packs to None, or whose process failed, is done here in its turn. So whatever has a
    problem is found as it is without sharing.
    """
    count = max(1, min(processes, len(items) // LEAST_SHARE))
    first, *rest = (
        items[len(items) * a // count : len(items) * b // count] for a, b in pairwise(range(count + 1))
    )
    with ExitStack() as stack:
        streams = [_forked(lambda share=share: [pack(do(x)) for x in share], stack) for share in rest]  # type: ignore[misc]
        results = [*map(do, first)]
        for share, stream in zip(rest, streams, strict=True):
            packed = [None] * len(share)
            with suppress(EOFError, ValueError):
                packed = marshal.loads(stream.read())
            results += [do(x) if p is None else unpack(x, p) for x, p in zip(share, packed, strict=True)]
    return results
