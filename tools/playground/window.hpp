// SDL's window, with OpenGL and Dear ImGui set up in it.
#pragma once

#include <SDL.h>

#include <filesystem>
#include <memory>
#include <optional>

#include "playground/gl.hpp"

namespace bearing::playground {

class Window {
 public:
  /// A `scale` of 0 follows the height. Throws if there is no display or no OpenGL.
  Window(glm::ivec2 size, float scale, bool visible);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  /// Gives the next event to the panels, and returns it.
  static std::optional<SDL_Event> next_event();

  /// Starts the panels' frame, and returns what to draw the world into.
  const gl::Surface& begin_frame();
  /// Draws the panels over the world and shows both.
  void end_frame();

  /// The last frame as rows of red, green and blue, from the top.
  [[nodiscard]] std::vector<std::uint8_t> pixels() const;
  void save_png(const std::filesystem::path& path) const;

 private:
  struct Video {
    explicit Video(bool visible);
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    ~Video() { SDL_Quit(); }
  };

  Video video_;
  std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window_{nullptr, SDL_DestroyWindow};
  std::unique_ptr<void, decltype(&SDL_GL_DeleteContext)> context_{nullptr, SDL_GL_DeleteContext};
  std::unique_ptr<gl::Surface> canvas_;
  glm::ivec2 size_;
  float asked_scale_;
  float scale_ = 0;
  bool visible_;
};

}  // namespace bearing::playground
