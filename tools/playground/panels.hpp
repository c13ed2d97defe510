// Everything that is drawn over the world.
#pragma once

#include <imgui.h>

#include "playground/devices.hpp"
#include "playground/renderer.hpp"

namespace bearing::playground {

class Saving;

struct Shown {
  bool hud = true;
  bool help = true;
  bool tuning = false;
  bool insight = false;
  bool overlays = false;
  bool timeline = true;
};

struct Notice {
  std::string text;
  bool bad = false;
  double seconds_left = 8;
};

/// What the panels keep from frame to frame.
struct Panels {
  Shown shown;
  Notice notice{"", false, 0};
  std::string reload_error;
  std::array<char, 1024> save_path{};
  std::array<char, 64> filter{};
  bool has_places = false;
};

/// The part of the screen's width that the side panels leave.
struct Strip {
  float left;
  float right;
};

/// The lock's marker, and a fainter one on the soft target or else on what a press would pick.
void draw_markers(const Session& session, const Picture& picture);
/// While aiming. A second mark shows where something nearer would stop the shot.
void draw_crosshair(const Session& session, const Picture& picture);
void draw_overlays(const Session& session, const Picture& picture);

// Each of these two returns the width that it takes.
float draw_tuning(Panels& panels, Session& session, Saving& saving);
float draw_insight(const Session& session, const Map& map);

void draw_hud(const Panels& panels, const Session& session, Strip strip);
/// Returns the height of its top edge.
float draw_help(const Panels& panels, const Devices& devices, Strip strip);
void draw_timeline(Session& session, Strip strip, float bottom);
void draw_progress(const char* doing, float done);

}  // namespace bearing::playground
