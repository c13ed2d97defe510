"""camera.py BUILD [LEVEL...] prints a Markdown table of what `bearing check` finds.

Each kind of course is played in layouts and with seeds that the camera was not tuned on.
"""

import json
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import fmean
from typing import Any

BEARING = Path(sys.argv[1]) / "bin/bearing"
COURSE = Path(__file__).parent.parent / "tests/support/course.py"
SEEDS = (11, 12, 13)
MINUTES = 10
RATES = ("inside", "big_jolt", "jolt", "lost", "target_lost")


def play(level: Path, seed: int, avoid: str) -> Any:
    done = subprocess.run(
        [BEARING, "check", "--json", "--level", level, "--minutes", str(MINUTES), "--seed",
         str(seed), "--set", f"camera.avoid={avoid}"], capture_output=True, text=True, check=False)
    if done.returncode > 1:
        sys.exit(done.stderr)
    return json.loads(done.stdout)


def figures(levels: list[Path], avoid: str) -> list[str]:
    plays = [play(level, seed, avoid) for level, seed in zip(levels, SEEDS)]
    return [*(f"{fmean(each['rates'][name] for each in plays):.1f}" for name in RATES),
            f"{max(each['hidden_time'] for each in plays):.2f} s",
            f"{fmean(each['arm']['mean'] for each in plays):.2f} m",
            f"{fmean(each['sweeps']['mean'] for each in plays):.1f}, "
            f"{max(each['sweeps']['most'] for each in plays):.0f}"]


def course(folder: Path, kind: str, seed: int) -> Path:
    path = folder / f"{kind}-{seed}.toml"
    path.write_bytes(subprocess.check_output([sys.executable, COURSE, kind, str(seed)]))
    return path


def main(folder: Path) -> None:
    (folder / "open.toml").write_text("duration = 1\nbox = [{center = [40, 0, 40]},"
                                      " {center = [-40, 0, -40]}]\n")
    places = {"open ground": [folder / "open.toml"] * len(SEEDS)}
    for kind in ("pillars", "poles", "rooms", "ceilings", "stairs"):
        places[kind] = [course(folder, kind, seed) for seed in SEEDS]
    for level in map(Path, sys.argv[2:]):
        places[level.name] = [level] * len(SEEDS)

    print("| level | avoid | inside | jolts over 1 m | over 0.3 m | character lost | target lost "
          "| longest hidden | mean arm | sweeps: mean, most |")
    print("|---" * 10 + "|")
    with ThreadPoolExecutor() as pool:
        rows = [(name, avoid, pool.submit(figures, levels, avoid))
                for name, levels in places.items() for avoid in ("smooth", "snap")]
        for name, avoid, cells in rows:
            print("|", " | ".join([name if avoid == "smooth" else "", avoid, *cells.result()]), "|")


with tempfile.TemporaryDirectory() as scratch:
    main(Path(scratch))
