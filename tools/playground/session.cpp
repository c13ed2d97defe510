#include "playground/session.hpp"

#include <algorithm>
#include <utility>

#include "playground/figure.hpp"

namespace bearing::playground {
namespace {

constexpr float hit_shake = 0.4F;
// The figure takes about this long to crouch, or to lie down in the water.
constexpr float posture_time = 0.1F;

// Jump and crouch take a swimmer or a flyer up and down.
float rise_of(Mode mode, unsigned held) {
  if (mode == Mode::walk) return 0;
  return ((held & sim::jump_held) != 0 ? 1.0F : 0.0F) - ((held & sim::crouch) != 0 ? 1.0F : 0.0F);
}

}  // namespace

Session::Session(sim::Scenario scenario, std::unique_ptr<sim::Stage> stage)
    : stage_(std::move(stage)),
      brawl_(scenario),
      first_settings_(scenario.settings),
      other_settings_(scenario.settings) {
  before_ = recorder_.emplace(std::move(scenario), *stage_).simulation().frame();
  forget();
  owed_ = 1 / rate();
}

void Session::forget() {
  history_ = {};
  brawl_ = Brawl(scenario());
}

bool Session::at_end() const { return !recorder_->live() && recorder_->playback().finished(); }

void Session::step(float share_of_mouse) {
  if (at_end()) return;
  sim::LiveInput now = input;
  now.held |= tapped;
  now.inputs.emplace_back("time_scale", time_scale);
  now.inputs.emplace_back("rise", rise_of(frame().motion.mode, now.held));
  now.inputs.emplace_back("zoom", std::exchange(zoom, 0.0F));
  now.mouse = {input.mouse.x * share_of_mouse, input.mouse.y * share_of_mouse};
  input = {input.move,
           input.look,
           {input.mouse.x - now.mouse.x, input.mouse.y - now.mouse.y},
           0,
           input.held};
  tapped = 0;
  const float body_time = frame().input.time_scale / static_cast<float>(rate());
  if (recorder_->live()) {
    // As an input, the shake is in the recording.
    if (frame().shot_target != 0) now.inputs.emplace_back("shake", hit_shake);
    brawl_.play(simulation(), body_time, attack, now);
  } else {
    input.settings = now.settings;
    brawl_.follow(simulation(), body_time);
  }
  attack = false;

  before_ = frame();
  recorder_->advance(now);
  history_.see(simulation(), scenario());
  stride_before_ = stride_;
  const double pace = frame().motion.gait.playback_rate * settings().move.speed;
  stride_ += pace * (frame().world_time - before_.world_time) / cycle_length(std::abs(pace));
  const float eased = 1 - std::exp(-body_time / posture_time);
  const bool strokes = frame().motion.mode == Mode::swim && pace != 0;
  crouch_ = glm::mix(crouch_, frame().motion.crouching ? 1.0F : 0.0F, eased);
  prone_ = glm::mix(prone_, strokes ? 1.0F : 0.0F, eased);
}

void Session::update(double seconds) {
  if (paused || at_end()) {
    input.mouse = {};
    zoom = 0;
    owed_ = std::nextafter(1 / rate(), 0);
    return;
  }
  const double length = 1 / rate();
  owed_ = std::min(owed_, length) + std::min(seconds, 0.25) * speed;
  for (auto steps = static_cast<int>(owed_ / length); steps > 0; --steps) {
    step(1.0F / static_cast<float>(steps));
    owed_ -= length;
  }
}

void Session::single_step() {
  paused = true;
  step(1);
}

void Session::seek(double time) {
  // The last stretch is stepped here, to fill the graphs and the log.
  input.rate.reset();
  if (time < frame().time || time > frame().time + History::seconds_kept) {
    recorder_->seek(time - History::seconds_kept);
    forget();
    before_ = frame();
    stride_ = stride_before_ = 0;
  } else {
    recorder_->seek(frame().time);
  }
  while (recorder_->has_step_by(time)) step(1);
  paused = true;
  owed_ = 1 / rate();
}

void Session::take_over() {
  recorder_->take_over();
  // Going back to try a move again drops the play that came after, but not the tuning.
  if (played_ && tuned_) input.settings = tuned_;
  played_ = true;
  paused = false;
}

const Settings& Session::settings() const {
  return input.settings ? *input.settings : simulation().controller().settings();
}

void Session::set_settings(const Settings& settings) {
  if (played_) {
    tuned_ = settings;
    // A recording keeps its past, so the change waits for the next live step.
    input.settings = settings;
    return;
  }
  sim::Scenario changed = scenario();
  sim::override_settings(changed, files::differences(this->settings(), settings));
  tuned_ = changed.settings;
  const double time = frame().time;
  const bool was_paused = paused;
  before_ = recorder_.emplace(std::move(changed), *stage_).simulation().frame();
  forget();
  seek(time);
  paused = was_paused;
}

void Session::swap_settings() {
  const Settings present = played_ ? tuned_.value_or(settings()) : settings();
  set_settings(other_settings_);
  other_settings_ = present;
  swapped_ = !swapped_;
}

std::array<Session::Set, 2> Session::tuned_sets() const {
  return {{{settings_letter(), tuned_.value_or(first_settings_)},
           {swapped_ ? 'A' : 'B', other_settings_}}};
}

Moment Session::moment() const {
  const sim::Frame& after = frame();
  const double share = after.teleported ? 1 : std::clamp(owed_ * rate(), 0.0, 1.0);
  const auto fraction = static_cast<float>(share);
  const double early = (after.world_time - before_.world_time) * (1 - share);
  Gait gait = after.motion.gait;
  gait.hip_yaw = glm::mix(before_.motion.gait.hip_yaw, gait.hip_yaw, fraction);
  gait.spine_yaw = -gait.hip_yaw;
  gait.playback_rate =
      glm::mix(std::abs(before_.motion.gait.playback_rate), std::abs(gait.playback_rate), fraction);
  const float rolled = after.motion.dodging ? after.motion.dodge_progress : 1;
  const bool rolls = before_.motion.dodging || after.motion.dodging;
  const Vec2 mouse = recorder_->live() ? input.mouse : Vec2{};
  return {glm::mix(before_.time, after.time, share),
          glm::mix(before_.drawn, after.drawn, share),
          simulation().controller().draw_camera(before_.camera, after.camera, fraction, mouse,
                                                simulation().scene().world),
          blend_yaw(before_.motion.facing, after.motion.facing, fraction),
          gait,
          glm::mix(stride_before_, stride_, share),
          rolls ? glm::mix(std::min(before_.motion.dodge_progress, rolled), rolled, fraction) : 0,
          early,
          after.world_time - early,
          crouch_,
          prone_};
}

}  // namespace bearing::playground
