// The targets of a simulation, as the script and the shots have left them.
#pragma once

#include <unordered_map>

#include "sim/scenario.hpp"

namespace bearing::sim {

using TargetIndex = std::unordered_map<TargetId, std::size_t>;

/// Times are the world's. An order for an id that has never been added does nothing.
class Targets {
 public:
  /// `index` gives each id's place in `paths`, and must outlive this.
  Targets(const std::vector<TargetPath>& paths, const TargetIndex& index);

  /// Takes the place of any target with the same id.
  void add(const TargetPath& path, double time);
  /// This brings back one that is away.
  void move(const TargetMove& move, double time);
  void steer(TargetId id, Vec3 velocity, double time);
  void send_away(TargetId id, double until);

  /// Sets present() to how things stand at this time.
  void place(double time);
  [[nodiscard]] std::span<const Target> present() const { return present_; }
  /// As it was last set going; null for an unknown id.
  [[nodiscard]] const TargetPath* path(TargetId id) const;
  [[nodiscard]] Vec3 position(TargetId id, double time) const;

 private:
  struct Mover {
    TargetPath path;
    double since = 0;
    double away_until = 0;
    [[nodiscard]] Vec3 at(double time) const;
    [[nodiscard]] Vec3 velocity(double time) const;
  };

  [[nodiscard]] std::optional<std::size_t> place_of(TargetId id) const;

  const TargetIndex* first_;
  TargetIndex added_;
  std::vector<Mover> movers_;
  std::vector<Target> present_;
};

}  // namespace bearing::sim
