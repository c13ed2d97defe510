#include "playground/history.hpp"

#include <algorithm>

#include "sim/trace.hpp"

namespace bearing::playground {

void History::see(const sim::Simulation& simulation, const sim::Scenario& scenario) {
  const sim::Frame& frame = simulation.frame();
  if (points.empty() || frame.time - points.back().time > 1.0 / 61) {
    points.push_back({frame.time,
                      {frame.motion.control_yaw, frame.camera.yaw, frame.motion.facing},
                      static_cast<float>(sim::ground_length(frame.velocity)),
                      frame.position});
  }
  while (points.front().time < frame.time - seconds_kept) points.pop_front();

  for (const Event& event : frame.motion.events)
    log.push_back({frame.time, sim::describe(event, frame, scenario)});
  const std::size_t known = judge.findings().faults.size();
  judge.see(simulation);
  for (const check::Fault& fault : std::span(judge.findings().faults).subspan(known))
    log.push_back({frame.time, check::info(fault.kind).label, true});
  while (log.size() > 100) log.pop_front();

  if (!simulation.press_candidates().empty()) {
    last_pick.assign(simulation.press_candidates().begin(), simulation.press_candidates().end());
    last_pick_time = frame.time;
    std::sort(last_pick.begin(), last_pick.end(), [](const Candidate& a, const Candidate& b) {
      return std::pair(a.verdict != Verdict::picked, a.angle) <
             std::pair(b.verdict != Verdict::picked, b.angle);
    });
  }
  if (frame.shot_at) {
    last_shot = {frame.time, frame.position + sim::to_hand, sim::wide(*frame.shot_at),
                 frame.forward_item};
  }
}

}  // namespace bearing::playground
