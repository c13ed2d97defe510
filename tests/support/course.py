"""Prints a course for `bearing check --level`, as a scenario file.

Seed 0 gives the files in scenarios/courses/. Any other seed varies the sizes and the layout, for
trying a camera on levels that it was not tuned on.
"""

from __future__ import annotations

import argparse
import itertools
import random
from collections.abc import Callable

WALL = 0.3


class Course:
    """Boxes and targets. Only random() is used, which is the same in every version of Python."""

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.dice = random.Random(seed)
        self.boxes: list[str] = []
        self.targets: list[str] = []

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.dice.random()

    def vary(self, usual: float, low: float, high: float) -> float:
        return self.between(low, high) if self.seed else usual

    def box(self, x: float, z: float, size: tuple[float, float, float], base: float = 0) -> None:
        center = vector(x, base + size[1] / 2, z)
        self.boxes.append(f"{{center = {center}, size = {vector(*size)}}}")

    def target(self, x: float, z: float) -> None:
        sway = f"sway = [0.04, 0.03, 0.03], period = {self.between(0.6, 1.4):.1f}"
        self.targets.append(f"{{position = {vector(x, 1.4, z)}, {sway}}}")

    def wall(
        self,
        along_x: bool,
        middle: tuple[float, float],
        size: tuple[float, float],
        door: tuple[float, float] | None = None,
    ) -> None:
        """`size` is a length and a height; `door` is a width and a height."""

        def piece(start: float, end: float, base: float = 0) -> None:
            shift, length, height = (start + end) / 2, end - start, size[1] - base
            if along_x:
                self.box(middle[0] + shift, middle[1], (length, height, WALL), base)
            else:
                self.box(middle[0], middle[1] + shift, (WALL, height, length), base)

        half = (size[0] + WALL) / 2
        if door is None:
            piece(-half, half)
            return
        at = self.between(-1, 1) * (half - door[0] / 2 - 0.9)
        piece(-half, at - door[0] / 2)
        piece(at + door[0] / 2, half)
        piece(at - door[0] / 2, at + door[0] / 2, door[1])


def vector(*parts: float) -> str:
    return "[" + ", ".join(f"{round(part, 3) + 0:g}" for part in parts) + "]"


def pillars(course: Course) -> str:
    gap = course.vary(5.5, 4, 6.5)
    for i, k in itertools.product(range(-3, 3), repeat=2):
        width = course.between(0.5, 1.2)
        x, z = ((n + 0.5 + course.between(-0.2, 0.2)) * gap for n in (i, k))
        course.box(x, z, (width, 5, width))
    return f"Pillars 0.5 to 1.2 m wide, about {gap:.1f} m apart."


def poles(course: Course) -> str:
    gap, width = course.vary(5, 3.5, 6), course.vary(0.1, 0.06, 0.25)
    for i, k in itertools.product(range(-3, 3), repeat=2):
        x, z = ((n + 0.5 + course.between(-0.3, 0.3)) * gap for n in (i, k))
        course.box(x, z, (width, 4, width))
    spacing = course.vary(0.6, 0.4, 1.2)
    for i in range(12):
        course.box(gap + i * spacing, -2 * gap, (width, 3, width))
        course.box(-2 * gap, i * spacing, (width, 3, width))
    return f"Poles {width * 100:.0f} cm thick, about {gap:.1f} m apart, and two fences of them."


def rooms(course: Course) -> str:
    side, height = course.vary(6, 5, 8), course.vary(3.5, 3, 4.5)
    door = course.vary(1.2, 1, 1.8), course.vary(2.1, 2, 2.6)
    for line, cell in itertools.product((-1.5, -0.5, 0.5, 1.5), (-1, 0, 1)):
        opening = door if abs(line) < 1 else None
        course.wall(True, (cell * side, line * side), (side, height), opening)
        course.wall(False, (line * side, cell * side), (side, height), opening)
    course.box(0, 0, (3 * side + WALL, WALL, 3 * side + WALL), height)
    for i, k in ((-1, -1), (1, -1), (0, -1), (-1, 1), (1, 1), (1, 0)):
        course.target(i * side + course.between(-1, 1), k * side + course.between(-1, 1))
    return (
        f"Rooms {side:.1f} m square and {height:.1f} m high, with doors "
        f"{door[0]:.1f} by {door[1]:.1f} m, and foes to fight."
    )


def ceilings(course: Course) -> str:
    height, side = course.vary(2.1, 2, 2.5), course.vary(8, 6, 10)
    reach = side / 2 + course.vary(2.5, 1.5, 3.5)
    for x, z in ((-reach, -reach), (reach, reach)):
        course.box(x, z, (side, 0.4, side), height)
    width = course.vary(2.4, 1.8, 3.2)
    course.box(reach, -reach, (width + 2 * WALL, 1.5, side), height)
    for way in (-1, 1):
        course.box(reach + way * (width + WALL) / 2, -reach, (WALL, height, side))
    spacing = course.vary(1.5, 1, 2.2)
    for i in range(int(side / spacing) + 1):
        course.box(-reach, reach - side / 2 + i * spacing, (side, 0.3, 0.3), height)
    return f"Two roofs, a tunnel and a row of beams, all {height:.1f} m above the ground."


def stairs(course: Course) -> str:
    side = course.vary(7, 6, 9)
    for x, steps, usual_rise, usual_tread in ((-6.5, 20, 0.18, 0.3), (6.5, 14, 0.2, 0.32)):
        rise, tread = course.vary(usual_rise, 0.13, 0.2), course.vary(usual_tread, 0.3, 0.42)
        course.box(x, 0, (side, steps * rise, side))
        wide, narrow = course.vary(5, 3, 6), course.vary(2.2, 1.6, 3)
        for i in range(1, steps):
            z, top = side / 2 + (i - 0.5) * tread, (steps - i) * rise
            course.box(x, z, (wide, top, tread))
            course.box(x, -z, (narrow, top, tread))
        run = (steps - 1) * tread
        for way in (-1, 1):
            size = (WALL, steps * rise + 1, run)
            course.box(x + way * (narrow + WALL) / 2, -(side + run) / 2, size)
    return "Two terraces, each with a wide open flight of stairs and a narrow walled one."


def corridors(course: Course) -> str:
    width, height = course.vary(1.5, 1.4, 1.7), course.vary(2.6, 2.3, 3.2)
    block = course.vary(6, 4, 8)
    pitch = block + width
    side = 2 * pitch + width
    for i, k in itertools.product((-0.5, 0.5), repeat=2):
        course.box(i * pitch, k * pitch, (block, height, block))
    for way in (-1, 1):
        course.wall(True, (0, way * (side + WALL) / 2), (side + WALL, height))
        course.wall(False, (way * (side + WALL) / 2, 0), (side + WALL, height))
    course.box(0, 0, (side + 2 * WALL, WALL, side + 2 * WALL), height)
    for i, k in ((-1, 0), (1, 1), (0, -1)):
        course.target(i * pitch, k * pitch + course.between(-0.2, 0.2))
    return f"A grid of corridors {width:.1f} m wide and {height:.1f} m high, with foes to fight."


KINDS: dict[str, Callable[[Course], str]] = {
    kind.__name__: kind for kind in (pillars, poles, rooms, ceilings, stairs, corridors)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=KINDS)
    parser.add_argument("seed", type=int, nargs="?", default=0)
    arguments = parser.parse_args()
    course = Course(arguments.seed)
    print(f"# {KINDS[arguments.kind](course)}")
    print(f"# Made by tests/support/course.py {arguments.kind} {arguments.seed}")
    print("duration = 60")
    for key, entries in (("target", course.targets), ("box", course.boxes)):
        if entries:
            print(f"{key} = [", *(f"  {entry}," for entry in entries), "]", sep="\n")


if __name__ == "__main__":
    main()
