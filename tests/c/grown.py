"""grown.py COMPILER adds a member of every kind to a copy of bearing.h, and runs grown.cpp."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent.parent / "bindings/generate"))
from c import fields_file  # noqa: E402
from parse import ROOT, read_header  # noqa: E402

GROWTH = {
    "brg_vec3": ["} brg_vec3;", "typedef struct brg_new_pair {", "float first;", "bool second;",
                 "} brg_new_pair;"],
    "brg_input": ["bool new_press;", "float new_weight;", "float new_scale;", "bool has_new_scale;",
                  "brg_new_pair new_pair;", "} brg_input;"],
    "brg_fixed_camera": ["uint32_t new_rail_start;", "uint32_t new_rail_count;",
                         "} brg_fixed_camera;"],
    "brg_motion": ["bool new_flag;", "float new_lean; /* C++: gait.hip_yaw */",
                   "brg_vec3 new_path[2];", "uint32_t new_ids[24]; /* C++: events[].reason */",
                   "} brg_motion;"],
}

with tempfile.TemporaryDirectory() as name:
    folder = Path(name) / "c"
    shutil.copytree(ROOT / "bindings/c", folder)
    header = folder / "include/bearing.h"
    text = header.read_text(encoding="utf-8")
    for struct, lines in GROWTH.items():
        text = text.replace(f"}} {struct};", "\n".join(lines))
    header.write_text(text, encoding="utf-8")
    (folder / "fields.hpp").write_text("\n".join(fields_file(read_header([header]))))
    subprocess.run([sys.argv[1], "-std=c++20", f"-I{folder}", f"-I{header.parent}",
                    f"-I{ROOT}/include", HERE / "grown.cpp", "-o", folder / "grown"], check=True)
    subprocess.run([folder / "grown"], check=True)
