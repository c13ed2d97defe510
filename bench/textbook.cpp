#include "textbook.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace bearing::bench {
namespace {

constexpr float pi = std::numbers::pi_v<float>;
constexpr float degree = pi / 180;

Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
Vec3 operator*(Vec3 a, float k) { return {a.x * k, a.y * k, a.z * k}; }
float dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
float length(Vec3 a) { return std::sqrt(dot(a, a)); }

Vec3 direction(float yaw, float pitch) {
  return {std::sin(yaw) * std::cos(pitch), std::sin(pitch), -std::cos(yaw) * std::cos(pitch)};
}

Vec2 past_dead_zone(Vec2 stick, float zone) {
  const float size = std::sqrt(stick.x * stick.x + stick.y * stick.y);
  const float scale = size > zone ? (std::min(size, 1.0F) - zone) / (1 - zone) / size : 0;
  return {stick.x * scale, stick.y * scale};
}

float turned(float angle, float goal, float most) {
  return angle + std::clamp(std::remainder(goal - angle, 2 * pi), -most, most);
}

}  // namespace

TargetId Textbook::pick(const Scene& scene) const {
  const Vec3 forward = direction(yaw_, pitch_);
  const Vec3 head = scene.position + Vec3{0, settings_.camera.height, 0};
  float best = settings_.lock_on.acquire_angle * degree;
  TargetId picked = 0;
  for (const Target& target : scene.targets) {
    if (length(target.position - scene.position) > settings_.lock_on.acquire_range) continue;
    if (scene.world.cast_ray({head, target.position, all_layers, target.id}) < 1) continue;
    const Vec3 to = target.position - eye_;
    const float angle = std::acos(dot(to, forward) / length(to));
    if (angle < best) {
      best = angle;
      picked = target.id;
    }
  }
  return picked;
}

Textbook::Motion Textbook::step(float dt, const Input& input, const Scene& scene) {
  const MoveSettings& move = settings_.move;
  const LookSettings& look = settings_.look;
  const CameraSettings& camera = settings_.camera;
  const LockOnSettings& lock = settings_.lock_on;
  dt_ = dt;
  if (input.lock_on) target_ = target_ != 0 ? 0 : pick(scene);
  if (input.lock_to != 0) target_ = input.lock_to;
  Vec2 stick = past_dead_zone(input.move, move.dead_zone);
  float ahead = 0;

  const auto target =
      target_ == 0 ? scene.targets.end() : std::ranges::find(scene.targets, target_, &Target::id);
  if (target != scene.targets.end()) {
    const Vec3 to = target->position - scene.position;
    const Vec3 head = scene.position + Vec3{0, camera.height, 0};
    unseen_ =
        scene.world.cast_ray({head, target->position, all_layers, target_}) < 1 ? unseen_ + dt : 0;
    if (unseen_ > lock.lost_sight_time || length(to) > lock.break_range) target_ = 0;
    const float ground = std::sqrt(to.x * to.x + to.z * to.z);
    const float pitch = std::atan2(to.y - camera.height, std::max(ground, lock.pitch_distance)) -
                        lock.pitch_offset * degree;
    ahead = std::atan2(to.x, -to.z);
    yaw_ = turned(yaw_, ahead, lock.view_turn_rate * degree * dt);
    pitch_ = turned(pitch_, pitch, lock.view_turn_rate * degree * dt);
    facing_ = turned(facing_, ahead, move.turn_rate * degree * dt);
    stick = {stick.x * lock.sideways_scale, stick.y * (stick.y < 0 ? lock.back_scale : 1)};
    if (ground < lock.min_distance) stick.y = std::min(stick.y, 0.0F);
  } else {
    const Vec2 turn = past_dead_zone(input.look, look.dead_zone);
    ahead = yaw_ =
        std::remainder(yaw_ + (turn.x * look.yaw_rate * dt + input.mouse.x) * degree, 2 * pi);
    pitch_ = std::clamp(pitch_ + (turn.y * look.pitch_rate * dt + input.mouse.y) * degree,
                        camera.min_pitch * degree, camera.max_pitch * degree);
    if (stick != Vec2{})
      facing_ = turned(facing_, ahead + std::atan2(stick.x, stick.y), move.turn_rate * degree * dt);
  }

  const Vec3 forward{std::sin(ahead), 0, -std::cos(ahead)};
  const Vec3 wanted = (forward * stick.y + Vec3{-forward.z, 0, forward.x} * stick.x) * move.speed;
  const float gap = length(wanted - velocity_);
  velocity_ = gap <= move.acceleration * dt
                  ? wanted
                  : velocity_ + (wanted - velocity_) * (move.acceleration * dt / gap);
  return {velocity_ * dt, facing_ / degree, target_};
}

CameraPose Textbook::place_camera(Vec3 position, World world) {
  const CameraSettings& camera = settings_.camera;
  pivot_ =
      pivot_ + (position + Vec3{0, camera.height, 0} - pivot_) * (1 - std::exp2(-dt_ / camera.lag));
  const Vec3 forward = direction(yaw_, pitch_);
  const Vec3 arm = forward * -camera.distance;
  eye_ = pivot_ +
         arm * world.sweep_sphere({pivot_, pivot_ + arm, camera.radius, camera.collision_mask});
  return {.position = eye_, .forward = forward, .yaw = yaw_ / degree, .pitch = pitch_ / degree};
}

}  // namespace bearing::bench
