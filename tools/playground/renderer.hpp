// Draws the world with a sun, its shadows and anti-aliasing.
#pragma once

#include <optional>

#include "playground/gl.hpp"
#include "playground/picture.hpp"

namespace bearing::playground {

/// The level from above, drawn once. North is up.
struct Map {
  GLuint texture = 0;
  glm::vec2 center{0};  ///< X and Z.
  float reach = 1;      ///< From the centre to each edge.
};

class Renderer {
 public:
  explicit Renderer(const Session& session);

  void draw(const Picture& picture, const gl::Surface& into);
  [[nodiscard]] const Map& map() const { return map_; }

 private:
  struct Lens {
    glm::mat4 clip_from_world;
    glm::vec3 eye;
    glm::vec3 shadow_center;
    float shadow_reach;
    float haze_density;
    std::optional<float> fade{};  ///< Of the figure, which is left out without one.
    bool outlined = false;
  };

  glm::mat4 cast_shadows(const Lens& lens);
  void draw_outline() const;
  void draw_waters() const;
  void draw_faded(const gl::Batch& batch, float fade) const;
  void draw_through(const Lens& lens, const gl::Surface& into);
  void draw_map(const Session& session);

  gl::Program solid_;
  gl::Program backdrop_;
  gl::Program depth_;
  gl::Batch scenery_{1};
  gl::Batch waters_{1};
  gl::Batch props_{5};
  gl::Batch engulfing_{5};
  gl::Batch figure_{5};
  gl::Batch level_;
  gl::Surface shadows_{gl::Surface::Kind::depth, {2048, 2048}};
  gl::Surface map_surface_{gl::Surface::Kind::color, {512, 512}};
  std::optional<gl::Surface> samples_;
  float ground_;
  Map map_;
};

}  // namespace bearing::playground
