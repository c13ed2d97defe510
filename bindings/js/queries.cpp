// The scene's callbacks, passed out to JavaScript. A query's answer comes back through memory,
// since a returned fraction would be boxed and become garbage.
#include "bearing.h"

#ifdef __wasm__
#define IMPORTED(name) __attribute__((import_module("world"), import_name(name)))
#define EXPORTED(name) __attribute__((export_name(name)))
#else
#define IMPORTED(name)
#define EXPORTED(name)
#endif

IMPORTED("castRay") void ask_ray(const brg_ray* ray, float* answer);
IMPORTED("sweepSphere") void ask_sweep(const brg_sweep* sweep, float* answer);
IMPORTED("sweepCapsule") void ask_capsule_sweep(const brg_capsule_query* capsule, brg_hit* hit);
IMPORTED("overlapCapsule") void ask_overlap(const brg_capsule_query* capsule, brg_hit* hit);
IMPORTED("readTarget") bool ask_target(uint32_t index, brg_target* target);

namespace {

template <auto ask, class Query>
float relay(void* /*user*/, const Query* query) {
  float answer = 1;
  ask(query, &answer);
  return answer;
}

}  // namespace

EXPORTED("rayQuery") decltype(brg_scene::cast_ray) ray_query() { return relay<ask_ray>; }
EXPORTED("sweepQuery") decltype(brg_scene::sweep_sphere) sweep_query() { return relay<ask_sweep>; }
EXPORTED("capsuleSweepQuery") decltype(brg_scene::sweep_capsule) capsule_sweep_query() {
  return [](void*, const brg_capsule_query* capsule, brg_hit* hit) {
    ask_capsule_sweep(capsule, hit);
  };
}
EXPORTED("overlapQuery") decltype(brg_scene::overlap_capsule) overlap_query() {
  return [](void*, const brg_capsule_query* capsule, brg_hit* hit) { ask_overlap(capsule, hit); };
}
EXPORTED("targetQuery") decltype(brg_scene::read_target) target_query() {
  return [](void*, uint32_t index, brg_target* target) { return ask_target(index, target); };
}
