"""A program on a pseudo-terminal, and what can be told from the frames that it sends."""

import fcntl
import os
import re
import select
import struct
import subprocess
import termios
import time
from dataclasses import dataclass
from pathlib import Path

from harness import require

COLUMNS, ROWS = 190, 50
CELL = (8, 16)
FRAME_END = b"\x1b[?2026l"
PATIENCE = 120


@dataclass
class Frame:
    end: float
    content: bytes

    @property
    def has_picture(self):
        return b"_Ga=p" in self.content or self.content.count(b"48;2;") > 50


class Terminal:
    """It takes output as fast as it comes and draws nothing, so the times are the program's own."""

    def __init__(self, arguments, environment):
        self.descriptor, theirs = os.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", ROWS, COLUMNS, COLUMNS * CELL[0], ROWS * CELL[1]))
        self.unframed = bytearray()
        self.frames = []
        self.has_ended = False
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            ["setsid", "--ctty", *map(str, arguments)], env=environment, stdin=theirs, stdout=theirs, stderr=theirs
        )
        os.close(theirs)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.descriptor)

    def send(self, keys):
        """Returns the time at which they were sent."""
        now = time.perf_counter()
        os.write(self.descriptor, keys)
        return now

    def read(self, seconds):
        """Takes what comes next. Returns whether anything did."""
        if self.has_ended or not select.select([self.descriptor], [], [], max(0, seconds))[0]:
            return False
        try:
            piece = os.read(self.descriptor, 1 << 16)
        except OSError:
            self.has_ended = True
            return False
        now = time.perf_counter()
        if b"\x1b[c" in piece:
            self.send(b"\x1b[?62;22c")
        start = max(0, len(self.unframed) - len(FRAME_END))
        self.unframed += piece
        while (end := self.unframed.find(FRAME_END, start)) >= 0:
            self.frames.append(Frame(now, bytes(self.unframed[:end])))
            del self.unframed[: end + len(FRAME_END)]
            start = 0
        return True

    def take_frames(self):
        frames, self.frames = self.frames, []
        return frames

    def read_until(self, deadline):
        while time.perf_counter() < deadline and not self.has_ended:
            self.read(deadline - time.perf_counter())

    def next_frame(self):
        while not self.frames:
            require(self.read(PATIENCE), f"no frame came after {bytes(self.unframed[-300:])!r}")
        return self.frames.pop(0)

    def settle(self):
        """Reads until the program is silent and has stopped working. Returns the frames."""
        deadline = time.perf_counter() + PATIENCE
        while time.perf_counter() < deadline:
            if not self.read(0.05):
                require(not self.has_ended, f"the board ended with {bytes(self.unframed[-300:])!r}")
                if not self._is_running() and not self.read(0.05) and not self._is_running():
                    return self.take_frames()
        require(False, "the board never came to rest")

    def run_to_end(self):
        """The seconds from the start to the last byte."""
        while self.read(PATIENCE):
            last = time.perf_counter()
        require(self.process.wait() == 0 and len(self.unframed) > 20_000, f"nothing was drawn: {self.unframed[-300:]}")
        return last - self.started

    def processor_seconds(self):
        """Of the threads that exist now, to the nanosecond."""
        return sum(int(text.split()[0]) for text in self._thread_files("schedstat")) / 1e9

    def peak_megabytes(self):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) * 1024 / 1e6

    def _is_running(self):
        return any(text.rpartition(") ")[2][0] in "RD" for text in self._thread_files("stat"))

    def _thread_files(self, name):
        for thread in Path(f"/proc/{self.process.pid}/task").iterdir():
            try:
                yield (thread / name).read_text()
            except OSError:
                continue


def picture_counts(frames):
    """How many pictures are on the screen after each frame, if none is ever taken away."""
    covered = set()
    for frame in frames:
        row, column, is_coloured = 0, 0, False
        pieces = r"\x1b\[([\d;?]*)([A-Za-z])|\x1b_G(a=p)?[^\x1b]*\x1b\\|([^\x1b]+)"
        for parameters, command, placement, text in re.findall(pieces, frame.content.decode(errors="replace")):
            if command == "H" and ";" in parameters:
                row, column = map(int, parameters.split(";"))
            elif command == "m":
                is_coloured = "48;2;" in parameters or is_coloured and not parameters.startswith("0")
            elif placement:
                covered.add((row, column))
            elif is_coloured:
                covered.update((row, column + offset) for offset in range(len(text)))
            column += len(text)
        yield sum((y - 1, x) not in covered and (y, x - 1) not in covered for y, x in covered)


class KittyStore:
    """The memory that kitty would be using for the pictures that it was sent."""

    def __init__(self):
        self.sizes = {}
        self.peak = 0

    def follow(self, frames):
        commands = rb"_Ga=t,i=(\d+),f=24,s=(\d+),v=(\d+)|_Ga=d,d=I,i=(\d+)"
        for frame in frames:
            for sent, width, height, deleted in re.findall(commands, frame.content):
                if sent:
                    self.sizes[sent] = int(width) * int(height) * 4
                else:
                    del self.sizes[deleted]
                self.peak = max(self.peak, sum(self.sizes.values()))
