import RAPIER from "@dimforge/rapier3d-compat";
import { RapierWorld } from "bearing-controller/rapier";
import { cuboid, mesh } from "../course/rapier.js";
import { readFileSync } from "fs";
import { MathUtils, Vector3 } from "three";
import {play} from "../course/play.js";
import {inRapier} from "../course/rapier.js";
import { RapierBody } from "bearing-controller/rapier";
import { RapierCapsules } from "../dist/rapier/capsules.js";
let n=0,bad=0; const kinds={};
for (const name of process.argv.slice(2)) {
const p=JSON.parse(readFileSync(`/tmp/w/webtmp/m/${name}.play.json`));
const ref=new RapierWorld(RAPIER); for(const b of p.boxes) cuboid(ref,b); ref.step(0);
const refc=new RapierCapsules(ref,new Set());
const {sweepCapsule:s,overlapCapsule:o}=RapierCapsules.prototype;
refc.sweepCapsule=s;refc.overlapCapsule=o;
RapierCapsules.prototype.sweepCapsule=function(q){const a=s.call(this,q),b=refc.sweepCapsule(q),L=new Vector3().subVectors(q.to,q.from).length();n++;
 if(Math.abs((a?.fraction??1)-(b?.fraction??1))*L>1e-3){ if(bad++<12)console.log(name,"sweep",L.toFixed(2),q.radius.toFixed(3),a?.fraction,b?.fraction,a?.normal.toArray().map(x=>x.toFixed(3))+"",b?.normal.toArray().map(x=>x.toFixed(3))+"", b?.normal.dot(new Vector3().subVectors(q.to,q.from))/L)} return a};
RapierCapsules.prototype.overlapCapsule=function(q){const a=o.call(this,q),b=refc.overlapCapsule(q);n++;if(Math.abs((a?.depth??0)-(b?.depth??0))>1e-3&&bad++<12)console.log(name,"overlap",a?.depth,b?.depth);return a};
play(p,inRapier(mesh));
Object.assign(RapierCapsules.prototype,{sweepCapsule:s,overlapCapsule:o});
}
console.log(n,bad);
