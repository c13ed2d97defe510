#include "stage.hpp"

namespace bearing::godot {
namespace {

// The answer is left empty if the script has gone.
template <class... Arguments>
void call(Object script, const char* name, Variant& answer, const Arguments&... given) {
  void* object = script.get();
  if (object == nullptr) return;
  const std::array<const void*, sizeof...(given)> arguments{&given...};
  const Name method(name);
  GDExtensionCallError error{};
  GODOT(ObjectCallScriptMethod, "object_call_script_method")
  (object, &method, arguments.data(), arguments.size(), &answer, &error);
}

}  // namespace

const brg_scene* Stage::furnished() {
  user = this;
  read_target = [](void* stage, std::uint32_t index, brg_target* target) {
    const auto& self = *static_cast<Stage*>(stage);
    *target = self.roster->target(index, self.body);
    return true;
  };
  cast_ray = [](void* stage, const brg_ray* asked) {
    return static_cast<Stage*>(stage)->ray(*asked);
  };
  sweep_sphere = [](void* stage, const brg_sweep* asked) {
    return static_cast<Stage*>(stage)->sweep(*asked);
  };
  sweep_capsule = [](void* stage, const brg_capsule_query* asked, brg_hit* hit) {
    *hit = static_cast<Stage*>(stage)->meet(*asked, &Capsules::sweep);
  };
  overlap_capsule = [](void* stage, const brg_capsule_query* asked, brg_hit* hit) {
    *hit = static_cast<Stage*>(stage)->meet(*asked, &Capsules::overlap);
  };
  capsules.forget();
  if (roster) {
    roster->furnish(*this);
    outlook.adapt(*this);
  }
  return this;
}

float Stage::sweep(const brg_sweep& sweep) {
  const auto asking = spheres.sized(space.get(), sweep.layers, sweep.radius, 0);
  if (!asking) return 1;
  if (asking->overlaps(sweep.from)) return 0;
  return asking->sweep(sweep.from, sweep.to - sweep.from).safe;
}

brg_hit Stage::meet(const brg_capsule_query& capsule, CapsuleQuestion question) {
  for (;;) {
    const brg_hit hit = (capsules.*question)(space.get(), capsule);
    if (!capsules.has_exceptions(hit.object)) return hit;
    GDObjectInstanceID other = capsules.instance_of(hit.object);
    Variant left_out;
    call(rays, "leave_out", left_out, Variant(GDEXTENSION_VARIANT_TYPE_INT, &other));
    if (GODOT(VariantBooleanize, "variant_booleanize")(&left_out) == 0) return hit;
  }
}

float Stage::ray(const brg_ray& ray) const {
  brg_ray asked = ray;
  std::int64_t layers = ray.layers;
  std::int64_t target = ray.target;
  const Variant from(GDEXTENSION_VARIANT_TYPE_VECTOR3, &asked.from);
  const Variant to(GDEXTENSION_VARIANT_TYPE_VECTOR3, &asked.to);
  const Variant mask(GDEXTENSION_VARIANT_TYPE_INT, &layers);
  const Variant id(GDEXTENSION_VARIANT_TYPE_INT, &target);
  Variant answer;
  call(rays, "cast_ray", answer, from, to, mask, id);
  if (type_of(&answer) != GDEXTENSION_VARIANT_TYPE_FLOAT) return 1;
  return static_cast<float>(*static_cast<double*>(inside(&answer, GDEXTENSION_VARIANT_TYPE_FLOAT)));
}

}  // namespace bearing::godot
