// Sparks, tracers and the arcs of swings. Each is a mesh that lives for a moment.
import { BoxGeometry, DoubleSide, Group, Mesh, MeshBasicMaterial, RingGeometry, Vector3, type BufferGeometry } from "three";

const cube = new BoxGeometry(), arc = new RingGeometry(1.15, 1.7, 20, 1, 0.35, Math.PI - 0.7).rotateX(-Math.PI / 2);

interface Effect {
  mesh: Mesh<BufferGeometry, MeshBasicMaterial>;
  life: number;
  left: number;
  move?: (dt: number) => void;
}

export class Effects {
  readonly object = new Group();
  readonly #live = new Set<Effect>();
  /** Kept, since three.js drops a shader when its last material goes. */
  readonly #spare: Effect["mesh"][] = [];

  #add(geometry: BufferGeometry, color: number, at: Vector3, life: number): Effect {
    const mesh = this.#spare.pop() ?? new Mesh(geometry, new MeshBasicMaterial({ transparent: true, depthWrite: false, side: DoubleSide, forceSinglePass: true }));
    mesh.geometry = geometry;
    mesh.material.setValues({ color, opacity: 1 });
    mesh.position.copy(at);
    mesh.scale.setScalar(1);
    const effect = { mesh, life, left: life };
    this.object.add(mesh);
    this.#live.add(effect);
    return effect;
  }

  sparks(at: Vector3, color: number, count: number, size = 0.07): void {
    for (let i = 0; i < count; i++) {
      const spark = this.#add(cube, color, at, 0.5), velocity = new Vector3().randomDirection().multiplyScalar(2 + 30 * size * Math.random());
      spark.mesh.scale.setScalar(size);
      spark.mesh.quaternion.random();
      spark.move = (dt) => spark.mesh.position.addScaledVector(velocity.setY(velocity.y - 9 * dt), dt);
    }
  }

  tracer(from: Vector3, to: Vector3): void {
    const { mesh } = this.#add(cube, 0x7df6ff, from.clone().lerp(to, 0.5), 0.12);
    mesh.scale.set(0.03, 0.03, from.distanceTo(to));
    mesh.lookAt(to);
  }

  /** In front of `chest` as it goes. `tilt` is in radians from level. */
  slash(chest: () => Vector3, yaw: () => number, tilt: number): void {
    const slash = this.#add(arc, 0xffd98a, chest(), 0.2);
    slash.move = () => {
      slash.mesh.position.copy(chest());
      slash.mesh.rotation.set(0, yaw(), tilt, "YXZ");
    };
    slash.move(0);
  }

  update(dt: number): void {
    for (const effect of this.#live) {
      effect.move?.(dt);
      effect.mesh.material.opacity = Math.min(1, (1.5 * (effect.left -= dt)) / effect.life);
      if (effect.left > 0) continue;
      this.#live.delete(effect);
      this.#spare.push(effect.mesh.removeFromParent());
    }
  }
}
