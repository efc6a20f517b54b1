"""What takes the place of `fork` and of a large main stack on Windows."""

from __future__ import annotations

import os
import sys
import threading

from .run import REPLIES, REQUESTS, complete

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO

    from .run import Job

# Python allows a thread less than 256 MB there.
MOST_STACK = 255 << 20


def on_large_stack(job: Job) -> Job:
    """Gives a job that runs `job` on a thread of its own, and ends as that does."""
    failures: list[BaseException] = []
    set_stack_size = threading.stack_size

    def work() -> None:
        # The solver's own threads get the stack that it asks for, as far as that is allowed.
        set_stack_size(0)
        vars(threading)["stack_size"] = lambda size=0: set_stack_size(min(size, MOST_STACK))
        try:
            job()
        except BaseException as failure:
            failures.append(failure)

    def run() -> None:
        set_stack_size(MOST_STACK)
        thread = threading.Thread(target=work, name="MainThread")
        thread.start()
        thread.join()
        if failures:
            raise failures[0]

    return run


def open_streams() -> tuple[IO[str], IO[str], IO[str]]:
    """Opens standard input, output and error. Closing them leaves their descriptors open."""
    return (
        open(0, encoding="utf-8", closefd=False),
        open(1, "w", encoding="utf-8", newline="\n", closefd=False),
        open(2, "w", encoding="utf-8", newline="\n", closefd=False),
    )


class Streams:
    """The standard streams. They are kept, since opening them takes longer than most runs do."""

    def __init__(self) -> None:
        self.copies = [os.dup(descriptor) for descriptor in range(3)]
        self.stdin, self.stdout, self.stderr = open_streams()

    def renew(self) -> None:
        # A solver that says `open(0)` closes that descriptor as it ends.
        for descriptor, copy in enumerate(self.copies):
            if not is_open(descriptor):
                os.dup2(copy, descriptor)
        try:
            # Only a seek beyond the buffer drops what an earlier run has left unread in it.
            self.stdin.seek(0, os.SEEK_END)
            self.stdin.seek(0)
            self.stdout.flush()
            self.stderr.flush()
        except ValueError:
            # The solver has closed or detached one of them.
            self.stdin, self.stdout, self.stderr = open_streams()
        sys.stdin, sys.stdout, sys.stderr = self.stdin, self.stdout, self.stderr


def is_open(descriptor: int) -> bool:
    try:
        os.get_inheritable(descriptor)
    except OSError:
        return False
    return True


def serve(job: Job, may_keep_state: bool) -> None:
    """Runs the solver's module anew for each request. Only a search goes by what comes of it."""
    streams = Streams()
    recursion_limit = sys.getrecursionlimit()
    os.write(REPLIES, b"ready in-process\n")
    while os.read(REQUESTS, 1):
        if may_keep_state:
            os.write(REPLIES, b"cold\n")
            continue
        streams.renew()
        sys.setrecursionlimit(recursion_limit)
        os.write(REPLIES, b"exit %d - - 1\n" % complete(job, is_last=False))
