// Makes the examples' figure, with its skin and its clips, as a binary glTF.
import { AnimationClip, Group, QuaternionKeyframeTrack, Scene, Skeleton, SkinnedMesh, VectorKeyframeTrack, type KeyframeTrack } from "three";
import { GLTFExporter } from "three/addons/exporters/GLTFExporter.js";
import { buildBody } from "./body.js";
import { buildBones } from "./bones.js";
import { clips, type Clip } from "./clips.js";
import { solve } from "./pose.js";

/** Enough that a planted foot stays put between keys. */
const keysPerClip = 32;

function bake(name: string, [seconds, poseAt]: Clip): AnimationClip {
  const shares = Array.from({ length: keysPerClip + 1 }, (_, key) => key / keysPerClip);
  const times = shares.map((share) => share * seconds), poses = shares.map((share) => solve(poseAt(share)));
  const tracks: KeyframeTrack[] = [
    new VectorKeyframeTrack("Hips.position", times, poses.flatMap(({ hipsAt }) => hipsAt.toArray())),
    ...Object.keys(poses[0].turns).map((bone) => new QuaternionKeyframeTrack(`${bone}.quaternion`, times, poses.flatMap(({ turns }) => turns[bone].toArray()))),
  ];
  return new AnimationClip(name, seconds, tracks).optimize();
}

// The exporter reads its Blobs through this, which node lacks.
Object.assign(globalThis, {
  FileReader: class {
    result: ArrayBuffer | undefined;
    onloadend = () => {};

    async readAsArrayBuffer(blob: Blob): Promise<void> {
      this.result = await blob.arrayBuffer();
      this.onloadend();
    }
  },
});

export async function figureFile(): Promise<Uint8Array> {
  const bones = buildBones(), figure = Object.assign(new Group(), { name: "Armature" }).add(bones[0]);
  figure.updateMatrixWorld();
  const skeleton = new Skeleton(bones);
  for (const [material, shape] of buildBody()) {
    const mesh = Object.assign(new SkinnedMesh(shape, material), { name: `${material.name}Mesh` });
    figure.add(mesh);
    mesh.bind(skeleton);
  }
  const animations = Object.entries(clips).map(([name, clip]) => bake(name, clip));
  const scene = Object.assign(new Scene(), { name: "Figure" }).add(figure);
  return new Uint8Array((await new GLTFExporter().parseAsync(scene, { binary: true, animations })) as ArrayBuffer);
}
