"""Runs whole processes in a private folder, times them, and checks what they did."""

import os
import shutil
import statistics
import time
from dataclasses import dataclass
from typing import Callable

import data


class WorkNotDone(Exception):
    pass


def require(condition, complaint):
    if not condition:
        raise WorkNotDone(complaint)


@dataclass
class Job:
    """A command line. `prepare` runs before it and `is_done` judges its output, both off the clock."""

    arguments: list
    is_done: Callable[[str], bool]
    prepare: Callable[[], None] = lambda: None
    input: str = os.devnull


class Harness:
    def __init__(self, binary, data_folder, folder):
        self.binary, self.data, self.folder = binary, data_folder, folder
        self.cache = folder / "cache"
        self.state = folder / "state"
        self.defaults = self.state / "defaults.json"
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "XDG_CACHE_HOME": str(self.cache),
            "GALLERY_DEFAULTS": str(self.defaults),
            "LANG": "C.UTF-8",
            "TERM": "xterm-256color",
            "COLORTERM": "truecolor",
            "COLUMNS": "160",
            "LINES": "50",
        }

    def gallery(self, *arguments):
        return [self.binary, *arguments]

    def write(self, name, lines):
        path = self.folder / name
        path.write_text("".join(line + "\n" for line in lines))
        return path

    def clear_state(self):
        shutil.rmtree(self.state, ignore_errors=True)
        self.state.mkdir()

    def clear_cache(self):
        shutil.rmtree(self.cache, ignore_errors=True)

    def keep_state(self):
        """Returns a function that puts the state folder back as it is now, with nothing left to write out."""
        files = {path: path.read_bytes() for path in self.state.iterdir()}

        def restore():
            self.clear_state()
            for path, content in files.items():
                with open(path, "wb") as file:
                    file.write(content)
                    file.flush()
                    os.fsync(file.fileno())

        return restore

    def library(self, count):
        """Makes a library that gallery has saved once, as a user's would be. Returns what restores it."""
        self.clear_state()
        data.write_library(self.defaults, data.images(count))
        self.run(Job(self.gallery("-c", "move 0 at 1; move 1 at 0"), lambda text: text.count("moved") == 2))
        return self.keep_state()

    def run(self, job, wrapper=()):
        """The seconds from spawning the process to its exit."""
        job.prepare()
        arguments = [str(word) for word in (*wrapper, *job.arguments)]
        program = shutil.which(arguments[0])
        output, errors = self.folder / "output", self.folder / "errors"
        with open(job.input) as source, open(output, "w") as results, open(errors, "w") as complaints:
            streams = [(os.POSIX_SPAWN_DUP2, file.fileno(), n) for n, file in enumerate([source, results, complaints])]
            start = time.perf_counter()
            _, status = os.waitpid(os.posix_spawn(program, arguments, self.environment, file_actions=streams), 0)
            seconds = time.perf_counter() - start
        command = " ".join(arguments)[:200]
        require(status == 0, f"`{command}` ended with {os.waitstatus_to_exitcode(status)}: {errors.read_text()[:500]}")
        text = output.read_text()
        require(job.is_done(text), f"`{command}` did not do the work: {text[-300:]!r} {errors.read_text()[:500]}")
        return seconds

    def medians(self, *jobs, runs):
        """The jobs take turns, so that a busy moment falls on all alike. The first round only warms up."""
        rounds = [[self.run(job) for job in jobs] for _ in range(runs + 1)]
        return [statistics.median(times) for times in zip(*rounds[1:])]

    def peak_megabytes(self, job):
        """GNU time stands between, since a child of ours would start with this process's peak as its own."""
        report = self.folder / "peak"
        self.run(job, wrapper=["/usr/bin/time", "--format=%M", f"--output={report}"])
        return int(report.read_text()) * 1024 / 1e6
