"""The C interface's copies and methods, and its header of settings."""

from collections.abc import Iterator

from model import BOXES, NOTICE, SCALARS, Field, Function, Header, Struct, pascal
from settings import Setting

HEAD = f"// {NOTICE}\n// clang-format off"
# The first release passed on a zero in these, in place of the default.
EXACT = {("brg_camera_pose", "forward"), ("brg_camera_pose", "fov")}
# C++ has no such enum, or numbers it differently.
OWN_ENUMS = {"brg_status", "brg_cut_rule"}


def copy(call: str, member: Field, inward: bool) -> str:
    """An array goes item by item, and its path may go on into each: `events[].id`."""
    path, _, within = member.core.lstrip("!").partition("[]")
    source, target = (member.name, path) if inward else (path, member.name)
    source, target = f"from.{source}", f"to.{target}"
    loop = ""
    if member.length:
        loop = f"for (std::size_t i = 0; i < shorter({source}, {target}); ++i) "
        source = f"std::begin({source})[i]{'' if inward else within}"
        target = f"{target}[i]{within if inward else ''}"
    return f"{loop}{call}({'!' * member.core.startswith('!')}{source}, {target});"


def copy_in(struct: Struct, header: Header) -> Iterator[str]:
    points = ", std::span<const Vec3> points" if struct.runs else ""
    yield f"\ntemplate <class To>\nvoid copy_in(const {struct.name}& from, To& to{points}) {{"
    for member in struct.values:
        if flag := struct.flag(member):
            yield f"  if (from.{flag.name}) {copy('copy_exactly', member, True)}"
            continue
        if member.appended and not member.length and member.type in ["bool", *header.enums]:
            yield (f"  static_assert(is_zero({'!' * member.core.startswith('!')}To{{}}."
                   f'{member.core.lstrip("!")}), "a program that leaves it out passes zero");')
        exact = (struct.name, member.name) in EXACT
        yield f"  {copy('copy_exactly' if exact else 'copy_in', member, True)}"
    for name, (start, count) in struct.runs.items():
        yield (f"  if (from.{count.name} > 0) "
               f"to.{name} = points.subspan(from.{start.name}, from.{count.name});")
    yield "}"
    if struct.runs:
        runs = ", ".join(f'Run{{"{name}", from.{start.name}, from.{count.name}}}'
                         for name, (start, count) in struct.runs.items())
        yield f"\ninline auto runs_of(const {struct.name}& from) {{ return std::array{{{runs}}}; }}"


def copy_out(struct: Struct) -> Iterator[str]:
    yield f"\ntemplate <class From>\nvoid copy_out(const From& from, {struct.name}& to) {{"
    for member in struct.values:
        yield f"  {copy('copy_out', member, False)}"
        if flag := struct.flag(member):
            yield f"  to.{flag.name} = true;"
    yield "}"


def fields_file(header: Header) -> Iterator[str]:
    yield f'{HEAD}\n#pragma once\n\n#include "values.hpp"\n\nnamespace bearing::c {{\n'
    for enum in header.enums.values():
        for word in [] if enum.name in OWN_ENUMS else enum.members:
            constant = f"{enum.name}_{word}".upper()
            yield f"static_assert({constant} == static_cast<int>({pascal(enum.name)}::{word}));"
    for name in BOXES:
        yield (f"\ntemplate <>\ninline constexpr std::size_t first_size<{name}> = "
               f"{header.structs[name].first_size};")
    for struct in header.plain_structs:
        if first := next((member for member in struct.fields if member.appended), None):
            yield (f"\ntemplate <>\ninline constexpr std::size_t first_size<{struct.name}> = "
                   f"offsetof({struct.name}, {first.name});")
        if struct.given:
            yield from copy_in(struct, header)
        if struct.returned:
            yield from copy_out(struct)
    yield "\n}  // namespace bearing::c"


def declare(value: Field) -> str:
    return f"{'const ' * value.const}{value.type}{'*' * value.pointer} {value.name}"


def argument(value: Field) -> str:
    if value.type == "brg_scene":
        return "seen.scene.world" if value.world else "seen.scene"
    if value.type in SCALARS:
        return value.name
    return f"argument({f'whole({value.name})' if value.pointer else value.name})"


def method(function: Function) -> Iterator[str]:
    checks = ['call.ready(controller, "controller")']
    checks += [f'call.sized({each.name}, "{each.name}")' for each in function.parameters[1:-1]
               if each.pointer and each is not function.scene]
    yield f"\nbrg_status {function.name}({', '.join(map(declare, function.parameters))}) {{"
    yield "  Call call(error);"
    if function.scene:
        yield "  SceneIn seen(call);"
        checks.append(f"seen.read({function.scene.name})")
    yield f"  if ({' && '.join(checks)})"
    result = function.result.name if function.result else "nullptr"
    work = f"player.{function.name[4:]}({', '.join(map(argument, function.arguments))})"
    yield f"    run(call, controller, {result}, [&](Controller& player) {{ return {work}; }});"
    yield "  return call.status();\n}"


def methods_file(header: Header) -> Iterator[str]:
    yield f'{HEAD}\n#include "scene.hpp"\n\nusing namespace bearing;\nusing namespace bearing::c;'
    for function in header.methods:
        yield from method(function)


def settings_file(settings: list[Setting]) -> Iterator[str]:
    yield f"/* {NOTICE} */\n#ifndef BEARING_SETTINGS_H\n#define BEARING_SETTINGS_H"
    for row in settings:
        name = "BRG_" + row.key.replace(".", "_").upper()
        yield f'\n/* {row.help} */\n#define {name} "{row.key}"'
        for value, choice in enumerate(row.choices):
            yield f"#define {name}_{choice.upper()} {value}"
    yield "\n#endif"
