#include "sim/targets.hpp"

#include <numbers>

#include "sim/geometry.hpp"

namespace bearing::sim {

Vec3 Targets::Mover::at(double time) const {
  const double age = time - since;
  const double sway = path.sway == Vec3{} ? 0 : std::sin(2 * std::numbers::pi * age / path.period);
  return narrow(wide(path.position) + wide(path.velocity) * age + wide(path.sway) * sway);
}

Vec3 Targets::Mover::velocity(double time) const {
  if (path.sway == Vec3{}) return path.velocity;
  const double rate = 2 * std::numbers::pi / path.period;
  return narrow(wide(path.velocity) + wide(path.sway) * rate * std::cos(rate * (time - since)));
}

Targets::Targets(const std::vector<TargetPath>& paths, const TargetIndex& index) : first_(&index) {
  for (const TargetPath& path : paths) movers_.push_back({path});
  place(0);
}

std::optional<std::size_t> Targets::place_of(TargetId id) const {
  for (const TargetIndex* index : {first_, &added_}) {
    if (const auto found = index->find(id); found != index->end()) return found->second;
  }
  return std::nullopt;
}

void Targets::add(const TargetPath& path, double time) {
  if (const auto known = place_of(path.id)) {
    movers_[*known] = {path, time};
  } else {
    added_[path.id] = movers_.size();
    movers_.push_back({path, time});
  }
}

void Targets::move(const TargetMove& move, double time) {
  const auto known = place_of(move.path.id);
  if (!known) return;
  Mover& mover = movers_[*known];
  TargetPath path = move.path;
  if (move.from_where_it_is) path.position = mover.at(time);
  path.traits = mover.path.traits;
  mover = {path, time};
}

void Targets::steer(TargetId id, Vec3 velocity, double time) {
  const auto known = place_of(id);
  if (!known) return;
  Mover& mover = movers_[*known];
  mover.path = {
      .id = id, .position = mover.at(time), .velocity = velocity, .traits = mover.path.traits};
  mover.since = time;
}

void Targets::send_away(TargetId id, double until) {
  if (const auto known = place_of(id)) movers_[*known].away_until = until;
}

void Targets::place(double time) {
  present_.clear();
  for (const Mover& mover : movers_) {
    if (mover.away_until > time) continue;
    Target& target = present_.emplace_back(mover.path.traits);
    target.id = mover.path.id;
    target.position = mover.at(time);
    target.velocity = mover.velocity(time);
  }
}

const TargetPath* Targets::path(TargetId id) const {
  const auto known = place_of(id);
  return known ? &movers_[*known].path : nullptr;
}

Vec3 Targets::position(TargetId id, double time) const {
  const auto known = place_of(id);
  return known ? movers_[*known].at(time) : Vec3{};
}

}  // namespace bearing::sim
