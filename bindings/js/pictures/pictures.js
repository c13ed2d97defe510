// pictures.js FOLDER takes the manual's pictures of the figure and of the built demo.
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { openPage, screenshot } from "../test/browser.js";

const project = fileURLToPath(new URL("../../../", import.meta.url)), folder = process.argv[2];
const closers = [], context = { after: (close) => closers.push(close) };
const open = (read, width, height) => openPage(context, read, { viewport: { width, height }, deviceScaleFactor: 1 });

async function poses() {
  const { outputFiles: [script] } = await build({ entryPoints: [`${project}bindings/js/pictures/poses.js`], bundle: true, format: "esm", write: false });
  const files = {
    "index.html": '<link rel="icon" href="data:,"><body style="margin: 0"><script type="module" src="poses.js"></script>',
    "poses.js": script.contents,
    "figure.glb": await readFile(`${project}integrations/godot/example/figure.glb`),
  };
  const page = await open((name) => files[name], 3200, 800);
  await page.locator("canvas").screenshot({ path: `${folder}/poses.png` });
}

async function demo() {
  const page = await open((name) => readFile(`${project}dist/demo/${name}`), 1280, 720);
  await page.waitForFunction("!document.getElementById('loading')");
  await page.addStyleTag({ content: "#help, #banner, #places, #state { display: none }" });
  // It is stepped here, so that the picture is the same however slowly the page runs.
  await page.evaluate(() => {
    const { player, fight } = globalThis, step = player.update.bind(player), tell = fight.update.bind(fight);
    const key = (type, code) => dispatchEvent(new KeyboardEvent(type, { code }));
    let motion;
    const play = (frames) => Array.from({ length: frames }, () => tell(1 / 60, 0, (motion = step(1 / 60))));
    fight.restart();
    player.teleport({ x: -5, y: 0, z: 61 }, 15);
    play(10);
    player.input.lockTo = fight.enemies.find(({ points }) => points.length > 1).points[1].id;
    play(50);
    key("keydown", "KeyD");
    play(44);
    player.update = () => motion;
    fight.update = () => {};
  });
  await screenshot(page, `${folder}/demo.png`);
}

try {
  await poses();
  await demo();
} finally {
  for (const close of closers) await close();
}
