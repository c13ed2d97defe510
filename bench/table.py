"""table.py BUILD runs the benchmarks of a build and prints them as a Markdown table."""

import json
import subprocess
import sys
import tempfile
import time
from operator import itemgetter
from pathlib import Path

BUILD = Path(sys.argv[1])


def output(*command: str | Path) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def row(*cells: str) -> None:
    print("|", " | ".join(cells), "|")


def timings() -> dict[str, dict[str, float]]:
    """The fastest run of each benchmark, since a busy host only ever adds time."""
    runs = json.loads(output(
        BUILD / "bin/bearing_bench", "--benchmark_format=json", "--benchmark_repetitions=30",
        "--benchmark_min_time=0.04", "--benchmark_enable_random_interleaving=true"))["benchmarks"]
    return {run["run_name"].split("/iterations")[0]: run
            for run in sorted(runs, key=itemgetter("cpu_time"), reverse=True)
            if run["run_type"] == "iteration"}


def run_cost(folder: Path, steps: int, boxes: int) -> tuple[float, float]:
    """Seconds and peak megabytes of bearing run, circling in a clearing among boxes."""
    side = int(boxes ** 0.5) + 1
    (folder / "run.toml").write_text(
        f"duration = {steps / 60}\ntarget = [{{position = [0, 1, -3]}}]\n"
        "at = [{time = 0, move = [1, 0], press = ['lock_on']}]\n" + "".join(
            f"[[box]]\ncenter = [{6 + 3 * (i % side)}, 1, {3 * (i // side) - 6}]\n"
            for i in range(boxes)))
    start = time.perf_counter()
    output("/usr/bin/time", "-f", "%M", "-o", folder / "peak", BUILD / "bin/bearing", "run",
           folder / "run.toml")
    return time.perf_counter() - start, int((folder / "peak").read_text()) / 1000


def main(folder: Path) -> None:
    runs = timings()

    def show(nanoseconds: float) -> str:
        return f"{nanoseconds:.0f} ns" if nanoseconds < 1e4 else f"{nanoseconds / 1e3:.0f} µs"

    def versus(title: str, ours: str, label: str, other: str, goal: str) -> None:
        first, second = runs[ours]["cpu_time"], runs[other]["cpu_time"]
        ratio = (f"{first / second:.2f} times" if first > second / 2
                 else f"{second / first:.1f} times as fast")
        row(title, show(first), f"{label}: {show(second)}", ratio, goal)

    row("", "Bearing", "beside", "ratio", "budget")
    print("|---|---|---|---|---|")
    free, locked, pick = "bearing/free/32", "bearing/locked/32", "bearing/pick/10000"
    versus("a free step with its camera", free, "textbook", "textbook/free/32", "")
    versus("a step with every feature on, among 32 targets", "bearing/everything/32",
           "a sweep in Bullet", "bullet/sweep", "2")
    row("added to each call from C that changes a controller",
        show(runs["bearing/c_call"]["cpu_time"]), "", "", "")
    row("the mover's queries in a step, on the flat; on stairs",
        "; ".join(f"{runs[f'mover/stairs/{rises}']['queries']:.1f}" for rises in (0, 1)), "", "",
        "3; 6")
    versus("a locked step among 10,000", "bearing/locked/10000", "among 32", locked, "1")
    versus("a pick among 10,000", pick, "textbook", "textbook/pick/10000", "")
    versus("a pick among 100,000", "bearing/pick/100000", "among 10,000", pick, "10")
    versus("a flick among 100,000", "bearing/flick/100000", "a pick", "bearing/pick/100000", "3")
    row("rays in a locked step; in that pick", f"{runs[locked]['rays']:g}; {runs[pick]['rays']:g}",
        f"textbook's pick: {runs['textbook/pick/10000']['rays']:,.0f}", "", "1")
    many = "bearing/characters/10000"
    versus("each of 10,000 characters", many, "one alone", "bearing/characters/1", "")
    versus("the same on two threads", "bearing/threads/5000/threads:2", "on one", many, "")

    versus("a second among 10,000 spinning boxes", "spinning/10000", "among 1,000", "spinning/1000",
           "10")
    for title, small, large in (("steps", (100_000, 100), (1_000_000, 100)),
                                ("boxes", (10_000, 10_000), (10_000, 100_000))):
        (before, low), (after, high) = run_cost(folder, *small), run_cost(folder, *large)
        count = large[0 if title == "steps" else 1]
        row(f"`bearing run`, {count:,} {title}", f"{after:.2f} s, {high:.0f} MB",
            f"a tenth: {before:.2f} s, {low:.0f} MB", f"{after / before:.1f} times", "10")
    for title, name in (("a playground frame, less drawing", "frame/0"),
                        ("the same with 500,000 triangles", "frame/500000")):
        row(title, show(runs[name]["real_time"]), f"99th percentile: {show(runs[name]['p99'])}",
            "", "1 ms")


with tempfile.TemporaryDirectory() as scratch:
    main(Path(scratch))
