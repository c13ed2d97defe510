// Drawing what would block the picture see-through, and a hidden character through what hides it.
import {
  ConstantAlphaFactor, CustomBlending, GreaterDepth, MathUtils, Mesh, MeshBasicMaterial, OneFactor, OneMinusConstantAlphaFactor, OneMinusSrcAlphaFactor,
  SkinnedMesh, type Material, type Object3D,
} from "three";
import type { CameraPose } from "../index.js";
import { hasInstances, isSurface } from "./drawn.js";

/** Added to a mesh's render order, so that what is behind it has been drawn. The outline comes just before. */
const late = 1e6;
const outlineOpacity = 0.55;
/** In each second. An outline lingers, so that it does not flicker among poles. */
const fadeRate = 8;
const faintestSeen = 0.02;

/** It blends without being `transparent`, which would change the shader and the order of drawing. */
const blended = { blending: CustomBlending, blendSrcAlpha: OneFactor, blendDstAlpha: OneMinusSrcAlphaFactor };
const byConstant = { ...blended, blendSrc: ConstantAlphaFactor, blendDst: OneMinusConstantAlphaFactor };

/** A mesh that is drawn see-through. Its material may be shared, so it is changed only for the length of this mesh's draw. */
class Veil {
  opacity = 1;
  outline: Mesh | undefined;
  readonly lift: () => void;

  constructor(mesh: Mesh) {
    const { onBeforeRender, onAfterRender } = mesh;
    let usual: Partial<Material> = {};
    const before: Mesh["onBeforeRender"] = (...given) => {
      onBeforeRender.apply(mesh, given);
      const [renderer, , , , material] = given, blends = material.transparent || !("isWebGLRenderer" in renderer);
      const changes = this.opacity === 1 ? {} : blends ? { opacity: material.opacity * this.opacity } : { ...byConstant, blendAlpha: this.opacity };
      usual = Object.fromEntries(Object.keys(changes).map((key) => [key, material[key as keyof Material]]));
      Object.assign(material, changes);
    };
    const after: Mesh["onAfterRender"] = (...given) => {
      Object.assign(given[4], usual);
      onAfterRender.apply(mesh, given);
    };
    Object.assign(mesh, { onBeforeRender: before, onAfterRender: after, renderOrder: mesh.renderOrder + late });
    this.lift = () => {
      this.outline?.removeFromParent();
      if (mesh.onBeforeRender === before) mesh.onBeforeRender = onBeforeRender;
      if (mesh.onAfterRender === after) mesh.onAfterRender = onAfterRender;
      if (mesh.renderOrder > late / 2) mesh.renderOrder -= late;
    };
  }
}

function outlineOf(mesh: Mesh, material: Material): Mesh {
  const { geometry, skeleton, bindMatrix, bindMode, morphTargetInfluences, frustumCulled, layers } = mesh as SkinnedMesh;
  const copy = skeleton ? Object.assign(new SkinnedMesh(geometry, material), { bindMode }) : new Mesh(geometry, material);
  if (skeleton) (copy as SkinnedMesh).bind(skeleton, bindMatrix);
  mesh.add(Object.assign(copy, { morphTargetInfluences, frustumCulled, layers, renderOrder: late / 2, raycast: () => undefined }));
  return copy;
}

/** Objects are touched only while they are faded or hidden, and are then put back as they were. */
export class Ghosts {
  /** The opacity of a character that is wholly faded, and of a target that the camera is inside. At 1 nothing fades. */
  faintest = 0.35;
  /** Of the hidden character's shape. While it is not `visible`, none is drawn. */
  readonly outline = new MeshBasicMaterial({ ...blended, color: 0x4df2ff, opacity: 0, fog: false, depthFunc: GreaterDepth, depthWrite: false });

  readonly #veils = new Map<Mesh, Veil>();
  readonly #wanted = new Set<Mesh>();
  /** How far each target has faded. */
  readonly #entered = new Map<Object3D, number>();
  /** The character, while first person has it invisible. */
  #unseen: Object3D | undefined;

  /** @internal `entered` are the targets that the camera is inside. */
  update(dt: number, { fade, hidden, firstPerson }: CameraPose, character: Object3D, entered: readonly Object3D[]): void {
    const { outline } = this;
    if (!firstPerson) this.#showAgain();
    else if (character.visible) (this.#unseen = character).visible = false;
    outline.opacity = hidden ? outlineOpacity : MathUtils.damp(outline.opacity, 0, fadeRate, dt);
    this.#veil(character, fade, outline.visible && outline.opacity > faintestSeen);
    for (const target of entered) this.#entered.set(target, this.#entered.get(target) ?? 0);
    if (this.#entered.size > 0) this.#fadeTargets(dt, entered);
    if (this.#veils.size > 0) this.#liftUnwanted();
  }

  /** @internal */
  dispose(): void {
    this.#liftUnwanted();
    this.#showAgain();
    this.outline.dispose();
  }

  #showAgain(): void {
    if (this.#unseen) this.#unseen.visible = true;
    this.#unseen = undefined;
  }

  #fadeTargets(dt: number, entered: readonly Object3D[]): void {
    for (const [target, before] of this.#entered) {
      const inside = entered.includes(target), fade = MathUtils.damp(before, Number(inside), 2 * fadeRate, dt);
      if (inside || fade > faintestSeen) this.#entered.set(target, fade);
      else this.#entered.delete(target);
      this.#veil(target, fade, false);
    }
  }

  #veil(object: Object3D, fade: number, outlined: boolean): void {
    const opacity = 1 - fade * (1 - this.faintest);
    if (opacity === 1 && !outlined) return;
    object.traverseVisible((mesh) => {
      if (!isSurface(mesh) || mesh.material === this.outline) return;
      const veil = this.#veils.get(mesh) ?? new Veil(mesh), drawn = [mesh.material].flat().some(({ visible }) => visible);
      this.#veils.set(mesh, veil);
      this.#wanted.add(mesh);
      veil.opacity = opacity;
      if (outlined && drawn && !hasInstances(mesh)) veil.outline ??= outlineOf(mesh, this.outline);
      if (veil.outline) veil.outline.visible = outlined;
    });
  }

  #liftUnwanted(): void {
    for (const [mesh, veil] of this.#veils) {
      if (this.#wanted.has(mesh)) continue;
      veil.lift();
      this.#veils.delete(mesh);
    }
    this.#wanted.clear();
  }
}
