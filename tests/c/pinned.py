"""pinned.py LIBRARY checks the C layout, constants and exported names against pinned.txt.

A released program depends on every line there. New ones may be added, and a struct with a size
may grow at its end.
"""

import difflib
import re
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
BINDINGS = HERE.parent.parent / "bindings"
sys.path.insert(0, str(BINDINGS / "generate"))
from model import read_enums, read_structs  # noqa: E402

header = (BINDINGS / "c/include/bearing.h").read_text(encoding="utf-8")
enums = read_enums(header)
structs = read_structs(header, enums, pointer=8)
lines = []
for name in re.findall(r"typedef struct (\w+)", header):
    lines.append(f'printf("\\n{name} %zu:", sizeof({name}));')
    for field in structs[name].fields if name in structs else []:
        lines.append(f'printf(" {field.name}=%zu", offsetof({name}, {field.name}));')
for name, enum in enums.items():
    lines.append(f'printf("\\n{name} %zu:", sizeof({name}));')
    lines += [f'printf(" {word}=%d", {name.upper()}_{word.upper()});' for word in enum.members]

with tempfile.TemporaryDirectory() as folder:
    source = "".join(f"#include <{name}.h>\n" for name in ("bearing", "stddef", "stdio"))
    subprocess.run(
        ["cc", "-std=c99", "-pedantic", "-Wall", "-Werror", f"-I{BINDINGS}/c/include", "-xc", "-",
         "-o", f"{folder}/layout"],
        input=source + "int main(void) {" + "\n".join(lines) + "}", text=True, check=True)
    found = subprocess.check_output([f"{folder}/layout"], text=True).strip().splitlines()
symbols = subprocess.check_output(["nm", "-g", "--defined-only", sys.argv[1]], text=True)
found += sorted(re.findall(r" T (brg_\w+)", symbols))

pinned = (HERE / "pinned.txt").read_text(encoding="utf-8").splitlines()
sys.exit("\n".join(difflib.unified_diff(pinned, found, "pinned", "found", lineterm="", n=0)) or 0)
