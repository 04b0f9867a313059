"""How long a running gallery keeps someone waiting."""

import json
import os
import select
import subprocess
import termios
import time

import data
from harness import require


def confirmations(harness, count):
    """The seconds from each of 300 moves to its answer through a pipe, and those of a bare append and sync between."""
    harness.library(count)
    pairs = data.moves(300, count)
    ours, bare = [], []
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(harness.gallery("--json"), env=harness.environment, **pipes) as process:
        with open(harness.folder / "bare", "ab", buffering=0) as file:
            for source, destination in pairs:
                start = time.perf_counter()
                os.write(process.stdin.fileno(), f"move {source} at {destination}\n".encode())
                answer = process.stdout.readline()
                answered = time.perf_counter()
                file.write(b"x" * 99 + b"\n")
                os.fsync(file.fileno())
                bare.append(time.perf_counter() - answered)
                ours.append(answered - start)
                require(answer and json.loads(answer)["ok"], f"a move was answered with {answer!r}")
    require(data.read_library(harness.defaults) == data.after_moves(data.images(count), pairs), "moves were lost")
    # The first answer waits for the library to open.
    return ours[1:], bare[1:]


class Prompt:
    """gallery on a pseudo-terminal."""

    def __init__(self, harness):
        self.terminal, theirs = os.openpty()
        termios.tcsetwinsize(theirs, (50, 160))
        streams = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
        self.process = subprocess.Popen(harness.gallery("--color", "never"), env=harness.environment, **streams)
        os.close(theirs)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.terminal)

    def type(self, keys, until):
        """The seconds until that text has appeared."""
        start, seen = time.perf_counter(), b""
        os.write(self.terminal, keys)
        while until not in seen:
            require(select.select([self.terminal], [], [], 30)[0], f"the prompt never showed {until!r}")
            seen += os.read(self.terminal, 65536)
        return time.perf_counter() - start

    def type_while(self, condition):
        """The delay of each echo, with a key every 2 ms."""
        delays = []
        while condition():
            delays.append(self.type(b"z", until=b"z"))
            os.write(self.terminal, b"\x7f")
            time.sleep(0.002)
        return delays


def echoes(harness, count):
    """The delays of keys typed from an edit until just after its idle save, five times; and as long with no save."""
    harness.library(count)
    saving, quiet = [], []

    def for_seconds(seconds):
        end = time.monotonic() + seconds
        return lambda: time.monotonic() < end

    with Prompt(harness) as prompt:
        prompt.type(b"", until=b"Main> ")
        for _ in range(5):
            began, file, is_early = time.monotonic(), harness.defaults.stat().st_ino, for_seconds(30)
            prompt.type(b"move 0 at 9\r", until=b"Main> ")
            saving += prompt.type_while(lambda: is_early() and harness.defaults.stat().st_ino == file)
            require(is_early(), "the prompt did not save when idle")
            saving += prompt.type_while(for_seconds(0.2))
            quiet += prompt.type_while(for_seconds(time.monotonic() - began))
        expected = data.after_moves(data.images(count), [(0, 9)] * 5)
        require(data.read_library(harness.defaults) == expected, "the idle save left out a move")
    return saving, quiet
