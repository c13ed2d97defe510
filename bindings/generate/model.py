"""The structs, enums and functions of the C interface, and what their names imply."""

import re
from dataclasses import dataclass, field

NOTICE = "Made by bindings/generate. Edit its sources, not this file."

SCALARS = {"bool": 1, "char": 1, "uint8_t": 1, "float": 4, "int32_t": 4, "uint32_t": 4,
           "double": 8, "uint64_t": 8}
VECTORS = {"brg_vec2", "brg_vec3", "brg_quat"}
# Each binding has its own form of these, and takes only their layout.
BOXES = ("brg_settings", "brg_controller")
OWN_FORM = VECTORS | {"brg_event", "brg_events", "brg_error", "brg_setting_change", *BOXES}
# Functions of a controller that are more than a call of its C++ method.
NOT_METHODS = {"brg_init", "brg_place_camera", "brg_preview", "brg_pick_target",
               "brg_set_settings", "brg_save", "brg_load"}
# Methods that the packages offer for each feature alone too, in their Handle.
ON_HANDLE = {"brg_set_facing", "brg_set_view"}


@dataclass
class Enum:
    name: str
    base: str
    members: list[str]


@dataclass
class Field:
    """A struct's member or a function's parameter."""

    name: str
    type: str
    pointer: bool = False
    const: bool = False
    length: int = 0  # Of an array.
    parameters: list["Field"] = field(default_factory=list)  # Of a callback.
    doc: str = ""
    core: str = ""  # Its path in the C++ struct.
    offset: int = 0  # With four-byte pointers.
    appended: bool = False  # Since its struct was first released.

    @property
    def result(self) -> bool:
        return self.pointer and not self.const

    @property
    def spare(self) -> bool:
        return self.name.startswith("spare")

    @property
    def world(self) -> bool:
        """A scene of this name stands for its queries alone."""
        return self.type == "brg_scene" and self.name == "world"


@dataclass
class Layout:
    """A struct or an enum as a release had it."""

    size: int = 0
    places: dict[str, int] = field(default_factory=dict)  # Empty where only the size is promised.

    def lacks(self, member: Field) -> bool:
        return bool(self.places) and member.name not in self.places and not member.spare


@dataclass
class Release:
    name: str
    layouts: dict[str, Layout] = field(default_factory=dict)
    exported: list[str] = field(default_factory=list)


@dataclass
class Struct:
    name: str
    doc: str
    fields: list[Field]
    size: int = 0  # With four-byte pointers.
    alignment: int = 1
    given: bool = False  # A game passes it in.
    returned: bool = False
    first_size: int = 0

    @property
    def sized(self) -> bool:
        return self.fields[0].name == "size"

    def find(self, name: str) -> Field | None:
        return next((member for member in self.fields if member.name == name), None)

    def flag(self, value: Field) -> Field | None:
        """`has_x` says whether `x` is given, where zero cannot stand for the default."""
        own_time = value.name == "turns_round_over"
        return self.find("has_own_time" if own_time else f"has_{value.name}")

    @property
    def runs(self) -> dict[str, tuple[Field, Field]]:
        """`x_start` and `x_count` pick a run of the scene's track points, which C++ calls `x`."""
        starts = {each.name.removesuffix("_start"): each for each in self.fields
                  if each.name.endswith("_start")}
        return {name: (start, count) for name, start in starts.items()
                if (count := self.find(f"{name}_count"))}

    @property
    def values(self) -> list[Field]:
        """The members that are copied by name."""
        skipped = {"size"} | {flag.name for f in self.fields if (flag := self.flag(f))}
        skipped |= {f.name for run in self.runs.values() for f in run}
        if any(f.pointer for f in self.fields):
            skipped |= {f.name for f in self.fields if f.name.endswith(("_count", "_stride"))}
        return [f for f in self.fields if not (f.pointer or f.spare or f.name in skipped)]


@dataclass
class Function:
    name: str
    doc: str
    returns: Field
    parameters: list[Field]

    @property
    def arguments(self) -> list[Field]:
        """What a method takes."""
        return [each for each in self.parameters[1:-1] if not each.result]

    @property
    def result(self) -> Field | None:
        """What a method gives."""
        return next((each for each in self.parameters[1:-1] if each.result), None)

    @property
    def moves_capsule(self) -> bool:
        """Its world answers the mover's two queries, and need not answer the others."""
        return self.result is not None and self.result.type == "brg_body_result"

    @property
    def scene(self) -> Field | None:
        return next((each for each in self.parameters if each.type == "brg_scene"), None)


@dataclass
class Header:
    enums: dict[str, Enum] = field(default_factory=dict)
    structs: dict[str, Struct] = field(default_factory=dict)
    functions: list[Function] = field(default_factory=list)

    def base(self, kind: str) -> str:
        return self.enums[kind].base if kind in self.enums else kind

    def size_of(self, kind: str) -> int:
        return self.structs[kind].size if kind in self.structs else SCALARS[self.base(kind)]

    @property
    def plain_structs(self) -> list[Struct]:
        return [struct for struct in self.structs.values() if struct.name not in OWN_FORM]

    @property
    def methods(self) -> list[Function]:
        """The functions that only call the Controller's method of the same name."""
        return [each for each in self.functions
                if each.parameters and each.parameters[0].type == "brg_controller"
                and each.name not in NOT_METHODS and not each.name.startswith("brg_step")]


def pascal(name: str) -> str:
    return "".join(word.capitalize() for word in re.split(r"[._]", name.removeprefix("brg_")))


def camel(name: str) -> str:
    return pascal(name)[0].lower() + pascal(name)[1:]
