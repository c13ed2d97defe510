#include "playground/gl.hpp"

#include <fmt/core.h>

#include <numbers>
#include <stdexcept>

namespace bearing::playground::gl {
namespace {

void attribute(GLuint place, GLint count, GLenum type, GLsizei stride, std::size_t offset) {
  glEnableVertexAttribArray(place);
  glVertexAttribPointer(
      place, count, type, GL_TRUE, stride,
      reinterpret_cast<const void*>(offset));  // NOLINT(performance-no-int-to-ptr)
}

GLuint new_buffer(GLenum kind, std::span<const std::byte> bytes) {
  GLuint buffer = 0;
  glGenBuffers(1, &buffer);
  glBindBuffer(kind, buffer);
  glBufferData(kind, std::ssize(bytes), bytes.data(), GL_STATIC_DRAW);
  return buffer;
}

}  // namespace

Program::Program(std::string_view vertex, std::string_view shared, std::string_view fragment)
    : id_(glCreateProgram()) {
  const auto attach = [&](GLenum kind, const std::string& text) {
    const GLuint shader = glCreateShader(kind);
    const char* start = text.c_str();
    glShaderSource(shader, 1, &start, nullptr);
    glCompileShader(shader);
    glAttachShader(id_, shader);
  };
  attach(GL_VERTEX_SHADER, fmt::format("#version 330 core\n{}", vertex));
  attach(GL_FRAGMENT_SHADER, fmt::format("#version 330 core\n{}{}", shared, fragment));
  glLinkProgram(id_);
  GLint linked = GL_FALSE;
  glGetProgramiv(id_, GL_LINK_STATUS, &linked);
  if (linked == GL_TRUE) return;
  std::array<char, 2048> log{};
  glGetProgramInfoLog(id_, log.size(), nullptr, log.data());
  throw std::runtime_error(fmt::format("OpenGL would not build a shader: {}", log.data()));
}

void Batch::upload(std::span<const std::byte> vertices, std::span<const std::uint32_t> indices) {
  glGenVertexArrays(1, &array_);
  glBindVertexArray(array_);
  new_buffer(GL_ARRAY_BUFFER, vertices);
  new_buffer(GL_ELEMENT_ARRAY_BUFFER, std::as_bytes(indices));
  indices_ = static_cast<GLsizei>(indices.size());
}

// A sphere cut into octants, each of which the vertex shader moves out to its corner.
Batch::Batch(int facets) {
  const auto each = static_cast<std::uint32_t>(facets + 1);
  const std::uint32_t columns = 4 * each;
  const std::uint32_t rows = 2 * each;
  const auto angle = [&](std::uint32_t index, float into) {
    const std::uint32_t quarter = index / each;
    return (static_cast<float>(quarter) + into) * std::numbers::pi_v<float> / 2;
  };
  const auto direction = [](float round, float down) {
    return glm::vec3(std::sin(down) * std::sin(round), std::cos(down),
                     std::sin(down) * std::cos(round));
  };
  const auto share = [&](std::uint32_t index) {
    return static_cast<float>(index % each) / static_cast<float>(facets);
  };

  std::vector<glm::vec3> vertices;
  std::vector<std::uint32_t> indices;
  const auto quad = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
    indices.insert(indices.end(), {a, b, c, a, c, d});
  };
  for (std::uint32_t row = 0; row < rows; ++row) {
    for (std::uint32_t column = 0; column < columns; ++column) {
      vertices.push_back(glm::sign(direction(angle(column, 0.5F), angle(row, 0.5F))));
      vertices.push_back(direction(angle(column, share(column)), angle(row, share(row))));
      const std::uint32_t here = row * columns + column;
      const std::uint32_t next = row * columns + (column + 1) % columns;
      if (row + 1 < rows) quad(here, here + columns, next + columns, next);
    }
  }
  const std::uint32_t bottom = (rows - 1) * columns;
  quad(0, each, 2 * each, 3 * each);
  quad(bottom + 3 * each, bottom + 2 * each, bottom + each, bottom);

  upload(std::as_bytes(std::span(vertices)), indices);
  attribute(0, 3, GL_FLOAT, 2 * sizeof(glm::vec3), 0);
  attribute(1, 3, GL_FLOAT, 2 * sizeof(glm::vec3), sizeof(glm::vec3));
  instance_buffer_ = new_buffer(GL_ARRAY_BUFFER, {});
  for (GLuint part = 0; part < 4; ++part) {
    attribute(2 + part, part < 3 ? 4 : 3, GL_FLOAT, sizeof(Shape), part * sizeof(glm::vec4));
    glVertexAttribDivisor(2 + part, 1);
  }
}

Batch::Batch(const sim::Level& level) : instances_(level.indices.empty() ? 0 : 1) {
  upload(std::as_bytes(std::span(level.vertices)), level.indices);
  attribute(0, 3, GL_FLOAT, sizeof(sim::LevelVertex), 0);
  attribute(5, 3, GL_UNSIGNED_BYTE, sizeof(sim::LevelVertex), sizeof(Vec3));
}

void Batch::fill(std::span<const Shape> shapes) {
  glBindBuffer(GL_ARRAY_BUFFER, instance_buffer_);
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(shapes.size_bytes()), shapes.data(),
               GL_STREAM_DRAW);
  instances_ = static_cast<GLsizei>(shapes.size());
}

void Batch::draw() const {
  if (instances_ == 0) return;
  glBindVertexArray(array_);
  if (instance_buffer_ == 0) {
    // As one box that leaves its corners where they are.
    glVertexAttrib4f(2, 0, 0, 0, 0);
    glVertexAttrib4f(3, 1, 1, 1, 0);
    glVertexAttrib4f(4, 0, 0, 0, 1);
  }
  glDrawElementsInstanced(GL_TRIANGLES, indices_, GL_UNSIGNED_INT, nullptr, instances_);
}

Surface::Surface(Kind kind, glm::ivec2 size) : size_(size) {
  glGenFramebuffers(1, &frame_);
  bind();
  if (kind == Kind::multisampled) {
    glGenRenderbuffers(2, buffers_.data());
    for (const bool color : {true, false}) {
      const GLuint buffer = buffers_[color ? 0 : 1];
      glBindRenderbuffer(GL_RENDERBUFFER, buffer);
      glRenderbufferStorageMultisample(GL_RENDERBUFFER, 4, color ? GL_RGBA8 : GL_DEPTH_COMPONENT24,
                                       size.x, size.y);
      glFramebufferRenderbuffer(GL_FRAMEBUFFER, color ? GL_COLOR_ATTACHMENT0 : GL_DEPTH_ATTACHMENT,
                                GL_RENDERBUFFER, buffer);
    }
  } else {
    const bool color = kind == Kind::color;
    glGenTextures(1, &texture_);
    glBindTexture(GL_TEXTURE_2D, texture_);
    glTexImage2D(GL_TEXTURE_2D, 0, color ? GL_RGBA8 : GL_DEPTH_COMPONENT24, size.x, size.y, 0,
                 color ? GL_RGBA : GL_DEPTH_COMPONENT, GL_UNSIGNED_BYTE, nullptr);
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
      glTexParameteri(GL_TEXTURE_2D, filter, GL_LINEAR);
    for (const GLenum wrap : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
      glTexParameteri(GL_TEXTURE_2D, wrap, GL_CLAMP_TO_EDGE);
    glFramebufferTexture2D(GL_FRAMEBUFFER, color ? GL_COLOR_ATTACHMENT0 : GL_DEPTH_ATTACHMENT,
                           GL_TEXTURE_2D, texture_, 0);
    if (!color) {
      glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
      glDrawBuffer(GL_NONE);
      glReadBuffer(GL_NONE);
    }
  }
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
    throw std::runtime_error(fmt::format("OpenGL cannot draw at {}x{}", size.x, size.y));
}

Surface::~Surface() {
  glDeleteFramebuffers(1, &frame_);
  glDeleteTextures(1, &texture_);
  glDeleteRenderbuffers(2, buffers_.data());
}

void Surface::bind() const {
  glBindFramebuffer(GL_FRAMEBUFFER, frame_);
  glViewport(0, 0, size_.x, size_.y);
}

void Surface::copy_to(const Surface* other) const {
  glBindFramebuffer(GL_READ_FRAMEBUFFER, frame_);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, other != nullptr ? other->frame_ : 0);
  glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size_.x, size_.y, GL_COLOR_BUFFER_BIT,
                    GL_NEAREST);
}

}  // namespace bearing::playground::gl
