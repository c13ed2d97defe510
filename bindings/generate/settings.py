"""The settings table, as describe.cpp prints it."""

from dataclasses import dataclass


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
