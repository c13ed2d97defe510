// Bearing in React Three Fiber: walk, jump, ride the lift, and lock on to the red ball with Q.
import RAPIER from "@dimforge/rapier3d-compat";
import { Canvas, useFrame, useThree } from "@react-three/fiber";
import { RapierBody, RapierWorld } from "bearing-controller/rapier";
import { ThirdPerson } from "bearing-controller/three";
import { StrictMode, useEffect, useRef, useState, type Ref } from "react";
import { createRoot } from "react-dom/client";
import type { Group, Mesh, PerspectiveCamera } from "three";

type Triple = [number, number, number];

function Block({ at, size, color, ref }: { at: Triple; size: Triple; color: string; ref?: Ref<Mesh> }) {
  return <mesh ref={ref} position={at}><boxGeometry args={size} /><meshLambertMaterial color={color} /></mesh>;
}

function Game() {
  const camera = useThree((state) => state.camera) as PerspectiveCamera, element = useThree((state) => state.gl.domElement);
  const character = useRef<Group>(null), level = useRef<Group>(null), lift = useRef<Mesh>(null), enemy = useRef<Mesh>(null);
  const game = useRef<{ player: ThirdPerson; world: RapierWorld }>(null);
  const [locked, setLocked] = useState(false);

  // Made and freed in one effect, which strict mode runs twice.
  useEffect(() => {
    if (!character.current || !level.current || !lift.current || !enemy.current) return;
    const world = new RapierWorld(RAPIER);
    world.add(level.current);
    world.add(lift.current, { moving: true });
    const player = new ThirdPerson({ character: character.current, camera, element, body: new RapierBody(world), touch: true });
    player.targets = [enemy.current];
    game.current = { player, world };
    return () => {
      game.current = null;
      player.dispose();
      world.physics.free();
    };
  }, [camera, element]);

  useFrame(({ clock }, dt) => {
    if (!game.current) return;
    lift.current?.position.setY(1.5 - 1.5 * Math.cos(clock.elapsedTime));
    game.current.world.step(dt);
    setLocked(game.current.player.update(dt).target !== 0);
  });

  return (
    <>
      <hemisphereLight args={["white", "gray", 2]} />
      <directionalLight position={[3, 5, 2]} intensity={1.5} />
      <group ref={level}>
        <Block at={[0, -0.5, 0]} size={[40, 1, 40]} color="darkseagreen" />
        <Block at={[0, 1.5, -8.5]} size={[16, 3, 1]} color="tan" />
      </group>
      <Block ref={lift} at={[5, 0, -6.5]} size={[3, 0.3, 3]} color="orange" />
      <mesh ref={enemy} name="enemy" position={[-2, 1.3, -5]}><sphereGeometry args={[0.4]} /><meshLambertMaterial color={locked ? "gold" : "crimson"} /></mesh>
      <group ref={character} name="character">
        <Block at={[0, 0.9, 0]} size={[0.6, 1.8, 0.4]} color="royalblue" />
        <Block at={[0, 1.55, -0.2]} size={[0.45, 0.15, 0.1]} color="white" />
      </group>
    </>
  );
}

await RAPIER.init();
const page = document.body.appendChild(document.createElement("main"));
page.style.height = "100%";
// The scene is named for the browser's console.
createRoot(page).render(<StrictMode><Canvas onCreated={({ scene }) => Object.assign(globalThis, { scene })}><Game /></Canvas></StrictMode>);
