// One setting's row in the panel, made from its line in the library's table.
import { settingsTable, type SettingInfo } from "bearing-controller";
import { add } from "./page.js";
import { fromText, type Tuning } from "./tuning.js";

export const inWords = (name: string) => name.replaceAll(/[_.]/g, " ");

/** The setting whose value a number below 0 stands for. */
const sameAs = (row: SettingInfo) => settingsTable.find(({ key }) => key === row.sameAs);

type Show = (value: unknown) => void;
type Setter = (value: unknown, gesture?: unknown) => void;
type Control = (parent: HTMLElement, row: SettingInfo, id: string, set: Setter) => Show;

/** In CSS pixels. A finger that goes this far sideways is sliding, and not scrolling. */
const slideAfter = 8;

/** Text counts only once it is entered, so that its first digits never apply. Escape gives it up. */
const typed: Control = (parent, row, id, set) => {
  const field = add(parent, "input", { id, type: "text" });
  field.onchange = () => field.value === field.defaultValue || set(fromText(row, field.value));
  field.onkeydown = ({ key }) => void (key === "Escape" && (field.value = field.defaultValue));
  return (value) => (field.value = field.defaultValue = String(value));
};

/** A browser moves a slider to a finger before it knows that the finger is scrolling, so a touch counts only once it goes sideways. */
function addSlider(parent: HTMLElement, row: SettingInfo, set: Setter): Show {
  const slider = add(parent, "input", { type: "range", tabIndex: -1, ariaLabel: row.key, ...sliderRange(row) });
  let press: PointerEvent | undefined, sliding = true;
  slider.onpointerdown = (event) => void (sliding = (press = event).pointerType !== "touch");
  slider.onpointermove = ({ clientX, clientY }) => {
    if (press) sliding ||= Math.abs(clientX - press.clientX) > Math.max(slideAfter, Math.abs(clientY - press.clientY));
  };
  slider.oninput = () => (sliding ? set(slider.valueAsNumber, press) : (slider.value = slider.defaultValue));
  return (value) => (slider.value = slider.defaultValue = String(value));
}

/** A slider spans the useful part of a wide range. Anything beyond it can be typed. */
function sliderRange(row: SettingInfo) {
  const { min, max, values } = sameAs(row) ?? row;
  const reach = 3 * Math.max(...Object.values(values).map((value) => Math.abs(Number(value)))) || 5;
  const low = min < -1e3 ? -reach : min, high = max > 1e3 ? Math.max(reach, low + 1) : max;
  const perUnit = 10 ** -Math.floor(Math.log10((high - low) / 50));
  return { min: String(Math.ceil(low * perUnit) / perUnit), max: String(high), step: String(1 / perUnit) };
}

const controls: Record<SettingInfo["type"], Control> = {
  layers: typed,
  number(parent, row, id, set) {
    const shows = [addSlider(parent, row, set), typed(parent, row, id, set)];
    return (value) => shows.forEach((show) => show(value));
  },
  flag(parent, _row, id, set) {
    const box = add(parent, "input", { id, type: "checkbox", onchange: () => set(box.checked) });
    return (value) => (box.checked = value === true);
  },
  choice(parent, { key, choices }, _id, set) {
    const group = add(parent, "div", { className: "chips", role: "group", ariaLabel: key });
    const buttons = choices.map((choice) => add(group, "button", { textContent: inWords(choice), onclick: () => set(choice) }));
    return (value) => buttons.forEach((button, i) => (button.ariaPressed = String(choices[i] === value)));
  },
};

/** Adds a box to a number's row. While it is ticked, the row shows the other setting's value and cannot be changed. */
function withSameAs(show: Show, line: HTMLElement, other: SettingInfo, tuning: Tuning, set: Setter): Show {
  const fields = line.querySelectorAll("input"), label = add(line, "label", { className: "same-as" });
  const box = add(label, "input", { type: "checkbox", onchange: () => set(box.checked ? -1 : tuning.value(other)) });
  label.append(`same as ${inWords(other.key)}`);
  return (value) => {
    box.checked = Number(value) < 0;
    fields.forEach((field) => (field.disabled = box.checked));
    show(box.checked ? tuning.value(other) : value);
  };
}

let count = 0;

export function addSetting(parent: HTMLElement, row: SettingInfo, name: string, tuning: Tuning): HTMLElement {
  const id = `setting-${count++}`, about = `${row.help} It ${row.rule}.`;
  const line = add(parent, "div", { className: `setting ${row.type}`, title: about });
  line.dataset.key = row.key;
  add(add(line, "label", { htmlFor: id, textContent: inWords(name) }), "small", { textContent: row.unit });
  function set(value: unknown, gesture?: unknown): void {
    try {
      tuning.set(row, value, gesture);
    } catch (error) {
      refresh();
      refusal.textContent = `${value} was refused: ${(error as Error).message}`;
      for (const type of ["pointerdown", "input"]) addEventListener(type, () => refusal.replaceChildren(), { once: true, capture: true });
    }
  }
  const control = controls[row.type](line, row, id, set), other = sameAs(row);
  const show = other ? withSameAs(control, line, other, tuning, set) : control;
  const refusal = add(line, "p", { className: "refusal", role: "alert" });
  function refresh(): void {
    show(tuning.value(row));
    refusal.textContent = "";
    line.classList.toggle("changed", tuning.isChanged(row));
  }
  tuning.addEventListener("change", refresh);
  refresh();
  return line;
}
