// node --import ./test/peers/use.js runs a test with the packages that BEARING_THREE and BEARING_RAPIER name in place of the newest.
import { register } from "node:module";

register("./hooks.js", import.meta.url);
