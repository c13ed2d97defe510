"""What the bindings are made from: the settings table, and the structs and enums of bearing.h."""

import re
from dataclasses import dataclass

NOTICE = "Made by bindings/generate. Edit its sources, not this file."

# Size and alignment.
BASIC = {
    "float": (4, 4), "uint32_t": (4, 4), "int32_t": (4, 4), "uint8_t": (1, 1), "bool": (1, 1),
    "brg_vec2": (8, 4), "brg_vec3": (12, 4), "brg_quat": (16, 4), "brg_events": (52, 4),
}


@dataclass
class Setting:
    key: str
    type: str
    unit: str
    min: float
    max: float
    rule: str
    help: str
    choices: list[str]
    values: dict[str, float]

    @property
    def section(self) -> str:
        return self.key.split(".")[0]

    @property
    def name(self) -> str:
        return self.key.split(".")[1]

    @property
    def doc(self) -> str:
        return f"{self.help} It {self.rule} {self.unit}".strip() + "."


@dataclass
class Enum:
    name: str
    base: str
    members: list[str]


@dataclass
class Field:
    name: str
    type: str
    offset: int
    doc: str


@dataclass
class Struct:
    name: str
    doc: str
    fields: list[Field]
    size: int

    @property
    def sized(self) -> bool:
        return self.fields[0].name == "size"


def pascal(name: str) -> str:
    return "".join(word.capitalize() for word in re.split(r"[._]", name.removeprefix("brg_")))


def camel(name: str) -> str:
    return name[0] + pascal(name)[1:]


def by_section(settings: list[Setting]) -> dict[str, list[Setting]]:
    return {row.section: [s for s in settings if s.section == row.section] for row in settings}


def read_settings(table: str) -> list[Setting]:
    presets, *lines = table.splitlines()
    settings = []
    for line in lines:
        key, kind, unit, low, high, rule, text, choices, values = line.split("\t")
        settings.append(Setting(
            key, ["number", "flag", "choice", "layers"][int(kind)], unit, float(low), float(high),
            rule, text, choices.split(), dict(zip(presets.split(), map(float, values.split())))))
    return settings


def read_enums(header: str) -> dict[str, Enum]:
    return {
        name: Enum(name, base, [word.lower()[len(name) + 1:] for word in re.findall(r"\w+", body)])
        for base, name, body in re.findall(r"typedef (\w+) (\w+);\s*enum \{(.*?)\};", header, re.S)
    }


def read_structs(header: str, enums: dict[str, Enum], pointer: int) -> dict[str, Struct]:
    """Lays out every struct that is not basic or opaque, for pointers of this many bytes."""
    comment = r"/\*((?:(?!\*/).)*)\*/"
    structs = {}
    for doc, name, body in re.findall(
            rf"(?:{comment}\n)?typedef struct (\w+) \{{(.*?)\}} \w+;", header, re.S):
        if name in BASIC or "[" in body:
            continue
        fields = []
        end = 0
        widest = 1
        for text, note in re.findall(rf"([^;]+);[ \t]*(?:{comment})?", body, re.S):
            callback, words = re.findall(r"\(\*(\w+)\)|$", text)[0], text.split()
            kind = "pointer" if "*" in text else words[0]
            field = Field(callback or words[-1], kind, 0, tidy(note))
            base = enums[field.type].base if field.type in enums else field.type
            size, align = (pointer, pointer) if base == "pointer" else BASIC[base]
            field.offset = -(-end // align) * align
            end = field.offset + size
            widest = max(widest, align)
            fields.append(field)
        structs[name] = Struct(name, tidy(doc), fields, -(-end // widest) * widest)
    return structs


def tidy(comment: str) -> str:
    return " ".join(comment.replace("\n *", " ").split())
