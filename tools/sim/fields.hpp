// The fields of a trace, which expectations name too.
#pragma once

#include "sim/simulation.hpp"

namespace bearing::sim {

enum class FieldType { number, id, yaw, vector, flag, camera, controls, strafe, mode };

struct Field {
  const char* name;
  FieldType type;
  FieldValue (*read)(const Frame& frame, const Scenario& scenario);
};

std::span<const Field> trace_fields();

}  // namespace bearing::sim
