// The character's shape, drawn through whatever stands in front of it.
import { GreaterDepth, MathUtils, MeshBasicMaterial, NotEqualStencilFunc, ReplaceStencilOp, type Mesh, type Object3D } from "three";

export class Outline {
  /** The stencil lets each pixel be tinted once, however many limbs lie behind it. */
  readonly material = new MeshBasicMaterial({
    color: 0x4df2ff, transparent: true, opacity: 0, fog: false, depthFunc: GreaterDepth, depthWrite: false,
    stencilWrite: true, stencilRef: 1, stencilFunc: NotEqualStencilFunc, stencilZPass: ReplaceStencilOp,
  });

  /** The figure's materials must be transparent, so that it is drawn later and does not hide itself. */
  trace(figure: Object3D): void {
    for (const mesh of figure.getObjectsByProperty("isMesh", true) as Mesh[]) {
      const copy = Object.assign(mesh.clone(false), {
        name: "", material: this.material, renderOrder: -1, castShadow: false, morphTargetInfluences: mesh.morphTargetInfluences,
      });
      copy.matrix.identity().decompose(copy.position, copy.quaternion, copy.scale);
      mesh.add(copy);
    }
  }

  update(dt: number, hidden: boolean): void {
    this.material.opacity = hidden ? 0.75 : MathUtils.damp(this.material.opacity, 0, 6, dt);
    this.material.visible = this.material.opacity > 0.02;
  }
}
