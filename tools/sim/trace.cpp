#include "sim/trace.hpp"

#include <nlohmann/json.hpp>

#include "files.hpp"
#include "sim/fields.hpp"

namespace bearing::sim {

std::string trace_line(const Frame& frame, const Scenario& scenario) {
  using Json = nlohmann::ordered_json;
  Json line;
  for (const Field& field : trace_fields()) {
    Json& slot = line[field.name];
    std::visit(
        [&]<class T>(const T& value) {
          if constexpr (!std::is_same_v<T, std::monostate>) slot = value;
        },
        field.read(frame, scenario));
    if (field.type == FieldType::id) slot = slot.get<TargetId>();  // With no ".0".
  }
  Json& events = line["events"] = Json::array();
  for (const Event& event : frame.motion.events)
    events.push_back({{"kind", name(event.kind)}, {"reason", name(event.reason)}});
  Json& ids = line["event_ids"] = Json::array();
  for (const Event& event : frame.motion.events) {
    const bool of_camera = event.kind == EventKind::cut || event.kind == EventKind::shot_failed;
    ids.push_back(of_camera ? Json(scenario.camera_name(event.id)) : Json(event.id));
  }
  return line.dump() + "\n";
}

std::string describe(Event event, const Frame& frame, const Scenario& scenario) {
  std::string words = std::string(name(event.kind)) + " (" + name(event.reason) + ")";
  if (event.kind == EventKind::cut)
    words += " to " + files::printable(scenario.camera_name(frame.motion.camera));
  if (event.kind == EventKind::shot_failed)
    words += " for " + files::printable(scenario.camera_name(event.id));
  if (event.kind == EventKind::lock_acquired || event.kind == EventKind::lock_switched)
    words += " on target " + std::to_string(frame.motion.target);
  return words;
}

}  // namespace bearing::sim
