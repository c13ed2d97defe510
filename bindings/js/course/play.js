// Plays the body's course, as tests/course/README.md describes it, through ThirdPerson.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { settingsTable } from "bearing-controller";
import { ThirdPerson } from "bearing-controller/three";
import { Group, PerspectiveCamera, Quaternion, Vector3 } from "three";
import { element } from "../test/stand-ins.js";

const modes = ["walk", "swim", "fly", "game"];
const vector = (parts = [0, 0, 0]) => new Vector3(...parts);

function settingsOf(numbers) {
  const settings = {};
  for (const [key, number] of Object.entries(numbers)) {
    const { section, name, type, choices } = settingsTable.find((row) => row.key === key);
    (settings[section] ??= {})[name] = { number, flag: number !== 0, choice: choices[number] }[type];
  }
  return settings;
}

function give(input, step, up) {
  [input.move.x, input.move.y] = step.move ?? [0, 0];
  Object.assign(input, { sprint: step.sprint, dodge: step.dodge, impulse: up.clone().multiplyScalar(step.lift ?? 0) });
  input.bearing = { go: vector(step.go), rise: step.rise, mode: modes[step.mode ?? 0], crouch: step.crouch, jump: step.jump };
}

/** `build(play, settings)` makes a kind of level and gives `{ body, advance(time, dt), free() }`. Returns the trace. */
export function play(given, build) {
  const character = new Group(), camera = new PerspectiveCamera(), up = vector(given.up).normalize(), dt = 1 / given.rate;
  const settings = settingsOf(given.settings), { body, advance, free } = build(given, settings);
  character.position.set(...given.start);
  const player = new ThirdPerson({ character, camera, element, body, settings });
  const { x, y, z, w } = new Quaternion().setFromUnitVectors(player.up, up);
  player.up.copy(up);
  player.controller.setFrame({ x, y, z, w });
  player.teleport(vector(given.start), 0);

  function update(step) {
    player.beforeStep = (input) => give(input, step, up);
    return player.update(dt);
  }
  let landingSpeed = 0;
  const trace = given.steps.map((step, index) => {
    if (step.roll_back) {
      const saved = player.save();
      update({ move: [1, 0], jump: true });
      player.load(saved);
    }
    if (step.teleport) player.teleport(vector(step.teleport));
    advance((index + 1) * dt, dt);
    const { events, crouching, mode } = update(step), names = [...events, ...body.result.events].map(({ kind }) => kind);
    if (names.includes("landed")) landingSpeed = body.result.landingSpeed;
    return {
      position: body.position.toArray(), drawn: character.position.toArray(), camera: camera.position.toArray(),
      grounded: body.grounded, crouching, mode: modes.indexOf(mode), events: names, landing_speed: landingSpeed,
    };
  });
  player.dispose();
  body.dispose();
  free();
  return trace;
}

/** Writes a trace beside each play in the folder whose name matches. */
export function playAll(folder, build, only = /./) {
  for (const name of readdirSync(folder).filter((each) => each.endsWith(".play.json") && only.test(each))) {
    const trace = play(JSON.parse(readFileSync(`${folder}/${name}`, "utf8")), build);
    writeFileSync(`${folder}/${name.replace(".play.", ".trace.")}`, JSON.stringify(trace));
  }
}
