#include "mover.hpp"

#include <algorithm>
#include <cstdio>
#include <numbers>

#include "bind.hpp"
#include "character.hpp"
#include "stage.hpp"

namespace bearing::godot {
namespace {

// The core reads a floor of zeros as none given, and would go on with one that has just stopped.
constexpr brg_vec3 at_rest{1e-20F, 0, 0};
// A facing that is nearer than this to straight up or down says nothing of where to turn.
constexpr float least_level = 1e-5F;

brg_body_result nothing_met() {
  brg_body_result result{};
  result.size = sizeof result;
  return result;
}

// bind_mover() names what scripts see of it.
struct Mover {
  [[nodiscard]] Character body() const { return {Object{body_id}.get()}; }
  [[nodiscard]] brg_vec3 feet_at(const Transform& place) const {
    return place.origin + place.basis * sole;
  }

  GDObjectInstanceID body_id = 0;
  GDObjectInstanceID floor_id = 0;
  std::uint64_t fingerprint = 0;
  brg_body_result result = nothing_met();
  brg_vec3 sole{};            // The lowest point, in the body's own space.
  brg_vec3 freedom{1, 1, 1};  // 0 along an axis that is locked.
  brg_vec3 feet{};            // Where they were when the last step ended.
  Basis faced;                // The same, of the body's basis.
  brg_vec3 turned_to{};       // The last turn's forward, plus its up.
  brg_vec3 given{};  // The velocity as the last step left it. What differs is the game's doing.
  float gravity_scale = 1;  // Of the world's. Below 0, the settings have their own.
  bool lost = true;         // The core has yet to be told what the body stands on.
  bool keeps_contacts = true;
  bool landed = false;
  bool crushed = false;
};

brg_status refuse(brg_error* error, const char* message) {
  static_cast<void>(std::snprintf(error->message, sizeof error->message, "%s", message));
  return BRG_STATUS_BAD_VALUE;
}

bool has_body(const Mover* mover) { return mover != nullptr && mover->body().node != nullptr; }

brg_status ask(Mover& mover, brg_controller* core, Stage& stage, brg_vec3 feet, brg_error* error) {
  const brg_status status = brg_move_body(core, &feet, stage.furnished(), &mover.result, error);
  if (status != BRG_STATUS_OK) return status;
  mover.floor_id = stage.capsules.instance_of(mover.result.floor_object);
  for (std::uint32_t index = 0; index < mover.result.events.count; ++index) {
    const brg_event_kind kind = mover.result.events.items[index].kind;
    mover.landed = mover.landed || kind == BRG_EVENT_KIND_LANDED;
    mover.crushed = mover.crushed || kind == BRG_EVENT_KIND_CRUSHED;
  }
  return status;
}

float pace_of(const brg_input& input) { return input.has_time_scale ? input.time_scale : 1; }

// Platforms keep the scene's time, and the core counts a floor's motion in the body's.
void give_floor(Stage& stage, FloorMotion floor, const brg_input& input) {
  const float share = pace_of(input) > 0 ? 1 / pace_of(input) : 0;
  const float spin = -dot(floor.turning, stage.up) * 180 / std::numbers::pi_v<float>;
  stage.floor = {floor.velocity * share, spin * share};
}

void push(Object object, brg_vec3 impulse) {
  static const Kind rigid_body("RigidBody3D");
  static const Method apply("RigidBody3D", "apply_central_impulse", 3460891852);
  if (void* loose = rigid_body.of(object)) apply(loose, nullptr, impulse);
}

// The body has been put somewhere, with the vertical speed that its velocity has.
void lose_floor(Mover* mover) {
  if (mover == nullptr) return;
  mover->lost = true;
  mover->given = {};
  mover->floor_id = 0;
  mover->result.smoothing = 0;
}

// Since it was last asked: the body's shapes, or a property that stands for a setting.
bool was_altered(Mover* mover) {
  if (!has_body(mover)) return false;
  const std::uint64_t now = mover->body().fingerprint();
  return std::exchange(mover->fingerprint, now) != now;
}

// How far the game has moved the feet since the last step.
float moved_by_game(Mover* mover) {
  return has_body(mover) ? length(mover->feet_at(mover->body().transform()) - mover->feet) : 0;
}

bool was_turned(Mover* mover) {
  if (!has_body(mover) || mover->body().transform().basis == mover->faced) return false;
  mover->turned_to = {};
  return true;
}

// Before a step in which the core moves the body.
brg_status describe_move(Mover* mover, brg_controller* core, Stage* stage, brg_input* input,
                         float dt, brg_error* error) {
  if (!has_body(mover) || stage == nullptr || input == nullptr)
    return refuse(error, "There is no body to move.");
  const Character body = mover->body();
  const brg_vec3 up = stage->up = body.up();
  const brg_vec3 feet = mover->feet_at(body.transform());
  mover->landed = mover->crushed = false;
  // The game may have moved a body that it holds already in this frame.
  stage->position = input->mode == BRG_MODE_GAME ? mover->feet : feet;
  if (mover->gravity_scale >= 0 && input->gravity == 0) {
    input->gravity = std::max(-dot(body.gravity(), up) * mover->gravity_scale, 0.0F);
    input->has_gravity = true;
  }
  if (mover->lost) {
    if (const brg_status status = ask(*mover, core, *stage, feet, error)) return status;
    mover->lost = false;
  }
  give_floor(*stage, body.motion_of({mover->floor_id}, stage->position, true), *input);
  if (mover->floor_id != 0 && is_zero(stage->floor.velocity)) stage->floor.velocity = at_rest;

  const brg_vec3 change = body.velocity() - mover->given;
  if (!std::isfinite(change.x + change.y + change.z)) {
    body.set_velocity(mover->given);
    return refuse(error, "The body's velocity must be finite.");
  }
  if (pace_of(*input) * dt > 0)
    input->impulse = input->impulse + along(change, up) * (1 / pace_of(*input));
  return BRG_STATUS_OK;
}

// Before a step in which the game does.
void describe_own_move(Mover* mover, Stage* stage, brg_input* input) {
  if (!has_body(mover) || stage == nullptr || input == nullptr) return;
  const auto floor = mover->body().slid_floor();
  mover->landed = mover->crushed = false;
  lose_floor(mover);
  stage->up = mover->body().up();
  stage->position = mover->feet;
  give_floor(*stage, floor.value_or(FloorMotion{}), *input);
  input->forbid.jump = true;
  input->airborne = input->airborne || !floor;
}

// After the step.
brg_status make_move(Mover* mover, brg_controller* core, Stage* stage, const brg_input* input,
                     const brg_motion* motion, float dt, brg_error* error) {
  if (!has_body(mover) || stage == nullptr || input == nullptr || motion == nullptr)
    return refuse(error, "There is no body to move.");
  const Character body = mover->body();
  const Transform place = body.transform();
  const brg_vec3 feet = mover->feet_at(place);
  const float pace = pace_of(*input);
  const brg_vec3 ridden =
      pace == 0 ? body.motion_of({mover->floor_id}, feet, false).velocity * dt : brg_vec3{};
  const brg_status status = ask(*mover, core, *stage, feet + ridden, error);
  if (status != BRG_STATUS_OK || motion->mode == BRG_MODE_GAME) {
    mover->given = body.velocity();
    return status;
  }
  if (dt == 0) return status;

  const brg_body_result& result = mover->result;
  const brg_vec3 up = stage->up;
  const brg_vec3 free = mover->freedom;
  const brg_vec3 whole = result.moved + ridden;
  const brg_vec3 moved{whole.x * free.x, whole.y * free.y, whole.z * free.z};
  const brg_vec3 own = moved - motion->carry - ridden;
  if (!is_zero(result.push)) push({stage->capsules.instance_of(result.wall_object)}, result.push);
  // In a frozen moment the game's change has not been taken in yet.
  const brg_vec3 owed = pace == 0 ? along(body.velocity() - mover->given, up) : brg_vec3{};
  if (mover->keeps_contacts)
    retrace(body, place.origin + moved, own, result);
  else
    body.set_position(place.origin + moved);
  mover->given = (own - along(own, up)) * (1 / dt) + up * (result.vertical_speed * pace);
  body.set_velocity(mover->given + owed);
  return status;
}

// Turns the body's -Z that way, and stands it on its up.
void turn_body(Mover* mover, brg_vec3 forward) {
  if (!has_body(mover)) return;
  const Character body = mover->body();
  const brg_vec3 up = body.up();
  const brg_vec3 right = cross(forward, up);
  if (forward + up == mover->turned_to || length(right) < least_level) return;
  mover->turned_to = forward + up;
  const brg_vec3 scale = body.transform().basis.scale();
  body.set_basis(
      Basis::of_axes(unit(right) * scale.x, up * scale.y, cross(unit(right), up) * scale.z));
}

// Notes where the body is, and gives its feet.
brg_vec3 end_move(Mover* mover) {
  if (!has_body(mover)) return {};
  const Transform place = mover->body().transform();
  mover->faced = place.basis;
  return mover->feet = mover->feet_at(place);
}

// For a body that a save has put back. Only a physics frame can find its `contacts`.
void resume_move(Mover* mover, bool grounded, bool contacts) {
  if (!has_body(mover)) return;
  mover->result = nothing_met();
  mover->result.grounded = grounded;
  mover->turned_to = {};
  if (contacts && mover->keeps_contacts && !mover->lost)
    retrace(mover->body(), mover->body().transform().origin, {}, mover->result);
}

void set_body(Mover* mover, Object body) {
  if (mover != nullptr) mover->body_id = only_if(body, "CharacterBody3D").id;
}

}  // namespace

void bind_mover() {
  bind_class<Mover>("BearingMover");
  bind_member<Mover, GDObjectInstanceID>("floor_id", offsetof(Mover, floor_id));
  bind_member<Mover, brg_vec3>("sole", offsetof(Mover, sole));
  bind_member<Mover, brg_vec3>("freedom", offsetof(Mover, freedom));
  bind_member<Mover, brg_vec3>("feet", offsetof(Mover, feet));
  bind_member<Mover, brg_vec3>("given", offsetof(Mover, given));
  bind_member<Mover, float>("gravity_scale", offsetof(Mover, gravity_scale));
  bind_member<Mover, bool>("lost", offsetof(Mover, lost));
  bind_member<Mover, bool>("keeps_contacts", offsetof(Mover, keeps_contacts));
  bind_member<Mover, bool>("landed", offsetof(Mover, landed));
  bind_member<Mover, bool>("crushed", offsetof(Mover, crushed));
  bind_member<Mover, bool>("grounded", offsetof(Mover, result.grounded));
  bind_member<Mover, float>("smoothing", offsetof(Mover, result.smoothing));
  bind_member<Mover, float>("landing_speed", offsetof(Mover, result.landing_speed));
  bind_function<set_body>("set_body", "mover", "body");
  bind_function<lose_floor>("lose_floor", "mover");
  bind_function<was_altered>("was_altered", "mover");
  bind_function<moved_by_game>("moved_by_game", "mover");
  bind_function<was_turned>("was_turned", "mover");
  bind_function<describe_move>("describe_move", "mover", "controller", "scene", "input", "dt");
  bind_function<describe_own_move>("describe_own_move", "mover", "scene", "input");
  bind_function<make_move>("make_move", "mover", "controller", "scene", "input", "motion", "dt");
  bind_function<turn_body>("turn_body", "mover", "forward");
  bind_function<end_move>("end_move", "mover");
  bind_function<resume_move>("resume_move", "mover", "grounded", "contacts");
}

}  // namespace bearing::godot
