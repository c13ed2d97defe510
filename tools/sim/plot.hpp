// An SVG of one run: the path from above, and the three yaws over time.
#pragma once

#include <map>

#include "sim/simulation.hpp"

namespace bearing::sim {

/// Keeps a bounded number of points, however long the run.
class Plot {
 public:
  struct Point {
    double time;
    glm::dvec3 position;
    std::array<float, 3> yaws;  ///< Control, view and facing.
    bool locked;
    bool teleported;
    CameraId camera;
  };

  Plot(const Scenario& scenario, const Stage& stage, const Simulation& start);

  void see(const Simulation& simulation);

  [[nodiscard]] std::string svg() const;

 private:
  class Canvas;
  void draw_map(Canvas& canvas) const;
  void draw_world(Canvas& canvas) const;
  void draw_box(Canvas& canvas, const Box& box) const;
  static void draw_camera(Canvas& canvas, const Camera& camera);
  void draw_yaws(Canvas& canvas) const;
  static void draw_legend(Canvas& canvas);

  const Scenario& scenario_;
  const Stage& stage_;
  std::vector<Point> points_;
  std::vector<Point> cuts_;
  std::map<TargetId, std::vector<Vec3>> target_paths_;
  double world_time_ = 0;
  double next_target_time_ = 0;
  bool teleported_ = false;
};

}  // namespace bearing::sim
