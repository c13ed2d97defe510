"""figure_variants.py FOLDER writes the examples' figure as other rigs and exporters would have."""

import json
import re
import struct
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

FIGURE = Path(__file__).resolve().parents[2] / "integrations/godot/example/figure.glb"
PARTS = "Hips Spine Chest Neck Head UpperArm LowerArm Hand UpperLeg LowerLeg Foot Toes".split()
SIDESTEPS = ["Walk_Back", "Run_Left", "Run_Right"]
HALF = 0.5 ** 0.5


class Model:
    def __init__(self) -> None:
        whole = FIGURE.read_bytes()
        end = 20 + struct.unpack_from("<I", whole, 12)[0]
        self.json: dict[str, Any] = json.loads(whole[20:end])
        self.buffer = whole[end + 8:]
        self.nodes: list[dict[str, Any]] = self.json["nodes"]

    def file(self) -> bytes:
        self.json["buffers"][0]["byteLength"] = len(self.buffer)
        filled = {key: value for key, value in self.json.items() if value != []}
        text = json.dumps(filled).encode()
        text += b" " * (-len(text) % 4)
        chunks = b"".join(struct.pack("<I", len(data)) + kind + data
                          for kind, data in [(b"JSON", text), (b"BIN\0", self.buffer)])
        return b"glTF" + struct.pack("<II", 2, 12 + len(chunks)) + chunks

    def index(self, name: str) -> int:
        return [node["name"] for node in self.nodes].index(name)

    def rig(self, names: str, left: str, right: str) -> None:
        """`names` are those of PARTS, with a * for the side."""
        table = dict(zip(PARTS, names.split()))
        for node in self.nodes:
            part = re.sub("^(Left|Right)", "", node["name"])
            side = left if node["name"].startswith("Left") else right
            node["name"] = table[part].replace("*", side) if part in table else node["name"]

    def place(self, **transform: list[float]) -> None:
        self.nodes[self.index("Armature")].update(transform)

    def keep_clips(self, new_name: Callable[[str], str | None]) -> None:
        self.json["animations"] = [clip | {"name": name} for clip in self.json["animations"]
                                   if (name := new_name(clip["name"]))]

    def accessor(self, kind: str, values: list[float]) -> int:
        views, accessors = self.json["bufferViews"], self.json["accessors"]
        views.append({"buffer": 0, "byteOffset": len(self.buffer), "byteLength": 4 * len(values)})
        self.buffer += struct.pack(f"<{len(values)}f", *values)
        bounds = {"min": values[:1], "max": values[1:]} if kind == "SCALAR" else {}
        accessors.append({"bufferView": len(views) - 1, "componentType": 5126, "type": kind,
                          "count": 2} | bounds)
        return len(accessors) - 1

    def add_root_motion(self, name: str, speed: float) -> None:
        clip = next(each for each in self.json["animations"] if each["name"] == name)
        seconds = self.json["accessors"][clip["samplers"][0]["input"]]["max"][0]
        clip["channels"].append({"sampler": len(clip["samplers"]),
                                 "target": {"node": self.index("Root"), "path": "translation"}})
        clip["samplers"].append({"input": self.accessor("SCALAR", [0, seconds]),
                                 "output": self.accessor("VEC3", [0, 0, 0, 0, 0, speed * seconds])})


def mixamo(model: Model) -> None:
    """It faces -Z, is a hundred times too large, and its clips move its root."""
    parts = "Hips Spine Spine2 Neck Head *Arm *ForeArm *Hand *UpLeg *Leg *Foot *ToeBase"
    for clip, speed in [("Walk", 1.4), ("Run", 4.6), ("Roll", 3)]:
        model.add_root_motion(clip, speed)
    model.rig(" ".join(f"mixamorig:{part}" for part in parts.split()), "Left", "Right")
    model.place(rotation=[0, 1, 0, 0], scale=[100, 100, 100])
    model.keep_clips({"Idle": "Breathing Idle", "Walk": "Walking", "Run": "Fast Run",
                      "Roll": "Roll", "Crouch_Idle": "Crouching Idle", "Fall": "Falling Idle"}.get)


def rigify(model: Model) -> None:
    """It has only forward cycles."""
    parts = "spine spine.001 spine.003 spine.004 spine.006 upper_arm.* forearm.* hand.* thigh.* " \
        "shin.* foot.* toe.*"
    model.rig(" ".join(f"DEF-{part}" for part in parts.split()), "L", "R")
    model.keep_clips(lambda name: None if name in SIDESTEPS else f"Armature|{name.lower()}")


def unreal(model: Model) -> None:
    """It faces +X, and is a hundred times too small."""
    model.rig("pelvis spine_01 spine_03 neck_01 head upperarm_* lowerarm_* hand_* thigh_* calf_* "
              "foot_* ball_*", "l", "r")
    model.nodes[model.index("Cape")]["name"] = "ik_foot_l"
    model.place(rotation=[0, HALF, 0, HALF], scale=[0.01, 0.01, 0.01])
    model.keep_clips(lambda name: f"MM_{name.replace('_', '')}01")


def vrm(model: Model) -> None:
    parts = "C_Hips C_Spine C_UpperChest C_Neck C_Head *_UpperArm *_LowerArm *_Hand *_UpperLeg " \
        "*_LowerLeg *_Foot *_ToeBase"
    model.rig(" ".join(f"J_Bip_{part}" for part in parts.split()), "L", "R")
    model.place(rotation=[0, 1, 0, 0])


def numbered(model: Model) -> None:
    """Its bones' names say nothing."""
    model.place(rotation=[0, -HALF, 0, HALF])
    for joint in model.json["skins"][0]["joints"]:
        model.nodes[joint]["name"] = f"Bone{joint:03}"


def skinless(model: Model) -> None:
    model.json["skins"] = []
    for node in model.nodes:
        node.pop("skin", None)
    for mesh in model.json["meshes"]:
        for name in "JOINTS_0", "WEIGHTS_0":
            del mesh["primitives"][0]["attributes"][name]


def takes(model: Model) -> None:
    """Its clips' names say nothing."""
    model.keep_clips({"Idle": "Take 1", "Walk": "Take 2", "Run": "Take 3"}.get)


def clipless(model: Model) -> None:
    model.keep_clips(lambda name: None)


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "figure.glb").write_bytes(FIGURE.read_bytes())
    for change in mixamo, rigify, unreal, vrm, numbered, skinless, takes, clipless:
        model = Model()
        change(model)
        (folder / f"{change.__name__}.glb").write_bytes(model.file())


if __name__ == "__main__":
    main(Path(sys.argv[1]))
