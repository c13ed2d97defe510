#include "sim/fields.hpp"

namespace bearing::sim {
namespace {

std::array<double, 3> parts(const glm::dvec3& v) { return {v.x, v.y, v.z}; }

#define FIELD(name, type, value)                                                           \
  (Field{name, FieldType::type,                                                            \
         [](const Frame& frame, [[maybe_unused]] const Scenario& scenario) -> FieldValue { \
           return value;                                                                   \
         }})

constexpr std::array fields{
    FIELD("t", number, frame.time),
    FIELD("position", vector, parts(frame.position)),
    FIELD("velocity", vector, parts(frame.velocity)),
    FIELD("speed", number, ground_length(frame.velocity)),
    FIELD("facing", yaw, double{frame.motion.facing}),
    FIELD("control_yaw", yaw, double{frame.motion.control_yaw}),
    FIELD("view_yaw", yaw, double{frame.camera.yaw}),
    FIELD("view_pitch", number, double{frame.camera.pitch}),
    FIELD("camera", camera, scenario.camera_name(frame.motion.camera)),
    FIELD("camera_position", vector, parts(wide(frame.camera.position))),
    FIELD("controls", controls, std::string(name(frame.motion.controls))),
    FIELD("strafe", strafe, std::string(name(frame.motion.strafe))),
    FIELD("target", id, static_cast<double>(frame.motion.target)),
    FIELD("target_distance", number,
          frame.target ? ground_length(wide(*frame.target) - frame.position) : FieldValue{}),
    FIELD("target_in_frame", flag, frame.target ? frame.target_in_frame : FieldValue{}),
    FIELD("backpedal", flag, frame.motion.gait.backpedal),
    FIELD("dodging", flag, frame.motion.dodging),
    FIELD("hip_yaw", number, double{frame.motion.gait.hip_yaw}),
    FIELD("spine_yaw", number, double{frame.motion.gait.spine_yaw}),
    FIELD("fov", number, double{frame.camera.fov}),
    FIELD("fade", number, double{frame.camera.fade}),
    FIELD("grounded", flag, frame.grounded),
    FIELD("aim_point", vector, frame.aim ? parts(wide(frame.aim->point)) : FieldValue{}),
    FIELD("aiming", number, double{frame.motion.aiming}),
    FIELD("blending", flag, frame.motion.blending),
    FIELD("hidden", flag, frame.camera.hidden),
    FIELD("lunging", flag, frame.motion.lunging),
    FIELD("soft_target", id, static_cast<double>(frame.motion.soft_target)),
    FIELD("assist_target", id, static_cast<double>(frame.motion.assist_target)),
    FIELD("speed_right", number, double{frame.motion.local_velocity.x}),
    FIELD("speed_ahead", number, double{frame.motion.local_velocity.y}),
    FIELD("turn_rate", number, double{frame.motion.turn_rate}),
    FIELD("lean_right", number, double{frame.motion.lean.x}),
    FIELD("lean_ahead", number, double{frame.motion.lean.y}),
    FIELD("mode", mode, std::string(name(frame.motion.mode))),
    FIELD("crouching", flag, frame.motion.crouching),
    FIELD("landing_speed", number, frame.landing_speed),
    FIELD("drawn_climb", number, frame.drawn_climb),
    FIELD("camera_climb", number, frame.camera_climb),
    FIELD("zone", number, static_cast<double>(frame.motion.zone)),
    FIELD("framed", number, static_cast<double>(frame.framed_in_picture)),
    FIELD("first_person", flag, frame.camera.first_person),
};

#undef FIELD

}  // namespace

std::span<const Field> trace_fields() { return fields; }

}  // namespace bearing::sim
