"""Reads the C headers into the model."""

import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pycparser import CParser, c_ast  # type: ignore

from model import SCALARS, Enum, Field, Function, Header, Layout, Release, Struct

ROOT = Path(__file__).resolve().parent.parent.parent
HEADERS = [ROOT / "bindings/c/include/bearing.h", ROOT / "config/include/bearing_config.h"]
# The packages wrap this one, and do not offer its types.
ANIMATION = ROOT / "bindings/c/include/bearing_animation.h"
RELEASES = sorted((ROOT / "bindings/c").glob("released*.txt"))


def read_release(path: Path) -> Release:
    """A line is an exported name, or a type's name and size, and its members' places."""
    release = Release(path.name)
    for line in path.read_text(encoding="utf-8").splitlines():
        name, *words = line.replace(":", "").split()
        if words:
            pairs = (word.split("=") for word in words[1:])
            release.layouts[name] = Layout(int(words[0]), {key: int(at) for key, at in pairs})
        else:
            release.exported.append(name)
    return release


def first_layouts() -> dict[str, Layout]:
    """Each type as it was first released, which is its shortest, since types only grow."""
    layouts = [each for path in RELEASES for each in read_release(path).layouts.items()]
    return dict(sorted(layouts, key=lambda each: each[1].size, reverse=True))


def comment_of(node: Any, lines: list[str]) -> str:
    """The comment at the end of a declaration's line, or else the one that stands above it."""
    end = node.coord.line - 1
    if "/*" not in lines[end]:
        end -= 1
        if not lines[end].lstrip().startswith(("/*", "*")):
            return ""
    start = end
    while "/*" not in lines[start]:
        start -= 1
    text = "\n".join(lines[start:end + 1]).partition("/*")[2].rpartition("*/")[0]
    return " ".join(line.strip(" *") for line in text.splitlines())


def read_field(name: str, node: Any) -> Field:
    made = Field(name, "")
    while not isinstance(node, c_ast.IdentifierType):
        if isinstance(node, c_ast.PtrDecl):
            made.pointer = True
        elif isinstance(node, c_ast.ArrayDecl):
            made.length = int(node.dim.value)
        elif isinstance(node, c_ast.FuncDecl):
            made.parameters = [read_field(p.name, p.type) for p in node.args.params if p.name]
        else:
            made.const = "const" in node.quals
        node = node.type
    made.type = node.names[0]
    return made


def read_struct(node: Any, lines: list[str], header: Header, first: Layout) -> Struct:
    struct = Struct(node.name, comment_of(node, lines), [], first_size=first.size)
    for declaration in node.decls:
        member = read_field(declaration.name, declaration.type)
        doc, _, core = comment_of(declaration, lines).partition("C++: ")
        member.doc, member.core = doc.strip(), core or member.name
        member.appended = first.lacks(member)
        size = alignment = 4 if member.pointer else header.size_of(member.type)
        if not member.pointer and member.type in header.structs:
            alignment = header.structs[member.type].alignment
        member.offset = struct.size + -struct.size % alignment
        struct.size = member.offset + size * max(member.length, 1)
        struct.alignment = max(struct.alignment, alignment)
        struct.fields.append(member)
    struct.size += -struct.size % struct.alignment
    return struct


def mark_direction(header: Header, value: Field, given: bool) -> None:
    for parameter in value.parameters:
        mark_direction(header, parameter, parameter.result)
    if struct := header.structs.get(value.type):
        struct.given |= given
        struct.returned |= not given
        for member in struct.fields:
            mark_direction(header, member, given)


def read_header(paths: Sequence[Path] = HEADERS) -> Header:
    lines = [line for path in paths for line in path.read_text(encoding="utf-8").splitlines()]
    # The system's headers are beyond the parser, and only their types' names are needed.
    types = "".join(f"typedef int {name};" for name in SCALARS if name.endswith(("_t", "bool")))
    source = "\n".join("" if line.startswith("#include") else line for line in lines)
    code = subprocess.check_output(["cc", "-E", "-std=c99", "-nostdinc", "-xc", "-"],
                                   input=f"{types}\n#line 1\n{source}\n", encoding="utf-8")
    header, released = Header(), first_layouts()
    nodes = CParser().parse(code).ext
    for before, node in zip(nodes, nodes[1:]):
        if isinstance(node.type, c_ast.Enum):
            # Its constants follow the typedef that gives its width.
            words = [each.name.lower().removeprefix(f"{before.name}_")
                     for each in node.type.values.enumerators]
            header.enums[before.name] = Enum(before.name, before.type.type.names[0], words)
        elif isinstance(node.type, c_ast.FuncDecl):
            whole = read_field(node.name, node.type)
            header.functions.append(Function(node.name, comment_of(node, lines),
                                             read_field("", node.type.type), whole.parameters))
        elif isinstance(node.type.type, c_ast.Struct):
            header.structs[node.name] = read_struct(node.type.type, lines, header,
                                                    released.get(node.name, Layout()))
    for function in header.functions:
        for parameter in function.parameters:
            mark_direction(header, parameter, not parameter.result)
    return header
