// Built by grown.py, against a header that has grown as these structs have.
#include <cassert>

#include "call.hpp"

using namespace bearing;
using namespace bearing::c;

namespace {

struct LongerInput : Input {
  bool new_press = false;
  float new_weight = 1;
  float new_scale = 1;
  struct {
    float first = 3;
    bool second = false;
  } new_pair;
};

struct LongerCamera : FixedCamera {
  std::span<const Vec3> new_rail;
};

struct LongerMotion : Motion {
  bool new_flag = true;
  std::array<Vec3, 2> new_path{{{1, 2, 3}, {4, 5, 6}}};
};

constexpr int garbage = 0x41;

void an_old_program_gets_the_defaults() {
  brg_input input;
  std::memset(&input, garbage, sizeof input);
  std::memset(&input, 0, offsetof(brg_input, spare));
  input.size = 44;
  input.dodge = true;
  assert(Call(nullptr).sized(&input, "input"));
  const auto read = as<LongerInput>(whole(&input));
  assert(read.dodge && read.strafe_allowed && !read.new_press);
  assert(read.new_weight == 1 && read.new_scale == 1 && read.new_pair.first == 3);
}

void zero_is_the_default_unless_a_flag_says_so() {
  brg_input input = BRG_INIT(brg_input);
  assert(as<LongerInput>(whole(&input)).new_scale == 1);
  input.has_new_scale = input.new_press = input.new_pair.second = true;
  input.new_weight = 2;
  const auto read = as<LongerInput>(whole(&input));
  assert(read.new_scale == 0 && read.new_weight == 2 && read.new_press);
  assert(read.new_pair.first == 3 && read.new_pair.second);
}

void a_start_and_a_count_are_a_span() {
  const std::array<Vec3, 4> points{};
  brg_fixed_camera camera = BRG_INIT(brg_fixed_camera);
  camera.new_rail_start = 1;
  camera.new_rail_count = 2;
  LongerCamera read;
  copy_in(camera, read, points);
  assert(read.track.empty() && read.new_rail.data() == &points[1] && read.new_rail.size() == 2);
  assert(runs_of(camera).back().count == 2);
}

void a_result_is_written_as_far_as_its_size() {
  LongerMotion made;
  made.gait.hip_yaw = 9;
  made.events.add(EventKind::cut, Reason::volume);
  brg_motion motion;
  std::memset(&motion, garbage, sizeof motion);
  motion.size = 124;
  Call(nullptr).deliver(made, &motion);
  assert(motion.size == 124 && motion.hip_yaw == 9);
  const auto* bytes = reinterpret_cast<const char*>(&motion);
  assert(std::all_of(bytes + 124, bytes + sizeof motion, [](char c) { return c == garbage; }));

  motion.size = sizeof motion;
  Call(nullptr).deliver(made, &motion);
  assert(motion.new_flag && motion.new_lean == 9 && motion.new_path[1].z == 6);
  assert(motion.new_ids[0] == BRG_REASON_VOLUME && motion.new_ids[1] == 0);
}

}  // namespace

int main() {
  an_old_program_gets_the_defaults();
  zero_is_the_default_unless_a_flag_says_so();
  a_start_and_a_count_are_a_span();
  a_result_is_written_as_far_as_its_size();
}
