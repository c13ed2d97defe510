"""pinned.py LIBRARY checks the C layout, constants and exported names against every release's.

A released program depends on every line of its bindings/c/released*.txt. Names may be added, and a
struct may grow past its released size. With --print, it prints that file for a new release.
"""

import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent.parent / "bindings/generate"))
from model import BOXES, OWN_FORM, Header, Release  # noqa: E402
from parse import ANIMATION, HEADERS, RELEASES, read_header, read_release  # noqa: E402


def run_c(statements: Iterable[str]) -> str:
    """What these print, as the body of a C program."""
    names = "bearing_animation", "stddef", "stdio"
    includes = "".join(f"#include <{name}.h>\n" for name in names)
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(
            ["cc", "-std=c99", "-pedantic", "-Wall", "-Werror", f"-I{HEADERS[0].parent}", "-xc",
             "-", "-o", f"{folder}/layout"],
            input="\n".join([includes, "int main(void) {", *statements, "}"]), text=True,
            check=True)
        return subprocess.check_output([f"{folder}/layout"], text=True)


def place(name: str, member: str, header: Header) -> str:
    return f"{name}_{member}".upper() if name in header.enums else f"offsetof({name}, {member})"


def claims_of(release: Release, header: Header) -> Iterator[str]:
    for name, layout in release.layouts.items():
        yield from (f"{place(name, word, header)} == {at}" for word, at in layout.places.items())
        fields = header.structs[name].fields if name in header.structs else []
        added = [place(name, field.name, header) for field in fields if layout.lacks(field)]
        # A released program leaves anything at all in the padding within its size.
        yield from (f"{offset} >= {layout.size}" for offset in added)
        if not added or name in OWN_FORM:
            yield f"sizeof({name}) {'>=' if name in BOXES else '=='} {layout.size}"
        elif layout.size == header.structs[name].first_size:
            # The library takes this offset for the least size that a program may pass.
            yield f"{added[0]} == {layout.size}"


def claims_of_growth(header: Header) -> Iterator[str]:
    """Only a struct that ends where its last member does is sure to get longer when it grows."""
    for name, struct in header.structs.items():
        end = struct.fields[-1].name
        if struct.sized and name not in BOXES:
            yield f"offsetof({name}, {end}) + sizeof((({name}*)0)->{end}) == sizeof({name})"


def faults(header: Header, symbols: list[str]) -> str:
    releases = [read_release(path) for path in RELEASES]
    claims = [("bearing.h", claim) for claim in claims_of_growth(header)]
    claims += [(each.name, claim) for each in releases for claim in claims_of(each, header)]
    gone = "".join(f"{each.name}: {name} is no longer exported\n"
                   for each in releases for name in each.exported if name not in symbols)
    return gone + run_c(f'if (!({claim})) puts("{by}: not so: {claim}");' for by, claim in claims)


def printing_layouts(header: Header) -> Iterator[str]:
    members = {name: [each.name for each in struct.fields if not (each.spare or name in BOXES)]
               for name, struct in header.structs.items()}
    members |= {name: enum.members for name, enum in header.enums.items()}
    for name, words in members.items():
        yield f'printf("{name} %d:", (int)sizeof({name}));'
        yield from (f'printf(" {word}=%d", (int){place(name, word, header)});' for word in words)
        yield 'puts("");'


def main(library: str, printing: bool) -> None:
    header = read_header([*HEADERS, ANIMATION])
    symbols = subprocess.check_output(["nm", "-g", "--defined-only", library], text=True).split()
    if printing:
        exported = sorted(each.name for each in header.functions if each.name in symbols)
        print(run_c(printing_layouts(header)) + "\n".join(exported))
    else:
        sys.exit(faults(header, symbols) or 0)


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:] == ["--print"])
