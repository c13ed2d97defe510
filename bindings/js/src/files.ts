// Settings files. They have their own entry, so that a game without them ships no TOML parser.
import { parse, stringify, TomlError } from "smol-toml";
import { completeSettings, type Settings, type SomeSettings } from "./settings.js";

function decode(bytes: Uint8Array): string {
  const mark = (bytes[0] << 8) | bytes[1];
  const encoding = mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new TypeError("it is not text in UTF-8 or UTF-16; save the file as UTF-8", { cause });
  }
}

/** The parser keeps no places, so this finds the line that first has the key that a message starts with. */
function lineOf(message: string, text: string): string {
  const parts = message.split(" ")[0].split(".");
  let table = "";
  const line = text.split("\n").findIndex((row) => {
    const code = row.split("#")[0];
    if (/^\s*\[\s*[a-z"']/i.test(code)) table = code;
    const words = `${table} ${code}`.toLowerCase().split(/[^\w-]+/).map((word) => word.replaceAll("-", "_"));
    return parts.every((part) => words.includes(part.toLowerCase().replaceAll("-", "_")));
  });
  return line < 0 ? "" : `:${line + 1}`;
}

function checkFormat(format: unknown): void {
  if (typeof format !== "number") {
    throw new TypeError(`format must be a number, not ${JSON.stringify(format)}${typeof format === "string" ? "; only text goes in quotes" : ""}`);
  }
  if (Number.isInteger(format) && format > 1) throw new RangeError(`format is ${format}, which needs a newer Bearing`);
  if (format !== 1) throw new RangeError(`format must be 1, not ${format}`);
}

/** Reads a settings file's text or bytes. `name` is for messages. */
export function parseSettings(file: string | Uint8Array, name = "settings"): Settings {
  let text = "";
  try {
    if (file.length > 16 * 2 ** 20) throw new RangeError("the file is over the limit of 16 MiB");
    text = (typeof file === "string" ? file : decode(file)).replace(/^\uFEFF/, "").replace(/\r+\n?/g, "\n");
    const { format = 1, ...settings } = parse(text, { maxDepth: 16 });
    checkFormat(format);
    return completeSettings(settings as SomeSettings);
  } catch (cause) {
    const { message } = cause as Error;
    if (cause instanceof TomlError) throw new SyntaxError(`${name}:${cause.line}: ${message}`, { cause });
    throw new RangeError(`${name}${lineOf(message, text)}: ${message}`, { cause });
  }
}

/** The text of a file with every setting. */
export function stringifySettings(settings: SomeSettings): string {
  return `${stringify({ format: 1, ...completeSettings(settings) })}\n`;
}
