"""camera.py BUILD [LEVEL...] prints Markdown tables of what `bearing check` finds.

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
KINDS = ("pillars", "poles", "ceilings", "stairs", "rooms", "corridors")
SEEDS = (21, 22, 23)
MINUTES = 5
MEASURES = {"whips": "whips", "pops": "pops", "rushes": "rushes", "kicks": "kicks",
            "reversals": "reversals", "turned": "degrees turned", "target_off": "% target off",
            "gone": "% gone", "arm": "mean arm, m"}


def play(level: Path, seed: int, avoid: str) -> Any:
    done = subprocess.run(
        [BEARING, "check", "--json", "--level", level, "--minutes", str(MINUTES), "--seed",
         str(seed), "--set", f"camera.avoid={avoid}"], capture_output=True, text=True, check=False)
    if done.returncode > 1:
        sys.exit(done.stderr)
    return json.loads(done.stdout)


def row(name: str, plays: list[Any]) -> str:
    means = [fmean(each["comfort"]["all"][key] for each in plays) for key in MEASURES]
    cells = [name, *(f"{mean:.{1 if mean >= 5 else 2}f}" for mean in means),
             f"{fmean(each['sweeps']['mean'] for each in plays):.1f}, "
             f"{max(each['sweeps']['most'] for each in plays):.0f}",
             f"{sum(each['ok'] for each in plays)} of {len(plays)}"]
    return f"| {' | '.join(cells)} |"


def course(folder: Path, kind: str, seed: int) -> Path:
    path = folder / f"{kind}-{seed}.toml"
    path.write_bytes(subprocess.check_output([sys.executable, COURSE, kind, str(seed)]))
    return path


def main(folder: Path) -> None:
    field = folder / "open.toml"
    field.write_text("duration = 1\nbox = [{center = [40, 0, 40]}, {center = [-40, 0, -40]}]\n")
    places = {kind: [course(folder, kind, seed) for seed in SEEDS] for kind in KINDS}
    for level in map(Path, sys.argv[2:]):
        places[level.name] = [level] * len(SEEDS)

    def plays(levels: list[Path], avoid: str) -> list[Any]:
        with ThreadPoolExecutor() as pool:
            return list(pool.map(play, levels, SEEDS, [avoid] * len(SEEDS)))

    print("| level |", " | ".join(MEASURES.values()), "| sweeps: mean, most | plays that pass |")
    print("|---" * (len(MEASURES) + 3) + "|")
    print(row("open ground", plays([field] * len(SEEDS), "smooth")))
    pooled = []
    for name, levels in places.items():
        pooled += plays(levels, "smooth")
        print(row(name, pooled[-len(SEEDS):]))
    print(row("**all but open ground**", pooled))
    print(row("the same under `snap`",
              [each for levels in places.values() for each in plays(levels, "snap")]))


with tempfile.TemporaryDirectory() as scratch:
    main(Path(scratch))
