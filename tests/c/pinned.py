"""pinned.py LIBRARY checks the C layout, constants and exported names against the first release's.

A released program depends on every line of bindings/c/released.txt. Names may be added, and a
struct may grow past its released size.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent.parent / "bindings/generate"))
from model import BOXES, OWN_FORM  # noqa: E402
from parse import HEADERS, RELEASED, read_header  # noqa: E402

header = read_header()
symbols = subprocess.check_output(["nm", "-g", "--defined-only", sys.argv[1]], text=True).split()
claims = []
for line in RELEASED.read_text(encoding="utf-8").splitlines():
    name, *words = line.replace(":", "").split()
    if not words:
        if name not in symbols:
            sys.exit(f"{name} is no longer exported")
        continue
    size, places = words[0], dict(word.split("=") for word in words[1:])
    if name in header.enums:
        claims += [f"{name.upper()}_{word.upper()} == {value}" for word, value in places.items()]
    else:
        claims += [f"offsetof({name}, {word}) == {value}" for word, value in places.items()]
    fields = header.structs[name].fields if name in header.structs else []
    added = [field.name for field in fields if field.appended]
    # A released program leaves anything at all in the padding within its size.
    claims += [f"offsetof({name}, {word}) >= {size}" for word in added]
    claims.append(f"offsetof({name}, {added[0]}) == {size}" if added and name not in OWN_FORM
                  else f"sizeof({name}) {'>=' if name in BOXES else '=='} {size}")

# Only a struct that ends where its last member does is sure to get longer when it grows.
for name, struct in header.structs.items():
    end = struct.fields[-1].name
    if struct.sized and name not in BOXES:
        claims.append(f"offsetof({name}, {end}) + sizeof((({name}*)0)->{end}) == sizeof({name})")

with tempfile.TemporaryDirectory() as folder:
    source = "".join(f"#include <{name}.h>\n" for name in ("bearing", "stddef", "stdio"))
    checks = "".join(f'if (!({claim})) puts("not so: {claim}");\n' for claim in claims)
    subprocess.run(
        ["cc", "-std=c99", "-pedantic", "-Wall", "-Werror", f"-I{HEADERS[0].parent}", "-xc", "-",
         "-o", f"{folder}/layout"],
        input=f"{source}int main(void) {{{checks}}}", text=True, check=True)
    sys.exit(subprocess.check_output([f"{folder}/layout"], text=True) or 0)
