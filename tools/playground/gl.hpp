// The few OpenGL objects that the renderer needs. All but a Surface last as long as the context.
#pragma once

#include <epoxy/gl.h>

#include <glm/mat4x4.hpp>
#include <span>
#include <string_view>

#include "playground/shape.hpp"
#include "sim/level.hpp"

namespace bearing::playground::gl {

class Program {
 public:
  Program(std::string_view vertex, std::string_view shared, std::string_view fragment);

  void use() const { glUseProgram(id_); }
  void set(const char* name, int value) const { glUniform1i(place(name), value); }
  void set(const char* name, float value) const { glUniform1f(place(name), value); }
  void set(const char* name, const glm::vec3& v) const { glUniform3fv(place(name), 1, &v.x); }
  void set(const char* name, const glm::mat4& m) const {
    glUniformMatrix4fv(place(name), 1, GL_FALSE, &m[0].x);
  }

 private:
  [[nodiscard]] GLint place(const char* name) const { return glGetUniformLocation(id_, name); }
  GLuint id_;
};

/// Triangles to draw: many rounded boxes, or one level.
class Batch {
 public:
  /// Each rounded edge has this many facets.
  explicit Batch(int facets);
  explicit Batch(const sim::Level& level);

  void fill(std::span<const Shape> shapes);
  void draw() const;

 private:
  void upload(std::span<const std::byte> vertices, std::span<const std::uint32_t> indices);

  GLuint array_ = 0;
  GLuint instance_buffer_ = 0;
  GLsizei indices_ = 0;
  GLsizei instances_ = 0;
};

/// Something to draw into.
class Surface {
 public:
  enum class Kind { color, multisampled, depth };

  Surface(Kind kind, glm::ivec2 size);
  Surface(const Surface&) = delete;
  Surface& operator=(const Surface&) = delete;
  ~Surface();

  void bind() const;
  /// To the window, when `other` is null.
  void copy_to(const Surface* other) const;
  [[nodiscard]] GLuint texture() const { return texture_; }
  [[nodiscard]] glm::ivec2 size() const { return size_; }

 private:
  glm::ivec2 size_;
  GLuint frame_ = 0;
  GLuint texture_ = 0;
  std::array<GLuint, 2> buffers_{};
};

}  // namespace bearing::playground::gl
