// The player's model. An Animator does the running and the jumping, and this adds the swings and the blows taken.
import { Animator, type ThirdPerson } from "bearing-controller/three";
import { swings, type Fight } from "./fight.js";
import { copyFigure, strikesAt, type Model } from "./figure.js";
import { disposeModel } from "./models.js";

/** A visitor's model may call its clips anything. */
const attacks = [/slash|slice/i, /backhand|horizontal/i, /chop/i], anyAttack = /attack|punch/i, anyHit = /^(\w+\|)?(hit|hurt)/i;

export class Hero {
  readonly #player: ThirdPerson;
  #model: Model = copyFigure();
  #animator: Animator;
  #swing: Fight["swing"];
  #health = 0;

  constructor(player: ThirdPerson) {
    this.#player = player;
    this.#animator = new Animator(this.#model, player);
  }

  /** Says what the model lacks. */
  wear(model: Model): readonly string[] {
    const animator = new Animator(model, this.#player, { quiet: true });
    this.#animator.dispose();
    disposeModel(this.#model.scene);
    this.#model = model;
    this.#animator = animator;
    return animator.lacks;
  }

  follow({ swing, health }: Fight): void {
    if (swing !== this.#swing) this.#animator.stop();
    const attack = swing && swing !== this.#swing && (this.#find(attacks[swing.index]) ?? this.#find(anyAttack));
    if (attack) this.#animator.play(attack.name, { rate: (attack.duration * strikesAt) / swings[swing.index].lands });
    const hit = health < this.#health && this.#find(anyHit);
    if (hit) this.#animator.play(hit.name, { upperBody: true });
    this.#swing = swing;
    this.#health = health;
  }

  #find(pattern: RegExp) {
    return this.#model.animations.find(({ name }) => pattern.test(name));
  }
}
