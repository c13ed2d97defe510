// A play's boxes in Rapier: as its own cuboids, or as three.js meshes through RapierWorld.add().
import RAPIER from "@dimforge/rapier3d-compat";
import { completeSettings } from "bearing-controller";
import { RapierBody, RapierWorld } from "bearing-controller/rapier";
import { Quaternion, Vector3 } from "three";
import { centreAt, meshOf, moves } from "./boxes.js";

await RAPIER.init();

// Each adds a box, and returns a function that puts it somewhere.
export function cuboid({ physics }, box) {
  const kind = box.mass > 0 ? "dynamic" : moves(box) ? "kinematicPositionBased" : "fixed";
  const body = physics.createRigidBody(RAPIER.RigidBodyDesc[kind]().setTranslation(...box.center).setRotation(new Quaternion(...box.rotation)));
  physics.createCollider(RAPIER.ColliderDesc.cuboid(...box.size.map((side) => side / 2)).setMass(box.mass).setFriction(0.5), body);
  return (centre) => body.setNextKinematicTranslation(centre);
}

export function mesh(world, box) {
  if (box.mass > 0) return cuboid(world, box);
  const object = meshOf(box);
  world.add(object, { moving: moves(box) });
  return (centre) => object.position.copy(centre);
}

export const inRapier = (add, Body = RapierBody) => (play, settings) => {
  const { jump, body } = completeSettings(settings);
  const world = new RapierWorld(RAPIER, new RAPIER.World(new Vector3(...play.up).setLength(-jump.gravity)));
  const moving = play.boxes.map((box) => ({ box, put: add(world, box) })).filter(({ box }) => moves(box));
  world.step(0);
  return {
    body: new Body(world, { stepHeight: body.step_height }),
    advance(time, dt) {
      for (const { box, put } of moving) put(centreAt(box, time));
      world.step(dt);
    },
    free: () => world.physics.free(),
  };
};
