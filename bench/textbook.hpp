// The baseline: a controller as tutorials write it, with Euler steps, floats and the standard
// library's trigonometry. It checks nothing and has none of Bearing's extra rules.
#pragma once

#include "bearing/controller.hpp"

namespace bearing::bench {

class Textbook {
 public:
  struct Motion {
    Vec3 displacement;
    float facing;
    TargetId target;
  };

  Motion step(float dt, const Input& input, const Scene& scene);
  CameraPose place_camera(Vec3 position, World world = {});
  [[nodiscard]] TargetId pick(const Scene& scene) const;

 private:
  Settings settings_;
  Vec3 velocity_;
  Vec3 pivot_;
  Vec3 eye_{0, 2.7F, 4.3F};
  float facing_ = 0;  // Radians, as are the next two.
  float yaw_ = 0;
  float pitch_ = -0.26F;
  float unseen_ = 0;
  float dt_ = 0;
  TargetId target_ = 0;
};

}  // namespace bearing::bench
