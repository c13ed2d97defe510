// What ThirdPerson's ghosts look like, read from the pixels in Chromium.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { openPage } from "./browser.js";

// A white character and a white boss share one material, before a blue wall. A black screen can come between.
const program = `
  import { ThirdPerson } from "bearing-controller/three";
  import * as THREE from "three";
  const block = (material, x, z, size) => new THREE.Mesh(new THREE.BoxGeometry(size, size, 0.1), material).translateX(x).translateZ(z);
  const plain = (color) => new THREE.MeshBasicMaterial({ color }), white = plain(0xffffff);
  const character = new THREE.Group().add(block(white, -1, 0, 1)), boss = new THREE.Group(), arm = block(white, 1, 0, 1), screen = block(plain(0), 0, 1, 9);
  boss.userData.bearing = arm.userData.bearing = { group: 3 };
  const scene = new THREE.Scene().add(character, boss, arm, screen, block(plain(0x0000ff), 0, -1, 9));
  const renderer = new THREE.WebGLRenderer(), eye = new THREE.OrthographicCamera(-2, 2, 1, -1).translateZ(5), gl = renderer.getContext();
  renderer.setSize(16, 8);
  const player = new ThirdPerson({ character, camera: new THREE.PerspectiveCamera(), element: renderer.domElement });
  const { controller } = player, placeCamera = controller.placeCamera.bind(controller);
  player.targets = [boss, arm];
  player.ghosts.outline.color.set(0x00ff00);
  globalThis.drawing = true;
  globalThis.look = ({ fade = 0, hidden = false, inside = false }) => {
    controller.placeCamera = (...given) => ({ ...placeCamera(...given), fade, hidden, insideTarget: inside ? boss.id : 0 });
    screen.visible = hidden;
    for (let i = 0; i < 10; i++) player.update(0.1);
    renderer.render(scene, eye);
    const colours = [4, 12].map((x) => {
      const pixel = new Uint8Array(4);
      gl.readPixels(x, 4, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
      return [...pixel].map((part) => Math.round(part / 12.75) * 5);
    });
    return { colours, untouched: [character.children[0], arm].every((mesh) => mesh.renderOrder === 0 && mesh.children.length === 0) };
  };`;

test("a faded character and an entered target are see-through, a hidden one shows, and all is put back", { timeout: 300_000 }, async (context) => {
  const { outputFiles } = await build({ stdin: { contents: program, resolveDir: fileURLToPath(new URL(".", import.meta.url)) }, bundle: true, format: "esm", write: false });
  const files = { "index.html": '<link rel="icon" href="data:,"><script type="module" src="game.js"></script>', "game.js": outputFiles[0].text };
  const page = await openPage(context, (name) => files[name]);
  await page.waitForFunction("globalThis.look");
  // Red, green, blue and alpha, in percent.
  const white = [100, 100, 100, 100], faint = [35, 35, 100, 100], black = [0, 0, 0, 100];
  for (const [pose, colours, untouched] of [
    [{ fade: 1 }, [faint, white], false],
    [{ inside: true }, [white, faint], false],
    [{ hidden: true }, [[0, 55, 0, 100], black], false],
    [{}, [white, white], true],
  ]) {
    assert.deepEqual(await page.evaluate((given) => globalThis.look(given), pose), { colours, untouched });
  }
});
