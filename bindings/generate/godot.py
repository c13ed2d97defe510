"""The Godot add-on's classes and methods, and its resource of settings."""

import json
from collections.abc import Iterator

from model import NOTICE, SCALARS, VECTORS, Field, Function, Header, Struct, pascal
from parse import ROOT
from settings import Setting, by_section

# The add-on's nodes and its resource have the plain names.
NAMES = {"brg_controller": "BearingCore", "brg_settings": "BearingValues",
         "brg_target": "BearingTargetTraits", "brg_zone": "BearingZoneTraits"}
# Beside the controller's methods. The bridge has its own form of those that take a buffer.
FUNCTIONS = {"brg_init", "brg_step", "brg_place_camera", "brg_set_settings", "brg_settings_init",
             "brg_settings_set", "brg_settings_save", "brg_preset_name", "brg_turn_joints",
             "brg_blend", "brg_event_kind_name", "brg_reason_name"}
LISTED = {"brg_target", "brg_fixed_camera", "brg_candidate", "brg_sweep", "brg_zone"}
LISTED |= {"brg_model_fit", "brg_model_joints", "brg_animator_input", "brg_clip_action",
           "brg_animated_pose"}
SETTINGS_HEAD = ROOT / "integrations/godot/settings_head.gd.in"


def members(owner: str, struct: Struct, header: Header, within: str = "") -> Iterator[str]:
    """A struct inside another is spread out: `lunge.distance` is the property lunge_distance."""
    for member in struct.values:
        path = within + member.name
        name, place = path.replace(".", "_"), f"offsetof({owner}, {path})"
        plain = member.type in VECTORS or member.type not in header.structs
        if member.length:
            parts = [Field("", member.type)] if plain else header.structs[member.type].values
            for part in parts:
                inner = "" if plain else f" + offsetof({member.type}, {part.name})"
                yield (f'  bind_array<{owner}, {part.type}>("{f"{name}_{part.name}".strip("_")}", '
                       f"{place}{inner}, sizeof({member.type}), {member.length});")
        elif plain:
            flag = struct.flag(member)
            given = f", offsetof({owner}, {within}{flag.name})" if flag else ""
            yield f'  bind_member<{owner}, {member.type}>("{name}", {place}{given});'
        else:
            yield from members(owner, header.structs[member.type], header, f"{path}.")


def function(each: Function) -> str:
    names = "".join(f', "{value.name}"' for value in each.parameters if value.type != "brg_error")
    return f'  bind_function<{each.name}>("{each.name.removeprefix("brg_")}"{names});'


def api_file(header: Header) -> Iterator[str]:
    functions = header.methods + [each for each in header.functions if each.name in FUNCTIONS]
    used = LISTED | {value.type for each in functions for value in each.parameters}
    used -= {"brg_error", *VECTORS, *SCALARS, *header.enums}
    yield f"// {NOTICE}\nnamespace bearing::godot {{\n\ninline void bind_api() {{"
    for struct in (header.structs[name] for name in sorted(used)):
        name = NAMES.get(struct.name, f"Bearing{pascal(struct.name)}")
        if struct.name != "brg_scene":
            yield f'  bind_class<{struct.name}>("{name}");'
        if not struct.find("opaque"):
            yield from members(struct.name, struct, header)
    yield from map(function, functions)
    for enum in header.enums.values():
        for word in enum.members:
            constant = f"{enum.name}_{word}".upper()
            yield (f'  add_constant(class_of<Native>, "{pascal(enum.name)}", "{constant[4:]}", '
                   f"{constant});")
    yield "}\n\n}  // namespace bearing::godot"


def inspector_form(row: Setting) -> tuple[str, str, str]:
    """A setting's type, and its property's hint and hint string."""
    if row.type == "flag":
        return "bool", "NONE", ""
    if row.type == "layers":
        return "int", "LAYERS_3D_PHYSICS", ""
    if row.type == "choice":
        return "int", "ENUM", ",".join(word.replace("_", " ").title() for word in row.choices)
    # The inspector rounds to a step counted from the least value, so that has to be a round one.
    low = row.min if row.min == round(row.min, 3) else round(row.min - 0.0005, 3)
    low = 0 if row.same_as else low
    suffix = f",suffix:{row.unit.replace('degrees', '°')}" if row.unit else ""
    slider = ",exp" if low >= 0 and row.max >= 100 and row.unit != "degrees" else ""
    return "float", "RANGE", f"{low:g},{row.max:g},0.001{slider}{suffix}"


def switch_name(row: Setting) -> str:
    return f"{row.section}_{row.name}_as_{row.same_as.split('.')[1]}"


def switch(row: Setting) -> str:
    """The check box that stands in the inspector for a value below 0."""
    return (f"## [member {row.section}_{row.name}] is -1, which takes "
            f"[member {row.same_as.replace('.', '_')}].\n"
            '@export_custom(PROPERTY_HINT_NONE, "", PROPERTY_USAGE_EDITOR)\n'
            f"var {switch_name(row)}: bool:\n"
            f'\tget:\n\t\treturn get_value("{row.key}") < 0\n'
            f'\tset(value):\n\t\tif value != {switch_name(row)}:\n'
            f'\t\t\tset_value("{row.key}", -1.0 if value else get_value("{row.same_as}"))')


def settings_file(settings: list[Setting]) -> Iterator[str]:
    yield f"# {NOTICE}\n{SETTINGS_HEAD.read_text(encoding='utf-8')}"
    yield "## Every setting's key, as files write it.\nconst KEYS: Array[String] = ["
    yield from (f'\t"{row.key}",' for row in settings)
    yield "]"
    switches = {switch_name(row): row.key for row in settings if row.same_as}
    yield f"const _SWITCHES: Dictionary[String, String] = {json.dumps(switches)}"
    for row in settings:
        if row.choices:
            words = ", ".join(word.upper() for word in row.choices)
            yield f"enum {pascal(row.key)} {{ {words} }}"
    for section, rows in by_section(settings).items():
        yield f'\n@export_group("{section.replace("_", " ").title()}", "{section}_")'
        for row in rows:
            if row.same_as:
                yield switch(row)
            kind, hint, text = inspector_form(row)
            yield (f"## {row.doc}\n@export_custom(PROPERTY_HINT_{hint}, "
                   f"{json.dumps(text, ensure_ascii=False)}, PROPERTY_USAGE_EDITOR)\n"
                   f"var {section}_{row.name}: {kind}:\n"
                   f'\tget:\n\t\treturn {kind}(get_value("{row.key}"))\n'
                   f'\tset(value):\n\t\tset_value("{row.key}", float(value))')
