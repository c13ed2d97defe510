// The built demo in Chromium. Screenshots go to build/demo; BEARING_PIXELS=1 makes them sharp.
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { openPage, screenshot } from "./browser.js";

const project = fileURLToPath(new URL("../../../", import.meta.url));

export async function openDemo(context, options) {
  const page = await openPage(context, (name) => readFile(`${project}dist/demo/${name}`), options);
  const until = (condition) => page.waitForFunction(condition);
  const loaded = () => until("!document.getElementById('loading')");
  const row = (key) => page.locator(`#settings [data-key="${key}"]`);
  async function type(key, text) {
    await page.fill("#find", key);
    await row(key).locator("[type=text]").fill("");
    await page.keyboard.type(text);
  }
  await loaded();
  return {
    page, until, loaded, row, type,
    enter: (key, text) => type(key, `${text}\n`),
    click: (name) => page.getByRole("button", { name, exact: true }).first().click({ force: true }),
    shows: (id, text) => page.waitForFunction(([id, text]) => document.getElementById(id).textContent === text, [id, text]),
    look: (name) => screenshot(page, `${project}build/demo/${name}.png`),
    setting: (key) => page.evaluate(`player.controller.settings.${key}`),
    /** Takes a name and its bytes, for each file. */
    drop: (...given) => page.evaluate((given) => {
      const dataTransfer = new DataTransfer();
      for (let i = 0; i < given.length; i += 2) dataTransfer.items.add(new File([Uint8Array.from(atob(given[i + 1]), (letter) => letter.charCodeAt(0))], given[i]));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, given.map((each, i) => (i % 2 ? Buffer.from(each).toString("base64") : each))),
  };
}
