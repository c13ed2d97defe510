// A play's boxes as three.js meshes, with no physics engine.
import { completeSettings } from "bearing-controller";
import { MeshBody } from "bearing-controller/three";
import { Group, Vector3 } from "three";
import { centreAt, meshOf, moves } from "./boxes.js";

const friction = 0.5;

/** A loose box is the game's to move. This one slides on level ground, and meets nothing. */
function slider(world, mesh, mass, up, gravity) {
  const velocity = new Vector3();
  world.pushable.set(mesh, { mass, push: (impulse) => velocity.addScaledVector(impulse, 1 / mass).projectOnPlane(up) });
  return (_, dt) => mesh.position.addScaledVector(velocity.setLength(Math.max(0, velocity.length() - friction * gravity * dt)), dt);
}

export function inMeshes(play, settings) {
  const { jump, body: { step_height } } = completeSettings(settings), meshes = play.boxes.map(meshOf), level = new Group().add(...meshes);
  const body = new MeshBody(level, { stepHeight: step_height });
  const movers = play.boxes.flatMap((box, i) => {
    if (box.mass > 0) return slider(body.world, meshes[i], box.mass, new Vector3(...play.up), jump.gravity);
    return moves(box) ? (time) => meshes[i].position.copy(centreAt(box, time)) : [];
  });
  return {
    body,
    advance(time, dt) {
      // As a renderer does at the end of the frame before.
      level.updateMatrixWorld();
      for (const move of movers) move(time, dt);
    },
    free: () => undefined,
  };
}
