// What the playground has for a visitor: platforms to ride and gems to find.
import { Group, Mesh, OctahedronGeometry, type Object3D, type Vector3 } from "three";
import { paint, part, type Triple } from "./shapes.js";

const gemPlaces: Triple[] = [
  [-2, 1, -4], [13.4, 2.4, -14.6], [30, 1.9, -8], [-24, 1, 0], [-39.5, 1.7, 3.5], [-36, 1, -22],
  [-6, 3, 17.5], [10, 1, 17.5], [23, 1, 14], [-10.7, 3, 12.5], [-16.2, 3, 12], [-22.2, 6.5, 10],
  [-20, 0.6, 17], [-41, 0.6, 16], [15, 5, 62],
];

export function buildPlatforms(parent: Object3D) {
  const [deck, rim] = [paint(0x35415f), paint(0x56f0d0, 0.7)];
  const [ferry, table, lift] = [1.5, 2.6, 1.5].map((half) => {
    const platform = new Group();
    part(platform, [0, -0.2, 0], [half, 0.2, half], 0.05, deck);
    part(platform, [0, -0.2, 0], [half + 0.04, 0.05, half + 0.04], 0.02, rim);
    parent.add(platform);
    return platform;
  });
  function move(time: number): void {
    ferry.position.set(-10.7, 2, 13.75 + 3.75 * Math.cos(0.7 * time));
    table.position.set(-16.2, 2, 10);
    table.rotation.y = 0.5 * time;
    lift.position.set(-22.2, 2.8 - 2.6 * Math.cos(0.6 * time), 10);
  }
  move(0);
  return { objects: [ferry, table, lift], move };
}

export function buildGems(parent: Object3D) {
  const shape = new OctahedronGeometry(0.24).scale(1, 1.5, 1), glow = Object.assign(paint(0x56f0d0, 0.45), { flatShading: true });
  const gems = gemPlaces.map((place) => {
    const gem = Object.assign(new Mesh(shape, glow), { castShadow: true });
    gem.position.set(...place);
    parent.add(gem);
    return { gem, height: place[1], foundAt: Infinity };
  });
  /** Returns how many have been found. */
  function move(time: number, feet: Vector3): number {
    let found = 0;
    for (const each of gems) {
      const { gem, height } = each, near = Math.hypot(gem.position.x - feet.x, gem.position.z - feet.z) < 0.8 && Math.abs(height - feet.y - 0.9) < 1.1;
      if (near) each.foundAt = Math.min(each.foundAt, time);
      if (time >= each.foundAt) found++;
      const gone = Math.max(0, time - each.foundAt) / 0.5;
      gem.position.y = height + 0.1 * Math.sin(2 * time + gem.position.x) + 2 * gone;
      gem.rotation.y = 1.5 * time + 9 * gone;
      gem.scale.setScalar(Math.max(0, 1 - gone ** 2));
      gem.visible = gone < 1;
    }
    return found;
  }
  return { count: gems.length, move };
}
