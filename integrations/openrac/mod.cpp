#include "mod.hpp"

#include <cmath>
#include <cstdio>
#include <numbers>

#include "bearing/axes.hpp"
#include "reverse.hpp"

namespace bearing::openrac {
namespace {

constexpr float pi = std::numbers::pi_v<float>;

Degrees from_game(float yaw) { return yaw_from_engine(Axes::z_up, yaw); }
float to_game(Degrees yaw) { return yaw_to_engine(Axes::z_up, yaw); }

}  // namespace

Mod::Mod(const Port& port, Handle* handle, const Disc& disc, CameraCalls calls,
         const Originals& originals, Options options)
    : port_(port),
      handle_(handle),
      log_(port, handle),
      game_(port, disc, calls, log_),
      originals_(originals),
      options_(options) {
  settings_.strafe.mode = options.mode;
  const bool has_joints =
      port.api_minor >= 12 && port.size >= sizeof(Port) && port.hero_set_joints != nullptr;
  if (options.hips && !has_joints) {
    options_.hips = false;
    log_.info("The hips stay straight, since turning them needs mod interface 1.12.");
  }
}

void Mod::stop() {
  strafe_state_ = {};
  strafe_ = {};
  gait_state_ = {};
  gait_ = {};
  held_ = tapped_ = settling_ = false;
  pose_hips();
}

void Mod::process_report(Address pad, Address report, std::int32_t size) {
  originals_.process_report(pad, report, size);
  if (!game_.is_first_pad(pad)) return;
  const std::uint32_t buttons = game_.pad()[pad::held];
  if (game_.on_foot()) {
    held_ = game_.take_strafe_buttons();
    tapped_ = tapped_ || held_;
  } else {
    stop();
  }
  if (options_.trace) trace(buttons);
}

void Mod::decide() {
  const bool held = held_ || tapped_;
  const bool was_strafing = strafe_.strafe != Strafe::off;
  tapped_ = false;
  if (!game_.can_strafe()) {
    // A button held through a fall or a swing of the wrench carries on afterwards, with no new
    // swing.
    if (!held) strafe_state_ = {};
    strafe_ = {};
    settling_ = false;
    return;
  }
  // The swing's limit is 120 ticks on both discs, so every tick counts as a sixtieth.
  strafe_ = step_strafe(settings_, strafe_state_, 1.0F / 60,
                        {.held = held,
                         .forward_item = game_.forward_item(),
                         .game_turns_view = true,
                         .facing = from_game(game_.hero()[hero::facing]),
                         .view_yaw = from_game(game_.camera_yaw()),
                         .look_x = game_.pad()[pad::right_x]});
  if (strafe_.error) log_.warn_once(strafe_.error.field, strafe_.error.problem);
  if (strafe_.events.has(EventKind::swing_started)) latched_yaw_ = game_.hero()[hero::facing];
  if (!was_strafing && !settling_) way_ = game_.hero()[hero::facing];
  settling_ = (settling_ || was_strafing) && strafe_.strafe == Strafe::off && !game_.standing();
}

void Mod::follow_stick() {
  const Block hero = game_.hero();
  if (!(hero[hero::asked_speed] > 0)) return;
  way_ = hero[hero::move_yaw];
  if (std::abs(std::remainder(way_ - hero[hero::facing], 2 * pi)) <= 3 * pi / 180)
    settling_ = false;
}

void Mod::update_motion_input() {
  decide();
  // Standing, the game makes no turn of its own.
  if (strafe_.strafe == Strafe::on && game_.standing()) {
    const float scale = game_.tick_scale_squared();
    const float tick = game_.tick_length();
    if (tick > 0) {
      turn_to_heading(0, 0.017F * scale, 0.3F * scale, 4.712F * tick);
    } else {
      log_.warn_once("The tick's length", "is not above 0, so he does not turn while standing");
    }
  }
  originals_.update_motion_input();
  follow_stick();
}

void Mod::turn_to_heading(std::int32_t kind, float acceleration, float damping, float limit) {
  const Block hero = game_.hero();
  const float move_yaw = hero[hero::move_yaw];
  const bool ours = kind == 0 && strafing();
  if (ours) hero.set(hero::move_yaw, to_game(strafe_.facing));
  originals_.turn_to_heading(kind, acceleration, damping, limit);
  if (ours) hero.set(hero::move_yaw, move_yaw);
}

void Mod::set_planar_velocity(float angle) {
  // An angle above pi means "along the facing".
  if (angle > pi && (strafing() || settling())) {
    const Block hero = game_.hero();
    angle = hero[hero::asked_speed] > 0 ? hero[hero::move_yaw] : way_;
  }
  originals_.set_planar_velocity(angle);
}

void Mod::pose_hips() {
  constexpr std::uint32_t pelvis = 1;
  constexpr std::uint32_t spine = 2;
  if (!options_.hips || (gait_.hip_yaw == 0 && !posed_)) return;
  // The game's quaternions turn the other way from the usual.
  const JointTurns turns = turn_joints(gait_, {.up = {0, 0, 1}, .left_handed = true});
  const auto joint = [](std::uint32_t index, Quat q) {
    return Joint{index, {q.x, q.y, q.z, q.w}, {}};
  };
  const std::array joints{joint(pelvis, turns.pelvis), joint(spine, turns.spine)};
  const bool turned = gait_.hip_yaw != 0;
  // A refusal may last only a while, so the next tick asks again, to turn them or to clear them.
  if (port_.hero_set_joints(handle_, joints.data(), turned ? 2 : 0) == 0) {
    posed_ = turned;
  } else {
    log_.warn_once("A turn of the hips", "was refused; they will turn when the port takes it");
  }
}

void Mod::advance_animation() {
  const Block hero = game_.hero();
  if (!strafing() && !settling()) gait_state_ = {};
  const bool moves =
      !game_.standing() && (hero[hero::ground_speed] > 0 || hero[hero::asked_speed] > 0);
  const Vec3 travel = moves ? from_engine(Axes::z_up, {std::cos(way_), std::sin(way_), 0}) : Vec3{};
  const GaitResult gait = step_gait(settings_, gait_state_, game_.tick_length(),
                                    {travel, from_game(hero[hero::facing]), strafing()});
  if (gait.error) log_.warn_once(gait.error.field, gait.error.problem);
  gait_ = static_cast<const Gait&>(gait);
  if ((gait_.backpedal || gait_.hip_yaw != 0) && !game_.moby()) gait_ = {};
  pose_hips();
  if (gait_.backpedal && game_.running()) reverse_cycle(game_, log_);
  originals_.advance_animation();
}

void Mod::apply_overrides(Address camera) {
  const bool ours = strafing();
  const float pan_weight = ours ? game_.pan_weight() : 0;
  originals_.apply_overrides(camera);
  if (!ours) return;
  game_.steady_camera(camera, pan_weight);
  if (strafe_.strafe == Strafe::swing) game_.look_along(to_game(strafe_.facing));
}

void Mod::trace(std::uint32_t buttons) const {
  const Block hero = game_.hero();
  // Between levels he has none.
  const Block moby = hero[hero::moby] != 0 ? game_.moby() : Block();
  const bool latched = strafe_.button_used && strafe_.strafe != Strafe::off;
  std::array<char, 1024> line{};
  static_cast<void>(std::snprintf(
      line.data(), line.size(),
      "mode=%s strafe=%s state=0x%X item=0x%X buttons=0x%X latched=%d swinging=%d latched_yaw=%.4f "
      "right_x=%.3f facing=%.4f move_yaw=%.4f camera_yaw=%.4f x=%.3f y=%.3f backpedal=%d "
      "sequences=%d,%d keys=%d,%d blend=%.3f animation_speed=%.3f",
      options_.mode == StrafeMode::lock ? "lock" : "hold", name(strafe_.strafe),
      static_cast<unsigned>(hero[hero::state]), static_cast<unsigned>(hero[hero::item]), buttons,
      static_cast<int>(latched), static_cast<int>(strafe_.strafe == Strafe::swing), latched_yaw_,
      game_.pad()[pad::right_x], hero[hero::facing], hero[hero::move_yaw], game_.camera_yaw(),
      hero[hero::x], hero[hero::y], static_cast<int>(gait_.backpedal), moby[moby::sequence_a],
      moby[moby::sequence_b], moby[moby::key_a], moby[moby::key_b], moby[moby::blend],
      hero[hero::animation_speed]));
  log_.info(line.data());
}

}  // namespace bearing::openrac
