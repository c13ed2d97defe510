#include "playground/app.hpp"

#include <fmt/chrono.h>

#include <atomic>
#include <future>
#include <utility>

#include "files.hpp"
#include "playground/style.hpp"

namespace bearing::embedded {
extern const std::string_view playground_toml;
}

namespace bearing::playground {
namespace {

// The arena, the range, the rooms, the ramp, the camera's course, the fight and the pool.
constexpr std::array<Vec3, 7> places{
    {{0, 0, 0}, {30, 0, -3}, {-13, 0, 0}, {-6, 0, 4}, {35, 0, 22}, {0, 0, 66}, {-16, 0, 17}}};

}  // namespace

sim::Scenario default_scenario() {
  return sim::parse_scenario(embedded::playground_toml, "playground.toml");
}

App::App(Launch launch)
    : window_(launch.size, launch.scale, launch.visible),
      session_(load(launch)),
      renderer_(session_),
      saving_(std::move(launch.settings_file), panels_, session_) {
  panels_.shown = launch.shown;
  panels_.has_places = launch.has_places;
  launch.save_path.copy(panels_.save_path.data(), panels_.save_path.size() - 1);
  if (launch.visible && saving_.file().loaded())
    panels_.notice = {"Loaded " + launch.save_path, false, 4};
  if (launch.live) session_.take_over();
}

Session App::load(Launch& launch) {
  sim::Scenario& scenario = launch.scenario;
  std::atomic<const char*> doing = "Loading";
  std::atomic<float> done = 0;
  const sim::Progress progress = [&](const char* what, float share) {
    doing = what;
    done = share;
  };
  auto stage = std::async(std::launch::async,
                          [&] { return std::make_unique<sim::Stage>(scenario, progress); });
  const char* said = nullptr;
  while (stage.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
    // Events stay in the queue for the first frame, but the system sees a window that answers.
    SDL_PumpEvents();
    if (const char* now = doing; std::exchange(said, now) != now)
      fmt::print(stderr, "{}...\n", now);
    if (!launch.visible) continue;
    window_.begin_frame();
    draw_progress(doing, done);
    window_.end_frame();
  }
  std::unique_ptr<sim::Stage> ready = stage.get();
  return {std::move(scenario), std::move(ready)};
}

void App::report_bug() {
  const std::string stem =
      fmt::format("bearing-{:%Y%m%d-%H%M%S}", fmt::localtime(std::time(nullptr)));
  std::string name = stem + ".toml";
  for (int copy = 2; std::filesystem::exists(name); ++copy)
    name = fmt::format("{}-{}.toml", stem, copy);
  if (session_.scenario().duration <= sim::time_tolerance) session_.single_step();
  session_.recorder().save(name);
  panels_.notice = {
      fmt::format("Saved the play so far as {0}. bearing play {0} shows it again.", name)};
  fmt::print("{}\n", panels_.notice.text);
}

void App::obey(Command command) {
  Shown& shown = panels_.shown;
  const auto toggle_panel = [&](bool& panel) {
    panel = !panel;
    if (panel) devices_.take_mouse(false);
  };
  switch (command) {
    case Command::none: break;
    case Command::help: shown.help = !shown.help; break;
    case Command::tuning: toggle_panel(shown.tuning); break;
    case Command::insight: shown.insight = !shown.insight; break;
    case Command::overlays: shown.overlays = !shown.overlays; break;
    case Command::report: report_bug(); break;
    case Command::pause: toggle_panel(session_.paused); break;
    case Command::single_step: session_.single_step(); break;
    case Command::slow_motion: session_.speed = session_.speed < 1 ? 1 : slow_speed; break;
    case Command::take_over: session_.take_over(); break;
    case Command::swap_settings:
      session_.swap_settings();
      panels_.notice = {fmt::format("Set {}", session_.settings_letter()), false, 1.5};
      break;
    case Command::swap_avoid: {
      Settings settings = session_.settings();
      settings.camera.avoid = settings.camera.avoid == Avoid::snap ? Avoid::smooth : Avoid::snap;
      session_.set_settings(settings);
      break;
    }
    default:
      if (panels_.has_places && session_.recorder().live())
        session_.input.teleport = places.at(static_cast<std::size_t>(command) -
                                            static_cast<std::size_t>(Command::place_1));
  }
}

void App::watch_settings(double seconds) {
  since_poll_ += seconds;
  if (since_poll_ < 0.2) return;
  since_poll_ = 0;
  saving_.poll();
}

// Nothing that a key, a panel or a file does may close the window and lose the recording.
template <class Work>
void App::guarded(Work work) {
  try {
    work();
  } catch (const std::runtime_error& error) {
    panels_.notice = {error.what(), true};
  }
}

bool App::update(double seconds) {
  while (const std::optional<SDL_Event> event = Window::next_event()) {
    if (event->type == SDL_QUIT) return false;
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_CLOSE) {
      saving_.close();
      devices_.take_mouse(false);
    }
    const ImGuiIO& io = ImGui::GetIO();
    guarded(
        [&] { obey(devices_.handle(*event, session_, io.WantCaptureMouse, io.WantTextInput)); });
  }
  devices_.read(session_, seconds);
  guarded([&] { watch_settings(seconds); });
  guarded([&] { session_.update(seconds); });
  panels_.notice.seconds_left -= seconds;
  return !saving_.done();
}

void App::lay_out() {
  canvas_ = &window_.begin_frame();
  const Shown& shown = panels_.shown;
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  Strip strip{em(0.6F), screen.x - em(0.6F)};
  if (shown.tuning) guarded([&] { strip.right -= draw_tuning(panels_, session_, saving_); });
  if (shown.insight) strip.left += draw_insight(session_, renderer_.map());
  draw_hud(panels_, session_, strip);
  const float bottom = shown.help ? draw_help(panels_, devices_, strip) : screen.y - em(0.2F);
  const bool just_playing = session_.recorder().live() && !session_.paused && session_.speed == 1;
  if (shown.timeline && (!just_playing || shown.insight || shown.tuning))
    draw_timeline(session_, strip, bottom);
  saving_.draw();

  picture_.compose(session_, screen.x / screen.y);
  if (shown.overlays) draw_overlays(session_, picture_);
  draw_markers(session_, picture_);
  draw_crosshair(session_, picture_);
}

void App::draw() {
  renderer_.draw(picture_, *canvas_);
  window_.end_frame();
}

void App::draw_settled() {
  for (int pass = 0; pass < 3; ++pass) {
    lay_out();
    ImGui::EndFrame();
  }
  lay_out();
  draw();
}

void App::run() {
  using Clock = std::chrono::steady_clock;
  for (Clock::time_point before = Clock::now();;) {
    // Without vertical sync, as in a minimised window, this would spin.
    std::this_thread::sleep_until(before + std::chrono::milliseconds(2));
    const Clock::time_point now = Clock::now();
    if (!update(std::chrono::duration<double>(now - std::exchange(before, now)).count())) break;
    lay_out();
    draw();
  }
  fmt::print(stderr, "{}", saving_.farewell());
}

}  // namespace bearing::playground
