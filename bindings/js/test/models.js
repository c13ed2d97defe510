// A .glb in the other forms that a visitor may have it in.
import { Extension, NodeIO } from "@gltf-transform/core";
import { EXTMeshoptCompression, KHRDracoMeshCompression } from "@gltf-transform/extensions";
import draco from "draco3d";
import { MeshoptEncoder } from "meshoptimizer";

/** Only its name: the demo reads none of what a real .vrm has under it. */
class Vrm extends Extension {
  static EXTENSION_NAME = "VRMC_vrm";
  extensionName = Vrm.EXTENSION_NAME;

  write() {
    return this;
  }
}

await MeshoptEncoder.ready;
const io = new NodeIO().registerExtensions([EXTMeshoptCompression, KHRDracoMeshCompression, Vrm])
  .registerDependencies({ "draco3d.encoder": await draco.createEncoderModule(), "meshopt.encoder": MeshoptEncoder });

const changed = (change) => async (glb) => {
  const model = await io.readBinary(glb);
  change(model);
  return io.writeBinary(model);
};

export const withDraco = changed((model) => model.createExtension(KHRDracoMeshCompression).setRequired(true));
export const withMeshopt = changed((model) => model.createExtension(EXTMeshoptCompression).setRequired(true));
export const asVrm = changed((model) => {
  model.createExtension(Vrm);
  for (const clip of model.getRoot().listAnimations()) clip.dispose();
});

/** Adds a floor 30 m wide under it. */
export const onFloor = changed((model) => {
  const corners = new Float32Array([-15, 0, -15, -15, 0, 15, 15, 0, 15, -15, 0, -15, 15, 0, 15, 15, 0, -15]);
  const floor = model.createPrimitive().setAttribute("POSITION", model.createAccessor("", model.getRoot().listBuffers()[0]).setType("VEC3").setArray(corners));
  model.getRoot().listScenes()[0].addChild(model.createNode().setMesh(model.createMesh().addPrimitive(floor)));
});

/** The text of a .gltf, and the bytes of the file that it names. */
export async function inParts(glb, uri) {
  const model = await io.readBinary(glb);
  model.getRoot().listBuffers()[0].setURI(uri);
  const { json, resources } = await io.writeJSON(model);
  return [JSON.stringify(json), Object.values(resources)[0]];
}
