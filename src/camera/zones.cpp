#include "camera/zones.hpp"

#include <bit>
#include <cstddef>

#include "camera/director.hpp"
#include "camera/volumes.hpp"
#include "state/camera_table.hpp"
#include "state/lists.hpp"

namespace bearing::detail {
namespace {

// A drift takes this many blends, so that it is never faster than one. Half a turn in less than the
// least time would be a whip.
constexpr double drift_blends = 1.5;
constexpr double least_drift_time = 2;
// Of the arm. A character at or outside the bounds leaves the camera this much room.
constexpr double least_room = 0.1;

constexpr std::uint32_t bit_for(std::size_t row) { return 1U << row % 32; }

// Some values stand for a choice, and there is nothing between them and a number.
bool is_amount(const SettingInfo& setting, double value) {
  const bool zero_is_off = setting.offset == offsetof(Settings, camera.trail_limit) ||
                           setting.offset == offsetof(Settings, camera.rest_lag);
  return setting.type == SettingType::number && !(value == 0 && zero_is_off) &&
         !(value < 0 && setting.same_as != nullptr);
}

std::optional<Zone> choose_zone(List<Zone> zones, ZoneId active, Vec3 feet, double border) {
  std::optional<Zone> best;
  for (std::size_t index = 0; index < zones.count; ++index) {
    const Zone zone = item(zones, index);
    if (holds(zone.volume, feet, zone.id == active ? border : 0) && outranks(zone, best, active))
      best = zone;
  }
  return best;
}

Error lay_over(const Zone& zone, Settings& settings) {
  const std::span<const SettingInfo> rows = camera_table();
  for (const SettingChange& change : zone.settings) {
    const std::string_view key = change.key != nullptr ? change.key : "";
    const auto row = std::find_if(rows.begin(), rows.end(),
                                  [&](const SettingInfo& each) { return key == each.key; });
    if (row == rows.end())
      return {"zone.settings", "must hold only keys of the camera, such as camera.distance"};
    if (const Error error = set(settings, *row, change.value)) return error;
  }
  const Volume& bounds = zone.bounds;
  return Check()
      .that(settings.camera.min_pitch <= settings.camera.max_pitch, "camera.min_pitch",
            "must be at most camera.max_pitch, in a zone too")
      .that(zone.id != 0, "zone.id", "must not be 0")
      .size(zone.blend, "zone.blend")
      .finite(zone.yaw.value_or(0), "zone.yaw")
      .that(std::abs(zone.pitch.value_or(0)) <= 90, "zone.pitch", "must be -90 to 90")
      .that(usable(bounds.center) && usable(bounds.yaw) && is_size(bounds.size.x) &&
                is_size(bounds.size.y) && is_size(bounds.size.z),
            "zone.bounds", "must be finite, with a size of 0 or more")
      .error();
}

void ease_settings(const Settings& given, const Settings& goal, double share, ZoneState& state) {
  const Settings before = zoned(given, state);
  state.changed = {};
  state.values = {};
  std::size_t row = 0;
  for (const SettingInfo& setting : camera_table()) {
    const double from = get(before, setting);
    double value = get(goal, setting);
    if (share < 1 && is_amount(setting, from) && is_amount(setting, value))
      value = narrow(mix(from, value, share));
    if (value != get(given, setting)) {
      state.changed[row / 32] |= bit_for(row);
      state.values[row] = setting.type == SettingType::number
                              ? std::bit_cast<std::uint32_t>(narrow(value))
                              : static_cast<std::uint32_t>(value);
    }
    ++row;
  }
}

// The length of an arm from `root` that lies within the bounds.
double length_within(const Volume& bounds, const Frame& frame, Point root, Point arm) {
  if (bounds.size == Vec3{}) return length(arm);
  const Point from = in_axes_of(bounds, frame.unrounded_out(root) - widen(bounds.center));
  const Point way = in_axes_of(bounds, frame.unrounded_out(arm));
  const Point half = widen(bounds.size) * 0.5;
  double share = 1;
  for (const auto axis : {&Point::x, &Point::y, &Point::z}) {
    const double room = std::max(half.*axis - (way.*axis > 0 ? from.*axis : -(from.*axis)),
                                 least_room * length(arm));
    if (std::abs(way.*axis) * share > room) share = room / std::abs(way.*axis);
  }
  return length(arm) * share;
}

// Between two zones the change takes the longer blend, and it never hurries one that is under way.
void enter(const Settings& settings, State& state, const Zone& zone, Vec3 feet) {
  const Frame frame(state.frame);
  ZoneState& now = state.zone;
  const Settings before = zoned(settings, now);
  const Point pivot = framing_of(before, state, frame.in(feet)).pivot();
  const Shot shot = unbounded_shot(before, state, frame.in(feet));
  now.slack = narrow(length(bounded(shot, now, frame, pivot).eye.position - pivot) -
                     length_within(zone.bounds, frame, pivot, shot.eye.position - pivot));
  now.left = now.duration = std::max({now.left, now.blend, zone.blend});
  if (state.teleported) state.follow.arm.started = false;
  now.id = zone.id;
}

}  // namespace

Settings zoned(Settings settings, const ZoneState& state) {
  if (state.changed == ZoneState{}.changed) return settings;
  std::size_t row = 0;
  for (const SettingInfo& setting : camera_table()) {
    const std::uint32_t word = state.values[row];
    if ((state.changed[row / 32] & bit_for(row)) != 0) {
      set(settings, setting,
          setting.type == SettingType::number ? double{std::bit_cast<float>(word)} : word);
    }
    ++row;
  }
  settings.camera.max_pitch = std::max(settings.camera.max_pitch, settings.camera.min_pitch);
  return settings;
}

ZoneResult follow_zones(const Settings& settings, State& state, const Scene& scene, double time) {
  ZoneState& now = state.zone;
  const auto chosen = choose_zone(either(scene.zone_list, scene.zones), now.id, scene.position,
                                  settings.cuts.border);
  if (!chosen && now.id == 0 && now.left == 0) return {};
  const Zone zone = chosen.value_or(Zone{.blend = 0});
  Settings goal = settings;
  if (const Error error = chosen ? lay_over(zone, goal) : Error{}) return {error};

  if (zone.id != now.id) enter(settings, state, zone, scene.position);
  now.blend = zone.blend;
  now.bounds = zone.bounds;
  const bool arrives = !state.follow.arm.started || due(time, now.left);
  const double distance_before = zoned(settings, now).camera.distance;
  ease_settings(settings, goal, arrives ? 1 : time / now.left, now);
  // The player's zoom keeps its share of the distance, so first person stays so.
  float& zoom = state.follow.arm.zoom;
  if (zoom != 0 && distance_before > 0)
    zoom =
        narrow(std::clamp<double>(zoned(settings, now).camera.distance * (zoom / distance_before),
                                  -largest_input, largest_input));
  now.left = narrow(now.left - time);
  if (arrives) now.left = now.duration = now.slack = 0;
  return {{}, {zone.yaw, zone.pitch, std::max(drift_blends * zone.blend, least_drift_time)}};
}

Shot bounded(Shot shot, const ZoneState& state, const Frame& frame, Point pivot) {
  if (state.bounds.size == Vec3{} && state.slack == 0) return shot;
  const Point arm = shot.eye.position - pivot;
  const double slack = state.slack * smoothed(share_between(state.left, 0, state.duration));
  const double most = length_within(state.bounds, frame, pivot, arm) + slack;
  shot.eye.position = pivot + at_most(arm, std::max(most, least_room * length(arm)));
  return shot;
}

}  // namespace bearing::detail
