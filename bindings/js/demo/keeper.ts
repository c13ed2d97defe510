// Someone to talk to. The conversation's camera finds its own place.
import { Animator, type ThirdPerson } from "bearing-controller/three";
import { Group, MathUtils, type Vector3 } from "three";
import { copyFigure } from "./figure.js";
import { show } from "./hud.js";

const lines = [
  "The giant and his four guards hold this yard. Fell them all, and it is yours.",
  "A swing lunges at whoever is nearest. When the ground turns red, roll: that cancels a swing, too.",
  "The camera backs off to show everyone in the fight. Lock on, and flick to change your target.",
  "And ride the lift on the right. I left a gem on the ledge.",
];
const earshot = 2.6, headHeight = 1.55, turnRate = 6;

export class Keeper {
  readonly object = new Group();
  readonly #head = new Group();
  readonly #animator = new Animator(copyFigure({ Armour: 0xd9d2c4, Tunic: 0x2f7d6d, Cloak: 0x56f0d0 }), this.object);
  /** Which of the lines is being said. */
  #line: number | undefined;

  constructor(feet: Vector3) {
    this.#head.position.y = headHeight;
    this.object.add(this.#head).position.copy(feet);
    this.object.rotation.y = Math.PI;
  }

  stop(): void {
    this.#line = undefined;
  }

  /** Call before the step. Says whether the press was the keeper's. There is no talk in a fight. */
  talk(player: ThirdPerson, feet: Vector3, pressed: boolean, fighting: boolean): boolean {
    const near = !fighting && !player.input.aim && feet.distanceTo(this.object.position) < earshot;
    const line = pressed ? (this.#line ?? -1) + 1 : this.#line;
    this.#line = near && line !== lines.length ? line : undefined;
    const talking = this.#line !== undefined;
    player.conversation = talking ? { subjects: [this.#head], fov: 45, blend: 0.7, blendOut: 0.7 } : undefined;
    player.input.bearing.forbid = { input: talking };
    show("speech", talking ? `${lines[this.#line ?? 0]} ▸` : near ? "Press attack to talk" : "");
    return near;
  }

  update(dt: number, feet: Vector3): void {
    const { position, rotation } = this.object, turn = Math.atan2(position.x - feet.x, position.z - feet.z) - rotation.y;
    rotation.y += MathUtils.damp(0, Math.atan2(Math.sin(turn), Math.cos(turn)), turnRate, dt);
    this.#animator.update(dt);
  }
}
