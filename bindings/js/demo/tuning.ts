// A control for every setting, made from the library's table.
import { presetNames, settingsTable, type Controller, type PresetName, type SomeSettings } from "bearing-controller";
import { parseSettings, stringifySettings } from "bearing-controller/files";
import { GUI } from "three/addons/libs/lil-gui.module.min.js";

export function buildTuning(controller: Controller, report: (message: string) => void): void {
  const panel = new GUI({ title: "Tuning" });
  const settings = controller.settings;
  const sections = settings as unknown as Record<string, Record<string, number>>;

  function use(next: () => SomeSettings): void {
    try {
      controller.setSettings(next());
      report("");
    } catch (error) {
      report((error as Error).message);
    }
    for (const [name, section] of Object.entries(controller.settings)) Object.assign(sections[name], section);
    for (const control of panel.controllersRecursive()) control.updateDisplay();
  }

  const picker = Object.assign(document.createElement("input"), { type: "file", accept: ".toml", hidden: true });
  document.body.append(picker);
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    const bytes = new Uint8Array(await file.arrayBuffer());
    use(() => parseSettings(bytes, file.name));
    picker.value = "";
  });
  const actions = {
    preset: "custom",
    open: () => picker.click(),
    save: () => Object.assign(document.createElement("a"), {
      href: `data:application/toml,${encodeURIComponent(stringifySettings(settings))}`, download: "bearing-settings.toml",
    }).click(),
  };
  panel.add(actions, "preset", [...presetNames]).onChange((preset) => use(() => ({ preset: preset as PresetName })));
  panel.add(actions, "open").name("Open a settings file");
  panel.add(actions, "save").name("Save a settings file");

  const folders = new Map<string, GUI>();
  for (const { section, name, type, unit, min, max, rule, help, choices, values } of settingsTable) {
    // Everything in this level is on one layer.
    if (type === "layers") continue;
    const folder = folders.get(section) ?? panel.addFolder(section).open(section === "move");
    folders.set(section, folder);
    const reach = Math.max(2, 3 * Math.abs(Number(values.default)));
    const control = type === "choice"
      ? folder.add(sections[section] as unknown as Record<string, string>, name, [...choices])
      : folder.add(sections[section], name, min < -1e6 ? -reach : min, max > 1e6 ? reach : max);
    control.name(unit ? `${name} (${unit})` : name).onChange(() => use(() => settings));
    control.domElement.title = `${help} It ${rule}.`;
  }
  // A list that kept the focus would take the movement keys.
  panel.domElement.addEventListener("change", (event) => (event.target as HTMLElement).blur());
}
