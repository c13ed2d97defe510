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
    same_as: str  # The key whose value a number below 0 stands for, if any.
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
        # A rule that ends in another key cannot be followed by a unit.
        return f"{self.help} It {self.rule} {'' if self.same_as else self.unit}".strip() + "."


def by_section(settings: list[Setting]) -> dict[str, list[Setting]]:
    return {row.section: [s for s in settings if s.section == row.section] for row in settings}


def read_settings(table: str) -> list[Setting]:
    presets, *lines = table.splitlines()
    settings = []
    for line in lines:
        key, kind, unit, low, high, rule, text, same_as, choices, values = line.split("\t")
        settings.append(Setting(
            key, ["number", "flag", "choice", "layers"][int(kind)], unit, float(low), float(high),
            rule, text, same_as, choices.split(),
            dict(zip(presets.split(), map(float, values.split())))))
    return settings
