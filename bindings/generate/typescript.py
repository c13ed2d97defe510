"""Types for the npm package, and the code that moves them in and out of WebAssembly's memory."""

import json
from collections.abc import Iterator
from dataclasses import replace

from model import NOTICE, ON_HANDLE, VECTORS, Field, Function, Header, Struct, camel, pascal
from parse import ROOT, read_release
from settings import Setting, by_section

VIEWS = {"float": "f32", "uint32_t": "u32", "int32_t": "i32", "uint8_t": "u8", "bool": "u8"}
INTERNAL = {"brg_setting_info", "brg_setting_type", "brg_status"}
# scene.ts makes the public types of these, and reads these keys itself.
SCENE_KEYS: dict[str, list[str]] = {
    "brg_scene": ["targets", "world", "cameras", "ownCamera", "bearing"],
    "brg_fixed_camera": ["volume"], "brg_zone": ["volume", "bounds", "settings"],
    "brg_target": [], "brg_hit": [],
}
# Results that a game may make, for a call to fill.
FILLED = {"brg_candidate", "brg_joint_turns"}
# A step's motion serves as either of these.
FROM_MOTION = {"brg_gait_input", "brg_rig"}
# A game passes in its own objects, so every key that this release did not read is under one name.
LAST_FLAT = read_release(ROOT / "bindings/c/released-0.1.0-7490bbc.txt").layouts
OURS = "bearing"


def split(struct: Struct) -> tuple[Struct, Struct | None]:
    """The members that are keys of a game's object, and those that are under OURS."""
    flat = LAST_FLAT.get(struct.name)
    if flat is None or struct.returned or not any(map(flat.lacks, struct.values)):
        return struct, None
    later = [replace(each, appended=False) for each in struct.fields if flat.lacks(each)]
    return (replace(struct, fields=[each for each in struct.fields if not flat.lacks(each)]),
            replace(struct, name=f"brg_{OURS}_{struct.name.removeprefix('brg_')}", fields=later,
                    doc=f"What `{OURS}` holds in a game's {pascal(struct.name)}."))


def doc(text: str, indent: str = "") -> str:
    return f"{indent}/** {text} */\n" if text else ""


def type_of(value: Field, header: Header) -> str:
    plain = {"bool": "boolean", "brg_events": "readonly BearingEvent[]"}
    name = plain.get(value.type, "number" if value.type in VIEWS else pascal(value.type))
    if value.type in header.structs and value.type not in VECTORS:
        name = name if header.structs[value.type].returned else f"Partial<{name}>"
    return name + "[]" * bool(value.length)


def cell(kind: str, at: str, header: Header) -> str:
    view = VIEWS[header.base(kind)]
    return f"heap.u8[{at}]" if view == "u8" else f"heap.{view}[({at}) >>> 2]"


def put(value: Field, at: str, source: str, header: Header) -> str:
    """Writes one value, which may be left out."""
    if value.type in header.structs:
        blank = "zero" if value.type in VECTORS else "nothing"
        return f"write{pascal(value.type)}({at}, {source} ?? {blank});"
    number = f"{source} ?? 0"
    if value.type == "bool":
        number = f"{source} ? 1 : 0"
    elif value.type in header.enums:
        names = f"{camel(value.type)}Names"
        number = f"{names}.indexOf({source} ?? {names}[0])"
    elif value.type == "uint32_t":
        number = f'id({number}, "{camel(value.name)}")'
    return f"{cell(value.type, at, header)} = {number};"


def get(kind: str, at: str, into: str, header: Header) -> str:
    """Reads one value. An object is read into the one that is there."""
    if kind == "brg_events":
        return f"readEvents({at}, eventKindNames, reasonNames)"
    if kind in header.structs:
        return f"read{pascal(kind)}({at}, {into} ?? new{pascal(kind)}())"
    if kind in header.enums:
        return f"{camel(kind)}Names[{cell(kind, at, header)}]"
    return cell(kind, at, header) + " !== 0" * (kind == "bool")


def blank_of(value: Field, header: Header) -> str:
    blank = {"bool": "false", "brg_events": "[]"}.get(value.type, "0")
    if value.type in header.enums:
        blank = json.dumps(header.enums[value.type].members[0])
    elif value.type in header.structs and value.type != "brg_events":
        blank = f"new{pascal(value.type)}()"
    return f"[{', '.join([blank] * value.length)}]" if value.length else blank


def each_item(member: Field, header: Header) -> tuple[str, str]:
    """The head of a loop over an array, and an item's address."""
    return (f"for (let i = 0; i < {member.length}; i++)",
            f"at + {member.offset} + i * {header.size_of(member.type)}")


def fit_test(member: Field, header: Header) -> str:
    """The function that says whether a value has this member's type."""
    if member.length:
        return "Array.isArray"
    if member.type in header.enums:
        return f"is{pascal(member.type)}"
    plain = {"bool": "Flag", "uint32_t": "Id"} | {name: pascal(name) for name in VECTORS}
    return "values.is" + plain.get(member.type, "Number" if member.type in VIEWS else "Object")


def is_given(struct: Struct, key: str, test: str) -> str:
    """A game's object may have had a key of its own with this name before Bearing added one."""
    # A fraction that is passed to a function is boxed, and becomes garbage.
    number = f'typeof from.{key} === "number" || ' * (test == "values.isNumber")
    return f'from.{key} != null && ({number}{camel(struct.name)}Keys.fits(from, "{key}", {test}))'


def write_member(struct: Struct, member: Field, header: Header) -> Iterator[str]:
    key = camel(member.name)
    source, given = f"from.{key}", f"from.{key} != null"
    if member.appended:
        yield f"  const ${key} = {is_given(struct, key, fit_test(member, header))};"
        source, given = f"(${key} ? from.{key} : undefined)", f"${key}"
    if flag := struct.flag(member):
        yield f"  heap.u8[at + {flag.offset}] = {given} ? 1 : 0;"
    if member.length:
        loop, at = each_item(member, header)
        yield f'  values.atMost({source}, {member.length}, "{key}");'
        yield f"  {loop} {put(member, at, f'{source}?.[i]', header)}"
    elif member.appended and member.type == "float":
        place = cell(member.type, f"at + {member.offset}", header)
        yield f"  if ({given}) {place} = from.{key} ?? 0;\n  else {place} = 0;"
    else:
        yield f"  {put(member, f'at + {member.offset}', source, header)}"


def writer(struct: Struct, ours: Struct | None, header: Header) -> Iterator[str]:
    name = pascal(struct.name)
    keys = [camel(each) for each in [*(member.name for member in struct.values), *struct.runs]]
    keys += [OURS] if ours else []
    lent = header.structs["brg_motion"].values if struct.name in FROM_MOTION else []
    yield (f'export const {camel(struct.name)}Keys = new Keys("{name}", '
           f"{json.dumps(keys + SCENE_KEYS.get(struct.name, []))}, "
           f"{json.dumps([camel(member.name) for member in lent])});")
    points = ", points: values.Points" if struct.runs else ""
    yield f"export function write{name}(at: number, from: Partial<{name}>{points}): void {{"
    yield f"  {camel(struct.name)}Keys.check(from);"
    if struct.sized:
        yield f"  heap.u32[at >>> 2] = {struct.size};"
    for member in struct.values:
        yield from write_member(struct, member, header)
    for run, (start, count) in struct.runs.items():
        source = f"from.{camel(run)}"
        if start.appended:
            source = f"{is_given(struct, camel(run), 'values.isPoints')} ? {source} : undefined"
        yield f"  points.add({source}, at + {start.offset}, at + {count.offset});"
    if ours:
        given = is_given(struct, OURS, "values.isObject")
        yield (f"  write{pascal(ours.name)}(at, ({given} ? from.{OURS} : undefined) ?? nothing"
               f"{', points' * bool(ours.runs)});")
    yield "}"


def reader(struct: Struct, header: Header) -> Iterator[str]:
    name = pascal(struct.name)
    yield f"export function read{name}(at: number, into: {name}): {name} {{"
    for member in struct.values:
        into = f"into.{camel(member.name)}"
        if member.length:
            loop, at = each_item(member, header)
            yield f"  {into} ??= [];"
            yield f"  {loop} {into}[i] = {get(member.type, at, f'{into}[i]', header)};"
        else:
            yield f"  {into} = {get(member.type, f'at + {member.offset}', into, header)};"
    yield "  return into;\n}"
    blanks = ", ".join(f"{camel(each.name)}: {blank_of(each, header)}" for each in struct.values)
    yield f"export const new{name} = (): {name} => ({{ {blanks} }});"


def interface(struct: Struct, ours: Struct | None, header: Header) -> Iterator[str]:
    yield f"{doc(struct.doc)}export interface {pascal(struct.name)} {{"
    for member in struct.values:
        # What a game spells out in full must still compile when the struct grows.
        mark = "?" * (member.appended and (struct.given or struct.name in FILLED))
        yield f"{doc(member.doc, '  ')}  {camel(member.name)}{mark}: {type_of(member, header)};"
    for run in struct.runs:
        yield f"  {camel(run)}?: readonly Vec3[];"
    if ours:
        yield f"  {OURS}?: Partial<{pascal(ours.name)}>;"
    yield "}"


def structs_file(header: Header) -> Iterator[str]:
    yield f"// {NOTICE}"
    yield 'import { Keys } from "../keys.js";'
    yield 'import * as memory from "../memory.js";'
    yield 'import * as values from "../values.js";'
    yield 'import type { Quat, Vec2, Vec3 } from "../values.js";'
    yield "const { heap } = memory, { id, nothing, readEvents, zero } = values;"
    for vector in sorted(map(pascal, VECTORS)):
        yield f"export const {{ new{vector}, read{vector}, write{vector} }} = values;"
    for enum in header.enums.values():
        names = f"{camel(enum.name)}Names"
        yield f"export const {names} = {json.dumps(enum.members)} as const;"
        yield f"export type {pascal(enum.name)} = (typeof {names})[number];"
        yield f"export const is{pascal(enum.name)} = values.isOneOf({names});"
    yield "export interface BearingEvent { readonly kind: EventKind; readonly reason: Reason }"
    for whole in header.plain_structs:
        if whole.name not in INTERNAL:
            struct, ours = split(whole)
            yield from [*interface(ours, None, header), *writer(ours, None, header)] if ours else []
            yield from interface(struct, ours, header)
            yield from writer(struct, ours, header) if struct.given else []
            yield from reader(struct, header) if struct.returned else []


def layouts_file(header: Header) -> Iterator[str]:
    yield f"// {NOTICE}"
    for struct in header.structs.values():
        places = {camel(member.name): member.offset for member in struct.fields}
        places["size"] = struct.size
        yield f"export const {camel(struct.name)} = {json.dumps(places)} as const;"
    largest = max(struct.size for struct in header.plain_structs)
    yield f"/** Room for any one argument. */\nexport const slot = {largest + -largest % 8};"
    most = max(len(function.parameters) for function in header.functions)
    yield f"/** The most arguments of any call. */\nexport const slots = {most};"
    yield f"export const nullPointer = {header.enums['brg_status'].members.index('null_pointer')};"


def public_types(header: Header) -> str:
    names = [*header.enums, *(part.name for struct in header.plain_structs
                              for part in split(struct) if part)]
    return ", ".join(pascal(name) for name in names if name not in {*INTERNAL, *SCENE_KEYS})


def types_file(header: Header) -> Iterator[str]:
    yield f"// {NOTICE}"
    yield f'export type {{ BearingEvent, {public_types(header)} }} from "./structs.js";'


def declare(value: Field, function: Function, header: Header) -> str:
    if value.world and function.moves_capsule:
        return "world: CapsuleWorld"
    if value.type == "brg_scene":
        return "world?: World" if value.world else f"{camel(value.name)}: Scene"
    return f"{camel(value.name)}: {type_of(value, header)}"


def method(function: Function, header: Header) -> Iterator[str]:
    name, result = camel(function.name), function.result
    kept = f"this.#{name}"
    if result and result.type in header.structs:
        yield f"  readonly #{name} = c.new{pascal(result.type)}();"
    declared = ", ".join(declare(each, function, header) for each in function.arguments)
    returns = type_of(result, header) if result else "void"
    yield f"{doc(function.doc, '  ')}  {name}({declared}): {returns} {{"
    yield "    const $self = this.begin();"
    passed = []
    for index, each in enumerate(function.parameters[1:-1]):
        word, slot = camel(each.name), f"this.slot({index})"
        if each is function.scene:
            writes = "place(values.zero, " if each.world else "write("
            yield f"    this.scene.{'lend(' if function.moves_capsule else writes}{word});"
            word = "this.sceneForCall()"
        elif each is result:
            yield f"    const $result = this.slot({index}, {header.size_of(each.type)});"
            word = "$result"
        elif each.type in header.structs:
            yield f'    c.write{pascal(each.type)}({slot}, needed({word}, "{word}"));'
            word = slot
        elif each.type in header.enums:
            word = f"c.{camel(each.type)}Names.indexOf({word})"
        elif each.type != "float":
            word = f"Number({word})" if each.type != "uint32_t" else f'values.id({word}, "{word}")'
        passed.append(word)
    yield f"    this.finish(core.{function.name}({', '.join(['$self', *passed])}, error));"
    if result and result.type in header.structs:
        yield f"    return c.read{pascal(result.type)}($result, {kept});"
    elif result:
        prefix = "c." * (result.type in header.enums)
        yield f"    return {prefix}{get(result.type, '$result', '', header)};"
    yield "  }"


def methods_file(header: Header) -> Iterator[str]:
    yield f"// {NOTICE}"
    yield 'import { Handle } from "../handle.js";'
    yield 'import { core, error, heap } from "../memory.js";'
    yield 'import type { CapsuleWorld, Scene, World } from "../scene.js";'
    yield 'import * as values from "../values.js";'
    yield 'import { needed, type Quat, type Vec2, type Vec3 } from "../values.js";'
    yield 'import * as c from "./structs.js";'
    yield f'import type {{ {public_types(header)} }} from "./structs.js";'
    yield "export abstract class Methods extends Handle {"
    for function in header.methods:
        yield from [] if function.name in ON_HANDLE else method(function, header)
    yield "}"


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
        named = {camel(name): value for name, value in (vars(row) | more).items()}
        yield f"  {json.dumps(named)},"
    yield "] as const;"
