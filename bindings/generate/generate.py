"""Writes the repetitive parts of the bindings: generate.py DESCRIBE c|js|csharp|check.

DESCRIBE is the program built from describe.cpp. The C header is kept in the repository, so that a
game needs only a compiler, and `check` fails if it is out of date.
"""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import csharp
import typescript
from model import NOTICE, Setting, read_enums, read_settings, read_structs

BINDINGS = Path(__file__).resolve().parent.parent
C_SETTINGS = BINDINGS / "c/include/bearing_settings.h"


def c_file(settings: list[Setting]) -> Iterator[str]:
    yield f"/* {NOTICE} */\n#ifndef BEARING_SETTINGS_H\n#define BEARING_SETTINGS_H"
    for row in settings:
        name = "BRG_" + row.key.replace(".", "_").upper()
        yield f'\n/* {row.help} */\n#define {name} "{row.key}"'
        for value, choice in enumerate(row.choices):
            yield f"#define {name}_{choice.upper()} {value}"
    yield "\n#endif"


def text(lines: Iterator[str]) -> str:
    return "\n".join(lines) + "\n"


def main(describe: str, job: str) -> None:
    settings = read_settings(subprocess.check_output([describe], encoding="utf-8"))
    header = (BINDINGS / "c/include/bearing.h").read_text(encoding="utf-8")
    enums = read_enums(header)
    structs = read_structs(header, enums, pointer=4)
    if job == "check":
        if C_SETTINGS.read_text(encoding="utf-8") != text(c_file(settings)):
            sys.exit(f"{C_SETTINGS.name} is out of date; run generate.py {describe} c")
        return
    files = {
        "c": {C_SETTINGS: c_file(settings)},
        "js": {BINDINGS / "js/src/generated/structs.ts": typescript.structs_file(structs, enums),
               BINDINGS / "js/src/generated/settings.ts": typescript.settings_file(settings)},
        "csharp": {BINDINGS / "csharp/Bearing/generated/Structs.cs":
                   csharp.structs_file(structs, enums),
                   BINDINGS / "csharp/Bearing/generated/Settings.cs":
                   csharp.settings_file(settings)},
    }
    for path, lines in files[job].items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text(lines), encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(sys.argv[1], sys.argv[2])
