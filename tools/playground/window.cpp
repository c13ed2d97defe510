#include "playground/window.hpp"

#include <fmt/core.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>
#include <stb_image_write.h>

#include <csignal>
#include BEARING_IMGUI_SDL

#include "files.hpp"
#include "playground/style.hpp"

namespace bearing::playground {
namespace {

[[noreturn]] void no_opengl() {
  throw std::runtime_error(
      fmt::format("the playground needs OpenGL 3.3, which is not available here ({}). bearing run "
                  "works without it.",
                  SDL_GetError()));
}

}  // namespace

Window::Video::Video(bool visible) {
#ifdef __linux__
  // Left to choose, SDL would open a window that no one can see. SDL_VIDEODRIVER overrides this.
  if (SDL_getenv("DISPLAY") == nullptr && SDL_getenv("WAYLAND_DISPLAY") == nullptr) {
    SDL_SetHint("SDL_VIDEODRIVER", visible ? "kmsdrm" : "offscreen");
  } else if (visible) {
    SDL_SetHint("SDL_VIDEODRIVER", "x11,wayland");
  }
#endif
  // SDL makes quit events of the signals that nothing handles, so that a window can have its say.
  for (const int number : {SIGINT, SIGTERM}) {
    if (visible && std::signal(number, SIG_IGN) != SIG_IGN)
      static_cast<void>(std::signal(number, SIG_DFL));
  }
  // Closing the window may ask a question first, and a signal may not.
  SDL_SetHint("SDL_QUIT_ON_LAST_WINDOW_CLOSE", "0");
  if (SDL_Init(SDL_INIT_VIDEO) != 0) {
    throw std::runtime_error(
        fmt::format("there is no display to open a window on ({}). bearing play --screenshot and "
                    "bearing run need none.",
                    SDL_GetError()));
  }
  // Without this there is no gamepad, and play goes on.
  if (visible) SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Window::Window(glm::ivec2 size, float scale, bool visible)
    : video_(visible), size_(size), asked_scale_(scale), visible_(visible) {
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
  const Uint32 flags =
      visible ? SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI : SDL_WINDOW_HIDDEN;
  window_.reset(SDL_CreateWindow("Bearing", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x,
                                 size.y, SDL_WINDOW_OPENGL | flags));
  if (!window_) no_opengl();
  context_.reset(SDL_GL_CreateContext(window_.get()));
  if (!context_) no_opengl();
  SDL_GL_SetSwapInterval(1);

  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetIO().ConfigFlags |= ImGuiConfigFlags_NoMouseCursorChange;
  ImGui_ImplSDL2_InitForOpenGL(window_.get(), context_.get());
  ImGui_ImplOpenGL3_Init("#version 330 core");
  ImGui_ImplOpenGL3_CreateDeviceObjects();
}

Window::~Window() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplSDL2_Shutdown();
  ImGui::DestroyContext();
}

std::optional<SDL_Event> Window::next_event() {
  SDL_Event event;
  if (SDL_PollEvent(&event) == 0) return std::nullopt;
  ImGui_ImplSDL2_ProcessEvent(&event);
  return event;
}

const gl::Surface& Window::begin_frame() {
  glm::ivec2 points = size_;
  if (visible_) {
    SDL_GL_GetDrawableSize(window_.get(), &size_.x, &size_.y);
    SDL_GetWindowSize(window_.get(), &points.x, &points.y);
  }
  size_ = glm::max(size_, 1);
  points = glm::max(points, 1);
  if (!canvas_ || canvas_->size() != size_)
    canvas_ = std::make_unique<gl::Surface>(gl::Surface::Kind::color, size_);

  const float density = static_cast<float>(size_.y) / static_cast<float>(points.y);
  const float fitting =
      std::min(static_cast<float>(points.y) / 720, static_cast<float>(points.x) / 1100);
  const float scale =
      asked_scale_ > 0 ? asked_scale_ : std::max(0.75F, std::floor(fitting * 4) / 4);
  if (scale * density != scale_) {
    scale_ = scale * density;
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    apply_style(scale, density);
    ImGui_ImplOpenGL3_CreateFontsTexture();
  }
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplSDL2_NewFrame();
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {static_cast<float>(points.x), static_cast<float>(points.y)};
  io.DisplayFramebufferScale = {density, density};
  if (!visible_ || SDL_GetRelativeMouseMode() == SDL_TRUE) io.MousePos = {-FLT_MAX, -FLT_MAX};
  ImGui::NewFrame();
  canvas_->bind();
  glClearColor(0.07F, 0.09F, 0.13F, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  return *canvas_;
}

void Window::end_frame() {
  ImGui::Render();
  canvas_->bind();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  if (!visible_) return;
  canvas_->copy_to(nullptr);
  SDL_GL_SwapWindow(window_.get());
}

std::vector<std::uint8_t> Window::pixels() const {
  const std::size_t row = static_cast<std::size_t>(size_.x) * 3;
  std::vector<std::uint8_t> all(row * static_cast<std::size_t>(size_.y));
  canvas_->bind();
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  for (int y = 0; y < size_.y; ++y)
    glReadPixels(0, size_.y - 1 - y, size_.x, 1, GL_RGB, GL_UNSIGNED_BYTE,
                 &all[row * static_cast<std::size_t>(y)]);
  return all;
}

void Window::save_png(const std::filesystem::path& path) const {
  std::string png;
  const auto append = [](void* into, void* bytes, int count) {
    static_cast<std::string*>(into)->append(static_cast<const char*>(bytes),
                                            static_cast<std::size_t>(count));
  };
  if (stbi_write_png_to_func(append, &png, size_.x, size_.y, 3, pixels().data(), size_.x * 3) == 0)
    throw std::bad_alloc();
  files::write_file(path, png);
}

}  // namespace bearing::playground
