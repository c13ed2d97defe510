#include "playground/renderer.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace bearing::embedded {
extern const std::string_view solid_vert, solid_frag, backdrop_vert, backdrop_frag, light_glsl;
}

namespace bearing::playground {
namespace {

const glm::vec3 sun = glm::normalize(glm::vec3(0.55F, 0.72F, 0.42F));

}  // namespace

Renderer::Renderer(const Session& session)
    : solid_(embedded::solid_vert, embedded::light_glsl, embedded::solid_frag),
      backdrop_(embedded::backdrop_vert, embedded::light_glsl, embedded::backdrop_frag),
      depth_(embedded::solid_vert, "", "void main() {}"),
      level_(session.stage().level),
      ground_(static_cast<float>(session.stage().physics.ground())) {
  scenery_.fill(scenery_of(session.scenario()));
  waters_.fill(waters_of(session.scenario()));
  draw_map(session);
}

void Renderer::draw_map(const Session& session) {
  glm::vec3 low = glm::vec3(session.frame().position) - 15.0F;
  glm::vec3 high = low + 30.0F;
  const auto include = [&](Vec3 center, const glm::vec3& half) {
    low = glm::min(low, vec(center) - half);
    high = glm::max(high, vec(center) + half);
  };
  for (const sim::Box& box : session.scenario().boxes) include(box.center, vec(box.size) / 2.0F);
  for (const sim::LevelVertex& vertex : session.stage().level.vertices)
    include(vertex.position, {});
  for (const Target& target : session.simulation().targets()) include(target.position, {});

  const glm::vec3 middle = (low + high) / 2.0F;
  const float reach = std::max(high.x - low.x, high.z - low.z) * 0.52F;
  const glm::vec3 eye{middle.x, high.y + 1, middle.z};
  draw_through({glm::ortho(-reach, reach, -reach, reach, 0.0F, high.y - low.y + 2) *
                    glm::lookAt(eye, middle, {0, 0, -1}),
                eye, middle, reach * 1.7F, 0},
               map_surface_);
  map_ = {map_surface_.texture(), {middle.x, middle.z}, reach};
}

glm::mat4 Renderer::cast_shadows(const Lens& lens) {
  // Moved by whole texels, so that the edges of shadows do not crawl.
  const float reach = lens.shadow_reach;
  const float texel = 2 * reach / static_cast<float>(shadows_.size().x);
  const glm::mat4 from_sun = glm::lookAt({}, -sun, glm::vec3(0, 1, 0));
  const glm::vec3 at =
      glm::round(glm::vec3(from_sun * glm::vec4(lens.shadow_center, 1)) / texel) * texel;
  const glm::mat4 shadow_from_world =
      glm::ortho(at.x - reach, at.x + reach, at.y - reach, at.y + reach, -at.z - 3 * reach,
                 -at.z + 3 * reach) *
      from_sun;

  shadows_.bind();
  glClear(GL_DEPTH_BUFFER_BIT);
  depth_.use();
  depth_.set("clip_from_world", shadow_from_world);
  glEnable(GL_POLYGON_OFFSET_FILL);
  glPolygonOffset(2, 2);
  for (const gl::Batch* batch : {&scenery_, &level_, &props_, &engulfing_, &figure_}) batch->draw();
  glDisable(GL_POLYGON_OFFSET_FILL);
  return shadow_from_world;
}

// Where the world is in front of the figure: a swollen bright copy, and a dark one over it.
void Renderer::draw_outline() const {
  glDepthFunc(GL_GREATER);
  glDepthMask(GL_FALSE);
  solid_.set("kind", 3);
  for (const float swell : {0.03F, 0.0F}) {
    solid_.set("swell", swell);
    solid_.set("flat_color", swell > 0 ? glm::vec3(0.45F, 0.95F, 1) : glm::vec3(0.1F, 0.2F, 0.36F));
    figure_.draw();
  }
  solid_.set("kind", 2);
  glDepthMask(GL_TRUE);
  glDepthFunc(GL_LEQUAL);
}

// Last, and with no depth, so that what is in the water shows through it.
void Renderer::draw_waters() const {
  constexpr float water_opacity = 0.62F;
  solid_.set("kind", 0);
  solid_.set("fade", 0.0F);
  solid_.set("opacity", water_opacity);
  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
  glDepthMask(GL_FALSE);
  waters_.draw();
  glDepthMask(GL_TRUE);
  glDisable(GL_BLEND);
}

// Its depth goes in first, so that it does not show its own insides.
void Renderer::draw_faded(const gl::Batch& batch, float fade) const {
  solid_.set("fade", fade);
  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
  for (const float opacity : {0.0F, 1.0F}) {
    solid_.set("opacity", opacity);
    batch.draw();
  }
  glDisable(GL_BLEND);
}

void Renderer::draw_through(const Lens& lens, const gl::Surface& into) {
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LEQUAL);
  const glm::mat4 shadow_from_world = cast_shadows(lens);
  if (!samples_ || samples_->size() != into.size())
    samples_.emplace(gl::Surface::Kind::multisampled, into.size());
  samples_->bind();
  glClear(GL_DEPTH_BUFFER_BIT);
  glBindTexture(GL_TEXTURE_2D, shadows_.texture());
  for (const gl::Program* program : {&solid_, &backdrop_}) {
    program->use();
    program->set("clip_from_world", lens.clip_from_world);
    program->set("shadow_from_world", shadow_from_world);
    program->set("eye", lens.eye);
    program->set("sun", sun);
    program->set("ground", ground_);
    program->set("haze_density", lens.haze_density);
  }
  backdrop_.set("offset_from_clip", glm::mat4(glm::inverse(glm::translate(
                                        glm::dmat4(lens.clip_from_world), glm::dvec3(lens.eye)))));
  glDrawArrays(GL_TRIANGLES, 0, 3);

  solid_.use();
  solid_.set("opacity", 1.0F);
  solid_.set("fade", 0.0F);
  int kind = 0;
  for (const gl::Batch* batch : {&scenery_, &level_, &props_}) {
    solid_.set("kind", kind++);
    batch->draw();
  }
  if (lens.outlined) draw_outline();
  if (lens.fade) {
    draw_faded(figure_, *lens.fade);
    draw_faded(engulfing_, 1);
  }
  draw_waters();
  samples_->copy_to(&into);
}

void Renderer::draw(const Picture& picture, const gl::Surface& into) {
  props_.fill(picture.props);
  engulfing_.fill(picture.engulfing);
  figure_.fill(picture.figure);
  const CameraPose& camera = picture.moment.camera;
  const glm::vec3 ahead(picture.moment.feet + sim::along_yaw(camera.yaw) * 14.0);
  draw_through({picture.clip_from_world, vec(camera.position), ahead, 34, 1.0F / 240, camera.fade,
                camera.hidden},
               into);
}

}  // namespace bearing::playground
