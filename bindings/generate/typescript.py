"""Types for the npm package, and the code that moves them in and out of WebAssembly's memory."""

import json
from collections.abc import Iterator

from model import NOTICE, Enum, Field, Setting, Struct, by_section, camel, pascal

VECTORS = {"brg_vec2": "xy", "brg_vec3": "xyz", "brg_quat": "xyzw"}
VIEWS = {"float": "f32", "uint32_t": "u32", "int32_t": "i32"}
DERIVED = {"size", "has_own_time", "track_start", "track_count"}
GIVEN = ("input", "target", "fixed_camera", "rig", "chooser")
BY_HAND = {"brg_scene", "brg_setting_info", "brg_event"}


def doc(text: str, indent: str = "") -> str:
    return f"{indent}/** {text} */\n" if text else ""


def type_of(field: Field) -> str:
    plain = {"bool": "boolean", "brg_events": "readonly BearingEvent[]"}
    return "number" if field.type in VIEWS else plain.get(field.type, pascal(field.type))


def word(field: Field, view: str, index: int = 0) -> str:
    return f"{view}[word + {field.offset // 4 + index}]"


def writer(struct: Struct, enums: dict[str, Enum]) -> Iterator[str]:
    name = pascal(struct.name)
    yield f"export function write{name}(at: number, from: Partial<{name}>): void {{"
    yield "  const word = at >>> 2, { f32, i32, u32, u8 } = heap;"
    for field in struct.fields:
        value = f"from.{camel(field.name)}"
        if field.name == "size":
            yield f"  u32[word] = {struct.size};"
        elif field.name == "has_own_time":
            yield f"  u8[at + {field.offset}] = from.turnsRoundOver === undefined ? 0 : 1;"
        elif field.name in DERIVED:
            continue
        elif field.type in VECTORS:
            vector = camel(field.name)
            yield f"  const {vector} = {value} ?? zero;"
            for index, part in enumerate(VECTORS[field.type]):
                yield f"  {word(field, 'f32', index)} = {vector}.{part};"
        elif field.type == "bool":
            yield f"  u8[at + {field.offset}] = {value} ? 1 : 0;"
        elif field.type in enums:
            names = f"{camel(field.type[4:])}Names"
            yield f"  {word(field, 'i32')} = {names}.indexOf({value} ?? {names}[0]);"
        elif field.type == "uint32_t":
            yield f'  {word(field, "u32")} = id({value} ?? 0, "{camel(field.name)}");'
        else:
            yield f"  {word(field, VIEWS[field.type])} = {value} ?? 0;"
    yield "}"


def reader(struct: Struct, enums: dict[str, Enum]) -> Iterator[str]:
    name = pascal(struct.name)
    blanks = []
    yield f"export function read{name}(at: number, into: {name}): {name} {{"
    yield "  const word = at >>> 2, { f32, i32, u32, u8 } = heap;"
    for field in struct.fields[1 if struct.sized else 0:]:
        value = f"into.{camel(field.name)}"
        blank = "0"
        if field.type in VECTORS:
            for index, part in enumerate(VECTORS[field.type]):
                yield f"  {value}.{part} = {word(field, 'f32', index)};"
            blank = "{ " + ", ".join(f"{part}: 0" for part in VECTORS[field.type]) + " }"
        elif field.type == "bool":
            yield f"  {value} = u8[at + {field.offset}] !== 0;"
            blank = "false"
        elif field.type == "brg_events":
            yield f"  {value} = readEvents(at + {field.offset}, eventKindNames, reasonNames);"
            blank = "[]"
        elif field.type in enums:
            yield f"  {value} = {camel(field.type[4:])}Names[{word(field, 'i32')}];"
            blank = json.dumps(enums[field.type].members[0])
        else:
            yield f"  {value} = {word(field, VIEWS[field.type])};"
        blanks.append(f"{camel(field.name)}: {blank}")
    yield "  return into;\n}"
    yield f"export const new{name} = (): {name} => ({{ {', '.join(blanks)} }});"


def structs_file(structs: dict[str, Struct], enums: dict[str, Enum]) -> Iterator[str]:
    yield f"// {NOTICE}"
    yield 'import * as memory from "../memory.js";'
    yield 'import type { Quat, Vec2, Vec3 } from "../memory.js";'
    yield "const { heap, id, readEvents, zero } = memory;"
    for enum in enums.values():
        names = f"{camel(enum.name[4:])}Names"
        yield f"export const {names} = {json.dumps(enum.members)} as const;"
        yield f"export type {pascal(enum.name)} = (typeof {names})[number];"
    yield "export interface BearingEvent { readonly kind: EventKind; readonly reason: Reason }"
    for struct in structs.values():
        places = {camel(field.name): field.offset for field in struct.fields}
        places["size"] = struct.size
        yield f"export const {camel(struct.name[4:])}Layout = {json.dumps(places)} as const;"
        if struct.name in BY_HAND:
            continue
        yield f"{doc(struct.doc)}export interface {pascal(struct.name)} {{"
        for field in struct.fields:
            if field.name not in DERIVED:
                yield f"{doc(field.doc, '  ')}  {camel(field.name)}: {type_of(field)};"
        yield "}"
        given = struct.name[4:] in GIVEN or struct.name.endswith("_input")
        if given or struct.name == "brg_camera_pose":
            yield from writer(struct, enums)
        if not given:
            yield from reader(struct, enums)


def value_of(setting: Setting, number: float) -> object:
    if setting.type == "layers":
        return list(range(32))
    if setting.type == "choice":
        return setting.choices[int(number)]
    return bool(number) if setting.type == "flag" else number


def settings_file(settings: list[Setting]) -> Iterator[str]:
    yield f"// {NOTICE}\nexport interface Settings {{"
    for section, rows in by_section(settings).items():
        yield f"  {section}: {{"
        for row in rows:
            plain = {"number": "number", "flag": "boolean", "layers": "number[]"}
            kind = plain.get(row.type) or " | ".join(map(json.dumps, row.choices))
            yield f"{doc(row.doc, '    ')}    {row.name}: {kind};"
        yield "  };"
    yield "}"
    yield f"export const presetNames = {json.dumps(list(settings[0].values))} as const;"
    yield "export const rows = ["
    for row in settings:
        values = {preset: value_of(row, number) for preset, number in row.values.items()}
        changes = {name: value for name, value in values.items() if value != values["default"]}
        more = {"section": row.section, "name": row.name,
                "values": {"default": values["default"]} | changes}
        yield f"  {json.dumps(vars(row) | more)},"
    yield "] as const;"
