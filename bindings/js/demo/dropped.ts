// The files that a visitor drops or opens: what each is, and what is wrong with it.
import type { Settings } from "bearing-controller";
import { parseSettings } from "bearing-controller/files";
import { element, report } from "./page.js";

export const modelTypes = [".glb", ".gltf", ".vrm"], settingsTypes = [".toml", ".txt"];

const isOf = (types: string[]) => ({ name }: File) => types.some((type) => name.toLowerCase().endsWith(type));

export const refusal = ({ name }: File, reason: string, cause?: unknown) => new Error(`${name} cannot be used: ${reason}`, { cause });

async function readSettings(file: File): Promise<Settings> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  // Keys are ASCII, so this finds them in UTF-8 and UTF-16 alike.
  const ascii = new TextDecoder().decode(bytes.filter((byte) => byte > 0 && byte < 0x80));
  // Such a file would put every setting back to its default.
  if (!/^\s*(?!format\b)[^#\s][^#\n]*=/m.test(ascii)) throw refusal(file, "it has no settings in it");
  return parseSettings(bytes, file.name);
}

async function filesUnder(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile) return [await new Promise<File>((read, failed) => (entry as FileSystemFileEntry).file(read, failed))];
  const reader = (entry as FileSystemDirectoryEntry).createReader(), files: File[] = [];
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((read, failed) => reader.readEntries(read, failed));
    if (some.length === 0) return files;
    for (const each of some) files.push(...await filesUnder(each));
  }
}

async function dropped({ items }: DataTransfer): Promise<File[]> {
  const lists = [...items].map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesUnder(entry) : (item.getAsFile() ?? []);
  });
  return (await Promise.all(lists)).flat();
}

interface Openers {
  /** `beside` are the files that came with it. */
  model(file: File, beside: File[]): Promise<void>;
  settings(settings: Settings, name: string): void;
}

/** Opens what is dropped on the page, and returns a function that asks for files. */
export function takeFiles(openers: Openers): (accept: string[]) => void {
  async function openAll(files: File[]): Promise<void> {
    const models = files.filter(isOf(modelTypes)), [first] = files;
    // Among a model's files, a .txt is its licence.
    const settings = files.filter(isOf(models.length > 0 ? [".toml"] : settingsTypes));
    if (!first) throw new Error("There are no files in that.");
    if (models.length + settings.length === 0) {
      const hint = isOf([".zip", ".7z", ".rar", ".gz"])(first) ? "unpack it first, and drop the folder" : "the demo opens a model (.glb, .gltf or .vrm) or settings (.toml)";
      throw refusal(first, hint);
    }
    for (const file of settings) openers.settings(await readSettings(file), file.name);
    for (const file of models) await openers.model(file, files);
  }
  const picker = element("picker") as HTMLInputElement;
  picker.addEventListener("change", () => {
    openAll([...(picker.files ?? [])]).catch(report);
    picker.value = "";
  });
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop") dropped(event.dataTransfer).then(openAll).catch(report);
    });
  }
  return (accept) => Object.assign(picker, { accept: accept.join() }).click();
}
