// The demo's page in Chromium: a tuning is never lost, files play or are refused in plain words, and it fits a phone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { characterFile, levelFile } from "./browser.js";
import { openDemo } from "./demo.js";
import { asVrm, inParts, onFloor, withDraco, withMeshopt } from "./models.js";
import { near } from "./support.js";

test("the demo's panel and files", { timeout: 600_000 }, async (context) => {
  const { page, until, loaded, shows, look, setting, click, row, type, enter, drop } = await openDemo(context, { viewport: { width: 1000, height: 800 } });
  const speed = () => setting("move.speed"), says = (text) => until(`document.getElementById("message").textContent.startsWith(${JSON.stringify(text)})`);
  await click("Tune");

  await context.test("a preset, a file and a link can each be undone, and a drag of a slider as one", async () => {
    await enter("move.speed", "7");
    await click("tank");
    await drop("fast.toml", Buffer.from("\ufeffmove.speed = 9", "utf16le"));
    await until("player.controller.settings.move.speed === 9");
    await page.evaluate("location.hash = 'move.speed=11'; history.replaceState(null, '', '#move.speed=9')"); // As a change of tuning does.
    await until("player.controller.settings.move.speed === 11");
    const { x, y, height } = await page.locator('#spotlight [data-key="move.speed"] [type=range]').boundingBox();
    await page.mouse.move(x + 10, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + 30, y + height / 2, { steps: 4 });
    await page.mouse.up();
    assert.notEqual(await speed(), 11);
    await page.keyboard.press("Control+z");
    assert.equal(await speed(), 11);
    await click("Undo");
    assert.equal(await speed(), 9);
    await click("Undo");
    assert.equal(await setting("move.travel"), "tank");
    await click("Undo");
    assert.deepEqual([await speed(), await setting("assist.angle")], [7, 6]);
    await click("Redo");
    assert.equal(await setting("move.travel"), "tank");
    await click("Undo");
  });

  await context.test("an empty file and a damaged link change nothing, even after a reload", async () => {
    const notes = "format = 1\n# move.speed = 3\n[move]";
    for (const [name, text] of [["empty.toml", ""], ["letter.txt", "Dear player, welcome!"], ["notes.toml", notes], ["wide.toml", Buffer.from(`\ufeff${notes}`, "utf16le")]]) {
      await drop(name, text);
      await says(`${name} cannot be used: it has no settings in it`);
    }
    // Two changes in a row leave a write of the address for later. It comes due between the link and the reload.
    await page.evaluate(`for (const id of ["redo", "undo"]) document.getElementById(id).click();
      history.replaceState(null, "", "#preset=mel");
      new Promise((due) => setTimeout(due, 1000))`);
    await page.reload();
    await loaded();
    assert.match(await page.textContent("#message"), /mel is not a preset; the nearest is melee/);
    assert.equal(await speed(), 7);
    await until("location.hash.includes('move.speed=7')");
    await click("Tune");
    await click("Redo");
    assert.equal(await setting("move.travel"), "tank");
    assert.equal(await page.textContent("#message"), "", "an old error goes");
    await click("Undo");
  });

  await context.test("Escape gives up a typed value, and the click that enters one still counts", async () => {
    await type("move.speed", "3");
    await page.keyboard.press("Escape");
    assert.deepEqual([await speed(), await row("move.speed").locator("[type=text]").inputValue()], [7, "7"]);
    await page.fill("#find", "");
    const line = page.locator('#spotlight [data-key="move.speed"]'), field = line.locator("[type=text]");
    await field.fill("-1");
    await page.keyboard.press("Enter");
    assert.match(await line.textContent(), /was refused/);
    await look("refusal");
    const { x, y } = await page.locator("#spotlight").getByRole("button", { name: "snap" }).boundingBox();
    await field.fill("8");
    await page.mouse.click(x + 8, y + 8);
    assert.deepEqual([await speed(), await setting("camera.avoid")], [8, "snap"]);
    assert.doesNotMatch(await line.textContent(), /was refused/);
  });

  await context.test("a search with no match says so, and Space never presses a button", async () => {
    await page.fill("#find", "<b>");
    await shows("no-match", 'No setting has "<b>" in its name or its help.');
    await page.fill("#find", "");
    await shows("no-match", "");
    await page.getByRole("button", { name: "tank" }).first().hover({ force: true });
    await page.mouse.down();
    await page.mouse.move(400, 400);
    await page.mouse.up();
    await page.keyboard.press("Space");
    await click("Close");
    await page.keyboard.press("Space");
    assert.deepEqual([await speed(), await page.isHidden("#panel")], [8, true]);
    await click("Tune");
  });

  await context.test("a new distance undoes the zoom, and shows in the yard's zone too", async () => {
    const arm = (metres) => until(`Math.abs(camera.position.distanceTo(character.position.clone().setY(player.controller.settings.camera.height)) - ${metres}) < 0.05`);
    await page.keyboard.press("2");
    await page.mouse.move(300, 400);
    await page.mouse.wheel(0, -4000);
    await until("!character.visible");
    await enter("camera.distance", "3");
    await says("Your zoom is undone");
    await arm(3);
    await page.keyboard.press("1");
    await arm(await page.evaluate("player.zones[0].settings.camera.distance"));
    await enter("camera.distance", "1.5");
    near(await page.evaluate("player.zones[0].settings.camera.distance"), (1.5 * 5.5) / 4.5);
  });

  await context.test("what is neither a model nor settings is refused in plain words", async () => {
    const picture = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0]);
    for (const [name, reason] of [
      ["photo.png", "the demo opens a model"], ["level.zip", "unpack it first"], ["photo.toml", "it has no settings in it"], ["photo.glb", "it is not a whole glTF file"],
    ]) {
      await drop(name, picture);
      await says(`${name} cannot be used: ${reason}`);
    }
    await drop("larger.toml", Buffer.concat([picture, Buffer.from("=")]));
    await says("larger.toml: it is not text");
    assert.equal(await speed(), 8);
  });

  await context.test("a level plays with Draco, with meshopt, and as a .gltf with its files", async () => {
    const level = await levelFile(), [text, bytes] = await inParts(level, "parts/my%20level.bin");
    await drop("alone.gltf", text);
    await says("alone.gltf cannot be used: it needs parts/my level.bin");
    for (const files of [["draco.glb", await withDraco(level)], ["meshopt.glb", await withMeshopt(level)], ["whole.gltf", text, "my level.bin", bytes, "license.txt", "Mine"]]) {
      await drop(...files);
      await says(`${files[0]} is the level.`);
      await until("body.grounded && Math.abs(character.position.y + 2) < 0.01");
      await click("Back to the playground");
    }
  });

  await context.test("a .vrm is the character, and of a level with one skinned mesh it asks", async () => {
    const character = await characterFile(), both = await onFloor(character);
    await drop("both.glb", both);
    await click("Cancel");
    await drop("both.glb", both);
    await click("A level");
    await says("both.glb is the level.");
    assert.equal(await page.evaluate("character.getObjectByName('nose')"), undefined);
    await drop("me.vrm", await asVrm(character));
    await says("me.vrm is the character.");
    await until("character.getObjectByName('nose')");
  });
});

test("the demo on a phone on its side", { timeout: 600_000 }, async (context) => {
  const { page, until, look, setting } = await openDemo(context, { viewport: { width: 667, height: 375 }, hasTouch: true, isMobile: true });
  const browser = await page.context().newCDPSession(page);
  const touch = (type, ...points) => browser.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  async function drag([x, y], [right, down]) {
    await touch("touchStart", [x, y]);
    for (let i = 1; i <= 4; i++) await touch("touchMove", [x + (right * i) / 4, y + (down * i) / 4]);
    await touch("touchEnd");
  }
  await look("sideways");
  await page.getByRole("button", { name: "Tune" }).tap({ force: true });
  await until("Math.abs(player.controller.settings.camera.aspect - 357 / 375) < 0.01");
  const picture = await page.locator("canvas").boundingBox(), panel = await page.locator("#panel").boundingBox();
  assert.ok(picture.x + picture.width <= panel.x + 1);
  await look("sideways-panel");

  const line = page.locator('#spotlight [data-key="move.speed"]'), speed = await setting("move.speed");
  const slider = async () => line.locator("[type=range]").boundingBox().then(({ x, y, height }) => [x + 70, y + height / 2]);
  await drag(await slider(), [-40, 0]);
  const slid = await setting("move.speed");
  assert.notEqual(slid, speed);
  await drag(await slider(), [3, -60]);
  await until("document.getElementById('panel').scrollTop > 0");
  assert.equal(await setting("move.speed"), slid);

  await line.locator("[type=text]").fill("6.5");
  await page.touchscreen.tap(250, 150);
  await until("player.controller.settings.move.speed === 6.5");

  // On the smaller picture, the stick is drawn partly in its upper half.
  await page.setViewportSize({ width: 320, height: 480 });
  await until("Math.abs(player.controller.settings.camera.aspect - 320 / (0.52 * 480)) < 0.01");
  const { x, y } = await page.locator(".bearing-stick").boundingBox();
  await touch("touchStart", [x + 56, y + 8]);
  await touch("touchMove", [x + 116, y + 8]);
  await until("player.input.move.x === 1");
});
