// Drives the real window through SDL's own event queue. It needs a display, such as Xvfb.
#include <gmock/gmock.h>
#include <imgui.h>
#include <imgui_internal.h>

#include "bearing/config.hpp"
#include "playground/app.hpp"
#include "sim/trace.hpp"
#include "support/scratch.hpp"

namespace bearing::playground {
namespace {

using ::testing::HasSubstr;

class Playground : public ::testing::Test {
 protected:
  Playground() {
    test::write("feel.toml", "strafe.mode = 'lock'");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    Launch launch{.scenario = default_scenario(),
                  .has_places = true,
                  .save_path = "saved.toml",
                  .size = {960, 540}};
    launch.settings_file.watch("feel.toml");
    app = std::make_unique<App>(std::move(launch));
    app->draw_settled();
    play(0.1);
  }

  void play(double seconds) {
    for (auto left = std::lround(seconds * 60); left > 0; --left) {
      const double before = frame().time;
      running = running && app->update(1.0 / 60 + 1e-12);
      if (!running) return;
      app->lay_out();
      ImGui::EndFrame();
      if (frame().time != before)
        trace[frame().time] = sim::trace_line(frame(), app->session().scenario());
    }
  }

  static void send(SDL_Event event) { SDL_PushEvent(&event); }
  static void key(SDL_Scancode code, bool down) {
    SDL_Event event{.type = down ? SDL_KEYDOWN : SDL_KEYUP};
    event.key.keysym.scancode = code;
    send(event);
  }
  void tap(SDL_Scancode code) {
    key(code, true);
    key(code, false);
    play(0.05);
  }
  static void mouse_button(Uint8 button, bool down) {
    SDL_Event event{.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP};
    event.button.button = button;
    send(event);
  }
  static void move_mouse(int right) {
    SDL_Event event{.type = SDL_MOUSEMOTION};
    event.motion.xrel = right;
    send(event);
  }
  /// At a share of a panel's width, and some lines of text down from its top.
  void click(const char* panel, float across, float lines) {
    const ImGuiWindow* window = ImGui::FindWindowByName(panel);
    ASSERT_NE(window, nullptr);
    SDL_WarpMouseInWindow(SDL_GL_GetCurrentWindow(),
                          static_cast<int>(window->Pos.x + window->Size.x * across),
                          static_cast<int>(window->Pos.y + ImGui::GetFontSize() * lines));
    play(0.1);
    for (const bool down : {true, false}) {
      SDL_Event event{.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP};
      event.button.button = SDL_BUTTON_LEFT;
      event.button.windowID = SDL_GetWindowID(SDL_GL_GetCurrentWindow());
      send(event);
      play(1.0 / 60);
    }
    play(0.05);
  }

  float tune_speed() {
    tap(SDL_SCANCODE_F2);
    click("tuning", 0.85F, 9.3F);
    return app->session().settings().move.speed;
  }
  static bool asks() {
    const ImGuiWindow* window = ImGui::FindWindowByName("question");
    return window != nullptr && window->Active;
  }
  void answer(float across) {
    click("question", across,
          ImGui::FindWindowByName("question")->Size.y / ImGui::GetFontSize() - 1.2F);
  }
  void close() {
    SDL_Event event{.type = SDL_WINDOWEVENT};
    event.window.event = SDL_WINDOWEVENT_CLOSE;
    send(event);
    play(0.1);
  }

  void plug_in() {
    pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    ASSERT_NE(pad, nullptr) << SDL_GetError();
    axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1);
    axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
    play(0.1);
  }
  void axis(SDL_GameControllerAxis which, double value) const {
    SDL_JoystickSetVirtualAxis(pad, which, static_cast<Sint16>(value * 32767));
  }
  void press(SDL_GameControllerButton button) {
    for (const int down : {1, 0}) {
      SDL_JoystickSetVirtualButton(pad, button, static_cast<Uint8>(down));
      play(0.05);
    }
  }

  [[nodiscard]] const sim::Frame& frame() const { return app->session().frame(); }
  [[nodiscard]] double radius() const {
    return sim::ground_length(sim::wide(frame().target.value_or(Vec3{})) - frame().position);
  }

  /// Pixels of the lock marker's gold in the upper middle of the screen.
  int gold_pixels() {
    app->draw_settled();
    const std::vector<std::uint8_t> pixels = app->window().pixels();
    int count = 0;
    for (std::size_t i = std::size_t{960} * 3 * 100; i < std::size_t{960} * 3 * 300; i += 3)
      count += static_cast<int>(pixels[i] == 255 && pixels[i + 1] == 206 && pixels[i + 2] == 84);
    return count;
  }

  void expect_circling() {
    ASSERT_EQ(frame().motion.target, 1);
    const double before = radius();
    play(1);
    EXPECT_NEAR(radius(), before, 1e-4);
    EXPECT_NEAR(glm::length(frame().velocity), 3.25, 1e-3);
    EXPECT_GT(gold_pixels(), 20);
  }

  void expect_strafing_right() {
    play(1);
    EXPECT_EQ(frame().motion.strafe, Strafe::on);
    EXPECT_NEAR(sim::yaw_gap(sim::yaw_of(frame().velocity), frame().motion.facing + 90), 0, 0.01);
    EXPECT_EQ(gold_pixels(), 0);
  }

  void expect_running_through_the_cut() {
    play(2.2);
    EXPECT_EQ(app->session().scenario().camera_name(frame().motion.camera), "reverse shot");
    EXPECT_EQ(frame().motion.controls, Controls::kept);
    EXPECT_LT(frame().velocity.x, -4.9);
  }

  test::Scratch scratch;
  std::unique_ptr<App> app;
  bool running = true;
  SDL_Joystick* pad = nullptr;
  std::map<double, std::string> trace;
};

TEST_F(Playground, AHotPluggedGamepadLocksCirclesStrafesAndCrossesACut) {
  plug_in();
  press(SDL_CONTROLLER_BUTTON_RIGHTSTICK);
  axis(SDL_CONTROLLER_AXIS_LEFTX, 1);
  expect_circling();
  press(SDL_CONTROLLER_BUTTON_RIGHTSTICK);
  axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1);
  expect_strafing_right();

  axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1);
  axis(SDL_CONTROLLER_AXIS_LEFTX, 0);
  axis(SDL_CONTROLLER_AXIS_RIGHTX, -1);
  play((frame().camera.yaw + 90) / 180);
  axis(SDL_CONTROLLER_AXIS_RIGHTX, 0);
  tap(SDL_SCANCODE_3);
  axis(SDL_CONTROLLER_AXIS_LEFTY, -1);
  expect_running_through_the_cut();
}

TEST_F(Playground, KeysAndMouseLockCircleStrafeAndCrossACut) {
  tap(SDL_SCANCODE_Q);
  key(SDL_SCANCODE_D, true);
  expect_circling();
  tap(SDL_SCANCODE_Q);
  mouse_button(SDL_BUTTON_RIGHT, true);
  expect_strafing_right();

  mouse_button(SDL_BUTTON_RIGHT, false);
  key(SDL_SCANCODE_D, false);
  move_mouse(static_cast<int>((-90 - frame().camera.yaw) / 0.12));
  tap(SDL_SCANCODE_3);
  key(SDL_SCANCODE_W, true);
  expect_running_through_the_cut();
}

TEST_F(Playground, UnpluggingOrLosingFocusReleasesEveryInput) {
  for (const bool unplug : {true, false}) {
    plug_in();
    axis(SDL_CONTROLLER_AXIS_RIGHTX, 1);
    axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1);
    key(SDL_SCANCODE_W, true);
    play(0.3);
    ASSERT_EQ(frame().motion.strafe, Strafe::on);
    SDL_Event lost{.type = SDL_WINDOWEVENT};
    lost.window.event = SDL_WINDOWEVENT_FOCUS_LOST;
    unplug ? static_cast<void>(SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1)) : send(lost);
    play(0.3);
    const float yaw = frame().camera.yaw;
    play(0.1);
    EXPECT_EQ(frame().motion.strafe, Strafe::off);
    EXPECT_EQ(glm::length(frame().velocity), 0);
    EXPECT_EQ(frame().camera.yaw, yaw);
  }
}

TEST_F(Playground, ARestingStickDoesNothingAndTheTriggerAimsTheBlaster) {
  plug_in();
  axis(SDL_CONTROLLER_AXIS_LEFTX, 0.24);
  axis(SDL_CONTROLLER_AXIS_RIGHTX, -0.24);
  play(0.5);
  EXPECT_EQ(frame().position, glm::dvec3(0));
  EXPECT_EQ(frame().camera.yaw, 0);

  press(SDL_CONTROLLER_BUTTON_Y);
  axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1);
  play(0.5);
  EXPECT_EQ(frame().motion.aiming, 1);
  EXPECT_GT(frame().camera.position.x, 0.4);
  press(SDL_CONTROLLER_BUTTON_LEFTSTICK);
  SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, 1);
  play(1);
  EXPECT_LT(frame().camera.position.x, -0.4);
  EXPECT_EQ(frame().input.time_scale, 0.2F);
}

TEST_F(Playground, APoleOutlinesTheCharacterUnlessTheCameraSnaps) {
  for (const bool snap : {false, true}) {
    // The poles stand along z = 3.
    app->session().input.teleport = Vec3{35.2F, 0, 1};
    key(SDL_SCANCODE_D, true);
    int outline = 0;
    for (int step = 0; step < 70 && outline == 0; ++step) {
      play(1.0 / 60);
      if (!frame().camera.hidden) continue;
      app->draw_settled();
      const std::vector<std::uint8_t> pixels = app->window().pixels();
      for (std::size_t i = 0; i < pixels.size(); i += 3)
        outline +=
            static_cast<int>(pixels[i] == 115 && pixels[i + 1] == 242 && pixels[i + 2] == 255);
    }
    EXPECT_EQ(outline > 0, !snap);
    tap(SDL_SCANCODE_V);
  }
}

TEST_F(Playground, ABugReportWithASettingsChangeRepeatsWithTheSameTrace) {
  mouse_button(SDL_BUTTON_MIDDLE, true);
  key(SDL_SCANCODE_A, true);
  play(1);
  test::write("feel.toml", "preset = 'shooter'\nmove.speed = 7.3");
  move_mouse(77);
  tap(SDL_SCANCODE_E);
  tap(SDL_SCANCODE_R);
  tap(SDL_SCANCODE_F);
  play(1.5);
  ASSERT_EQ(app->session().settings().move.speed, 7.3F);
  const double end = frame().time;
  tap(SDL_SCANCODE_F5);

  const auto report =
      std::find_if(std::filesystem::directory_iterator("."), {},
                   [](const auto& file) { return file.path().filename() != "feel.toml"; });
  const sim::Scenario saved = sim::load_scenario(report->path());
  EXPECT_EQ(saved.duration, end);
  const sim::Stage stage(saved);
  for (sim::Playback playback(saved, stage); !playback.finished();) {
    const sim::Frame& step = playback.advance();
    // The first frame of all holds two steps.
    if (step.time > 0.02) {
      ASSERT_EQ(sim::trace_line(step, saved), trace[step.time]);
    }
  }
}

TEST_F(Playground, ScrubsBackAndTakesOverFromThere) {
  key(SDL_SCANCODE_W, true);
  play(2);
  key(SDL_SCANCODE_W, false);
  tap(SDL_SCANCODE_P);
  const double end = frame().time;
  const auto lived = trace;
  click("timeline", 0.7F, 1.2F);
  const double then = frame().time;
  ASSERT_LT(then, end - 0.2);
  EXPECT_EQ(sim::trace_line(frame(), app->session().scenario()), lived.at(then));
  tap(SDL_SCANCODE_N);
  EXPECT_NEAR(frame().time, then + 1.0 / 60, 1e-9);
  tap(SDL_SCANCODE_RETURN);
  key(SDL_SCANCODE_D, true);
  play(0.5);
  EXPECT_GT(frame().position.x, 2);
  EXPECT_EQ(app->session().scenario().duration, frame().time);
}

TEST_F(Playground, ABrokenSettingsFileShowsItsErrorAndKeepsTheLastGoodValues) {
  test::write("feel.toml", "move.speed = 3");
  play(0.5);
  test::write("feel.toml", "move.speed = 9\nmove.sped = 1");
  play(0.5);
  EXPECT_THAT(app->panels().reload_error, HasSubstr("feel.toml:2"));
  EXPECT_TRUE(ImGui::FindWindowByName("reload error")->Active);
  EXPECT_EQ(app->session().settings().move.speed, 3);
  test::write("feel.toml", "move.speed = 4.5");
  play(0.5);
  EXPECT_FALSE(ImGui::FindWindowByName("reload error")->Active);
  EXPECT_EQ(app->session().settings().move.speed, 4.5);
}

TEST_F(Playground, TunesSavesSwapsAndResetsByMouse) {
  for (const SDL_Scancode panel : {SDL_SCANCODE_F2, SDL_SCANCODE_F3, SDL_SCANCODE_F4}) tap(panel);
  click("tuning", 0.85F, 9.3F);
  const float speed = app->session().simulation().controller().settings().move.speed;
  EXPECT_GT(speed, 9);
  click("tuning", 0.9F, 2.9F);
  Settings saved;
  EXPECT_EQ(load_settings("saved.toml", saved).message, "");
  EXPECT_EQ(saved.move.speed, speed);

  tap(SDL_SCANCODE_B);
  EXPECT_EQ(app->session().settings().move.speed, 5);
  tap(SDL_SCANCODE_B);
  EXPECT_EQ(app->session().settings().move.speed, speed);
  click("tuning", 0.9F, 1.2F);
  EXPECT_EQ(app->session().settings().move.speed, 5);
}

TEST_F(Playground, SaveAsksBeforeItReplacesValuesThatWereNeverLoaded) {
  const std::string old = "# mine\nmove.speed = 7.25\n";
  test::write("saved.toml", old);
  const float speed = tune_speed();
  click("tuning", 0.9F, 2.9F);
  ASSERT_TRUE(asks());
  answer(0.75F);
  EXPECT_FALSE(asks());
  EXPECT_EQ(test::read("saved.toml"), old);

  click("tuning", 0.9F, 2.9F);
  answer(0.25F);
  Settings saved;
  EXPECT_EQ(load_settings("saved.toml", saved).message, "");
  EXPECT_EQ(saved.move.speed, speed);
  EXPECT_THAT(test::read("saved.toml"), ::testing::StartsWith("# mine\n"));
}

TEST_F(Playground, ClosesAtOnceWithNothingToLose) {
  test::write("feel.toml", "move.speed = 3");
  play(0.5);
  tap(SDL_SCANCODE_B);
  close();
  EXPECT_FALSE(running);
  EXPECT_EQ(app->saving().farewell(), "");
}

TEST_F(Playground, ClosingAsksAboutUnsavedTuningEvenInTheOtherSet) {
  const float speed = tune_speed();
  tap(SDL_SCANCODE_B);
  close();
  ASSERT_TRUE(asks());
  answer(0.85F);
  ASSERT_TRUE(running);
  EXPECT_FALSE(asks());

  close();
  answer(0.15F);
  EXPECT_FALSE(running);
  Settings saved;
  EXPECT_EQ(load_settings("saved.toml", saved).message, "");
  EXPECT_EQ(saved.move.speed, speed);
}

TEST_F(Playground, QuittingWithoutSavingListsWhatWasTuned) {
  tune_speed();
  close();
  answer(0.5F);
  EXPECT_FALSE(running);
  EXPECT_THAT(app->saving().farewell(), HasSubstr("not saved:\nmove.speed = "));
  EXPECT_FALSE(std::filesystem::exists("saved.toml"));
}

TEST_F(Playground, TakingOverFromBeforeAChangeKeepsTheTuning) {
  const float speed = tune_speed();
  app->session().seek(0.05);
  ASSERT_EQ(app->session().settings().move.speed, 5);
  tap(SDL_SCANCODE_RETURN);
  EXPECT_EQ(app->session().simulation().controller().settings().move.speed, speed);
}

TEST_F(Playground, DrawsEvenlyBetweenSlowStepsAndInSlowMotion) {
  app->session().input.rate = 10;
  key(SDL_SCANCODE_D, true);
  for (const double speed : {5.0, 5 * slow_speed}) {
    play(1.5);
    for (int i = 0; i < 40; ++i) {
      const Moment before = app->session().moment();
      play(1.0 / 60);
      ASSERT_NEAR(app->session().moment().feet.x - before.feet.x, speed / 60, 1e-4);
      ASSERT_NEAR(app->session().moment().camera.position.x - before.camera.position.x, speed / 60,
                  1e-4);
    }
    tap(SDL_SCANCODE_M);
  }
}

TEST_F(Playground, TheForwardRunPlaysBackwardInABackpedal) {
  tap(SDL_SCANCODE_R);
  key(SDL_SCANCODE_S, true);
  play(0.5);
  const double before = app->session().moment().stride;
  play(0.2);
  EXPECT_LT(app->session().moment().stride, before);
}

}  // namespace
}  // namespace bearing::playground
