"""Writes the repetitive parts of the bindings: generate.py DESCRIBE c|js|csharp|godot|check.

DESCRIBE is the program built from describe.cpp. The C interface's files are kept in the repository,
so that a game needs only a compiler, and `check` fails if they are out of date.
"""

import subprocess
import sys

import c
import csharp
import godot
import typescript
from parse import ANIMATION, HEADERS, ROOT, read_header
from settings import read_settings

GODOT = "../integrations/godot"


def main(describe: str, job: str) -> None:
    settings = read_settings(subprocess.check_output([describe], encoding="utf-8"))
    header, whole = read_header(), read_header([*HEADERS, ANIMATION])
    files = {
        "c": {"c/include/bearing_settings.h": c.settings_file(settings),
              "c/fields.hpp": c.fields_file(whole),
              "c/methods.cpp": c.methods_file(header)},
        "js": {"js/src/generated/structs.ts": typescript.structs_file(whole),
               "js/src/generated/layouts.ts": typescript.layouts_file(whole),
               "js/src/generated/methods.ts": typescript.methods_file(header),
               "js/src/generated/types.ts": typescript.types_file(header),
               "js/src/generated/settings.ts": typescript.settings_file(settings)},
        "csharp": {"csharp/Bearing/generated/Structs.cs": csharp.structs_file(header),
                   "csharp/Bearing/generated/Functions.cs": csharp.functions_file(header),
                   "csharp/Bearing/generated/Settings.cs": csharp.settings_file(settings)},
        "godot": {f"{GODOT}/native/generated/api.hpp": godot.api_file(whole),
                  f"{GODOT}/addons/bearing/generated/settings.gd": godot.settings_file(settings)},
    }
    for name, lines in files["c" if job == "check" else job].items():
        path, text = ROOT / "bindings" / name, "\n".join(lines) + "\n"
        if path.exists() and path.read_text(encoding="utf-8") == text:
            continue
        if job == "check":
            sys.exit(f"bindings/{name} is out of date; build the target bearing_generate")
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(sys.argv[1], sys.argv[2])
