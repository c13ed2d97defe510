#include "check/gaze.hpp"

#include <algorithm>

namespace bearing::check {

std::optional<glm::dvec2> Gaze::choose_turn(const CameraPose& view, const Wish& wish) {
  if (leaves_alone_ && !wish.needed) return std::nullopt;
  if (wish.curious || (!wish.needed && dice_.chance(0.06))) {
    const double pitch = dice_.chance(0.25) ? dice_.between(-55, 35) : dice_.between(-30, 0);
    return glm::dvec2(dice_.either_way(30, 150), pitch - view.pitch);
  }
  if (!wish.yaw) return std::nullopt;
  const double off = std::remainder(*wish.yaw - view.yaw, 360.0);
  const bool tilted = view.pitch > 0 || view.pitch < -32;
  if (!tilted && std::abs(off) < (wish.needed ? 15 : dice_.between(20, 60))) return std::nullopt;
  const double yaw = off * dice_.between(0.75, 1.1);
  return glm::dvec2(yaw, tilted ? dice_.between(-24, -8) - view.pitch : dice_.between(-3, 3));
}

Gaze::Look Gaze::next(double time, double dt, const CameraPose& view, const LookSettings& settings,
                      const Wish& wish) {
  if (burst_left_ <= 0 && time >= habit_until_) {
    habit_until_ = time + dice_.between(8, 20);
    uses_mouse_ = dice_.chance(0.4);
    leaves_alone_ = dice_.chance(0.25);
  }
  const glm::dvec2 full_rate = glm::max(glm::dvec2(settings.yaw_rate, settings.pitch_rate), 1.0);
  if (burst_left_ <= 0) {
    if (time < rests_until_) return {};
    if (const auto turn = choose_turn(view, wish)) {
      turn_ = *turn;
      const double haste = dice_.between(0.6, 1);
      burst_time_ = burst_left_ = uses_mouse_ ? (0.15 + glm::length(turn_) / 450) / haste
                                              : 0.1 + glm::length(turn_ / full_rate) / haste;
    }
    rests_until_ = time + burst_left_ + dice_.between(0.15, 0.7);
    return {};
  }

  const double from = 1 - burst_left_ / burst_time_;
  burst_left_ -= dt;
  const glm::dvec2 turn =
      turn_ * glm::dvec2(settings.invert_x ? -1 : 1, settings.invert_y ? -1 : 1);
  if (uses_mouse_) {
    const double to = 1 - burst_left_ / burst_time_;
    return {.mouse = turn * (glm::smoothstep(0.0, 1.0, to) - glm::smoothstep(0.0, 1.0, from))};
  }
  // A thumb takes a tenth of a second to push the stick over, and as long to let it back.
  const double pushed = std::clamp(std::min(from * burst_time_, burst_left_) / 0.1, 0.0, 1.0);
  const glm::dvec2 stick = turn / full_rate / (burst_time_ - 0.1) * pushed;
  const double size = glm::length(stick);
  if (!(size > 0)) return {};
  return {.stick = stick / size * glm::mix<double>(settings.dead_zone, 1.0, std::min(size, 1.0))};
}

}  // namespace bearing::check
