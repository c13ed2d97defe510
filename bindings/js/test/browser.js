// A page in Chromium, served from memory or a folder, and small glTF files to give it.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { createServer } from "node:http";
import { basename, extname } from "node:path";
import { chromium } from "playwright-core";
import * as THREE from "three";
import { GLTFExporter } from "three/addons/exporters/GLTFExporter.js";
import { box } from "./support.js";

const types = { ".js": "text/javascript", ".css": "text/css", ".html": "text/html" };

/** `read` gives a file by its name. The test fails if the page reports an error. */
export async function openPage(context, read, options) {
  const server = createServer(async ({ url }, response) => {
    const name = basename(url) || "index.html", file = await Promise.resolve(read(name)).catch(() => undefined);
    response.writeHead(file ? 200 : 404, { "content-type": types[extname(name)] ?? "application/octet-stream" }).end(file);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const browser = await chromium.launch({
    executablePath: execSync("command -v chromium || command -v chromium-browser", { encoding: "utf8" }).trim(),
    args: ["--enable-unsafe-swiftshader"],
  });
  const errors = [];
  context.after(async () => {
    await browser.close();
    server.close();
    assert.deepEqual(errors, []);
  });
  // WebGL runs on the processor here, so the picture is small, and is drawn only for a screenshot.
  const page = await browser.newPage({ deviceScaleFactor: Number(process.env.BEARING_PIXELS ?? 0.25), ...options });
  await page.addInitScript(() => {
    for (const name of ["clear", "drawArrays", "drawElements", "drawElementsInstanced"]) {
      const draw = WebGL2RenderingContext.prototype[name];
      WebGL2RenderingContext.prototype[name] = function (...given) {
        if (globalThis.drawing) draw.apply(this, given);
      };
    }
  });
  page.setDefaultTimeout(60_000);
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  return page;
}

/** Draws one frame, and holds the next ones back until the picture is taken. */
export async function screenshot(page, path) {
  await page.evaluate(() => new Promise((drawn) => {
    const usual = requestAnimationFrame, waiting = [];
    globalThis.drawing = true;
    globalThis.requestAnimationFrame = (frame) => drawn(waiting.push(frame));
    globalThis.resume = () => {
      Object.assign(globalThis, { drawing: false, requestAnimationFrame: usual });
      for (const frame of waiting) usual(frame);
    };
  }));
  await page.screenshot({ path });
  await page.evaluate("resume()");
}

// The exporter reads its Blobs through this, which node lacks.
globalThis.FileReader ??= class {
  async readAsArrayBuffer(blob) {
    this.result = await blob.arrayBuffer();
    this.onloadend();
  }
};

async function glb(root, animations = []) {
  root.traverse((object) => object.isMesh && (object.material = new THREE.MeshStandardMaterial({ metalness: 0 })));
  return Buffer.from(await new GLTFExporter().parseAsync(root, { binary: true, animations }));
}

/** A roofed floor whose top is at -2, between walls whose faces are at z = -4 and z = 4. */
export const levelFile = () => glb(new THREE.Group().add(
  box([30, 3, 30], [0, -3.5, 0]), box([30, 1, 30], [0, 4.5, 0]), box([30, 6, 1], [0, 1, 4.5]), box([30, 6, 1], [0, 1, -4.5])));

/** A skinned block 2 m tall, with a nose on its +Z side and a clip that slides its bone. */
export function characterFile() {
  const geometry = new THREE.BoxGeometry(0.6, 2, 0.4).translate(0, 1, 0), { count } = geometry.attributes.position;
  geometry.setAttribute("skinIndex", new THREE.Uint16BufferAttribute(4 * count, 4));
  geometry.setAttribute("skinWeight", new THREE.Float32BufferAttribute(Array.from({ length: 4 * count }, (_, i) => Number(i % 4 === 0)), 4));
  const skin = new THREE.SkinnedMesh(geometry), bone = Object.assign(new THREE.Bone(), { name: "hips" });
  const root = new THREE.Group().add(skin, bone, Object.assign(box([0.1, 0.1, 0.1], [0, 1.7, 0.3]), { name: "nose" }));
  skin.bind(new THREE.Skeleton([bone]));
  return glb(root, [new THREE.AnimationClip("Run", 1, [new THREE.VectorKeyframeTrack("hips.position", [0, 1], [0.1, 0, 0, 0.1, 0, 0])])]);
}
