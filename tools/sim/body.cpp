#include "sim/body.hpp"

namespace bearing::sim {
namespace {

// The capsule is 1.8 high, but its lowest 0.3 is a leg: a ray that finds the floor. So anything
// lower than that is a step, and slopes up to about 55 degrees can be walked.
constexpr double leg = highest_step;
constexpr Capsule trunk{0.35, body_height - leg};
constexpr glm::dvec3 to_center{0, leg + trunk.height / 2, 0};
constexpr double skin = 0.002;
constexpr double gravity = 20;
constexpr double jump_speed = 7;

// The trunk and its skin, which is what walls push on.
constexpr Capsule padded{trunk.radius + skin, trunk.height};
constexpr double longest_creep = 0.04;
constexpr double shortest_creep = 0.004;

// The push along the ground that frees the body, if a short one does. On foot every surface counts
// as an upright wall, so that the edge of a box is not a ramp.
std::optional<glm::dvec3> push_out(const Physics& physics, const glm::dvec3& feet, double most) {
  glm::dvec3 push(0);
  for (int surface = 0; surface < 12; ++surface) {
    const auto out = physics.way_out(padded, feet + push + to_center);
    if (!out) return push;
    const glm::dvec3 level(out->x, 0, out->z);
    push += level * (glm::dot(*out, *out) / glm::dot(level, level));
    if (!(glm::length(push) <= most)) break;
  }
  return std::nullopt;
}

// Moves a body that is touching something, by stepping in and being pushed back out. That is exact
// along a flat wall. Where the push changes direction the step is halved down to a few millimetres,
// so that the way round a corner does not depend on the frame rate.
class Creep {
 public:
  Creep(const Physics& physics, glm::dvec3& feet) : physics_(physics), feet_(feet) {}

  // Says whether it is worth going on.
  bool go(const glm::dvec3& way) {
    const double length = glm::length(way);
    const auto halves = [&] { return go(way / 2.0) && go(way / 2.0); };
    if (length > longest_creep) return halves();
    const auto push = push_out(physics_, feet_ + way, 2 * (length + skin));
    const bool free = push == glm::dvec3(0);
    const glm::dvec3 normal = push && !free ? glm::normalize(*push) : glm::dvec3(0);
    const bool as_before = push && normal_ && glm::distance(normal, *normal_) < 0.005;
    if (!as_before && length > shortest_creep) return halves();
    hindered = hindered || !free;
    if (!push) return false;
    feet_ += way + *push;
    normal_ = normal;
    return true;
  }

  bool hindered = false;

 private:
  const Physics& physics_;
  glm::dvec3& feet_;
  std::optional<glm::dvec3> normal_;
};

// Says whether it went the whole way.
bool stride(const Physics& physics, glm::dvec3& feet, const glm::dvec3& way) {
  const auto hit = physics.sweep(padded, feet + to_center, feet + to_center + way);
  feet += way * (hit ? hit->fraction : 1);
  if (!hit) return true;
  const glm::dvec3 rest = way * (1 - hit->fraction);
  Creep creep(physics, feet);
  creep.go(rest / std::max(1.0, glm::length(rest)));
  return !creep.hindered;
}

// Sweeps the trunk up or down, and then slides it along up to three surfaces.
bool slide(const Physics& physics, glm::dvec3& feet, glm::dvec3 way) {
  const glm::dvec3 asked = way;
  for (int surface = 0; surface < 4; ++surface) {
    const auto hit = physics.sweep(trunk, feet + to_center, feet + to_center + way);
    if (!hit) {
      feet += way;
      return surface == 0;
    }
    const glm::dvec3 normal = hit->normal;
    // It stops a skin short, and drifts back out to a skin if it has got nearer.
    const double closing = std::max(-glm::dot(way, normal), 1e-12);
    const double share = std::max(0.0, hit->fraction - skin / closing);
    const double gap = (hit->fraction - share) * closing;
    feet += way * share;
    way *= 1 - share;
    way -= normal * glm::dot(way, normal);
    if (glm::dot(way, asked) <= 1e-12) break;
    way += normal * std::max(1e-6, skin / 2 - gap);
  }
  return false;
}

}  // namespace

void Body::place(const Physics& physics, const glm::dvec3& feet) {
  feet_ = feet;
  get_clear(physics);
  climb_ = 0;
  grounded_ = stand(physics, skin);
}

Carry Body::carry(double from, double to) const {
  if (!grounded_ || moving_floor_ == nullptr) return {};
  const double turn = moving_floor_->spin * (to - from);
  const glm::dvec3 arm = feet_ - center_at(*moving_floor_, from);
  const glm::dvec3 turned =
      along_yaw(turn + 90) * arm.x + glm::dvec3(0, arm.y, 0) - along_yaw(turn) * arm.z;
  const glm::dvec3 round = glm::dvec3(-arm.z, 0, arm.x) * glm::radians<double>(moving_floor_->spin);
  const double rate = glm::radians(360 / moving_floor_->period);
  const glm::dvec3 sway = wide(moving_floor_->sway) * rate * std::cos(rate * from);
  return {center_at(*moving_floor_, to) + turned - feet_,
          turn,
          {narrow(wide(moving_floor_->velocity) + sway + round), moving_floor_->spin}};
}

void Body::ride(const Physics& physics, const Carry& carry) {
  if (!physics.has_moving_boxes()) return;
  feet_ += carry.shift;
  get_clear(physics);
  if (grounded_) grounded_ = stand(physics, leg);
}

void Body::get_clear(const Physics& physics) {
  feet_.y = std::max(feet_.y, physics.ground());
  for (int attempt = 0; attempt < 64; ++attempt) {
    const auto way = physics.way_out(trunk, feet_ + to_center);
    if (!way) break;
    const bool into_ground = feet_.y + way->y < physics.ground() - skin;
    // With no way out but down, or none at all, it goes up.
    feet_ += into_ground || attempt >= 8 ? glm::dvec3(0, 1, 0) : *way + glm::normalize(*way) * skin;
  }
  feet_.y = std::max(feet_.y, physics.ground());
}

// Sets the feet on a floor between a leg's length above them and `reach` below.
bool Body::stand(const Physics& physics, double reach) {
  const auto surface = physics.surface_below(feet_ + glm::dvec3(0, leg, 0), leg + reach);
  const bool raised = surface && surface->height >= physics.ground() - 1e-6;
  const double floor = std::max(physics.ground(), raised ? surface->height : physics.ground());
  moving_floor_ = nullptr;
  if (floor < feet_.y - reach) return false;
  const double rise = floor - feet_.y;
  const auto hit =
      physics.sweep(trunk, feet_ + to_center, feet_ + to_center + glm::dvec3(0, rise, 0));
  if (hit && rise < 0) return false;
  feet_.y = hit ? feet_.y + std::max(0.0, rise * hit->fraction - skin) : floor;
  if (raised) moving_floor_ = surface->moving_box;
  return true;
}

// In short strides, so that a long step climbs a ramp as a short one does.
bool Body::walk(const Physics& physics, glm::dvec3 way) {
  const int strides = static_cast<int>(std::min(64.0, std::ceil(glm::length(way) / 0.15)));
  bool whole = true;
  for (int i = 0; i < strides; ++i) {
    whole = stride(physics, feet_, way / static_cast<double>(strides)) && whole;
    if (grounded_) grounded_ = stand(physics, leg);
  }
  return whole;
}

void Body::fly(const Physics& physics, double dt) {
  const double before = feet_.y;
  const double rise = std::max(climb_ * dt - gravity * dt * dt / 2, physics.ground() - feet_.y);
  climb_ -= gravity * dt;
  const bool lands = rise <= 0 && stand(physics, 1e-9 - rise);
  const bool clear = lands || slide(physics, feet_, {0, rise, 0});
  feet_.y = std::max(feet_.y, physics.ground());
  const bool held = !clear && std::abs(feet_.y - before) < std::abs(rise) / 50;
  grounded_ = lands || (held && rise < 0);
  if (grounded_ || (!clear && climb_ > 0)) climb_ = 0;
}

void Body::set_climb(double speed) {
  grounded_ = grounded_ && speed <= 0;
  climb_ = grounded_ ? 0 : speed;
}

bool Body::move(const Physics& physics, const glm::dvec3& displacement, bool jump, double dt) {
  if (jump && grounded_) set_climb(jump_speed);
  if (dt == 0) return true;
  const bool whole = walk(physics, displacement);
  if (!grounded_) fly(physics, dt);
  return whole;
}

}  // namespace bearing::sim
