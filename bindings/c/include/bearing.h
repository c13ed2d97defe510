/* Bearing for C99. docs/packages.md shows its use, and the C++ headers say more of each field.
 *
 * The caller owns all memory, and nothing is kept after a call. A struct that begins with `size`
 * needs it set to its sizeof, results too: `brg_input input = BRG_INIT(brg_input);`. Zero is the
 * default for every other member. A call that fails returns why, fills `error` unless it is null,
 * and changes nothing. Lengths are metres, times seconds and angles degrees. Y is up, and a yaw of
 * 0 looks along -Z and 90 along +X.
 *
 * Structs grow at their ends, after any `spare` bytes, and no more of one than its size is read or
 * written. A member has the name that it has in C++, unless its comment gives another. */
#ifndef BEARING_H
#define BEARING_H

#include <stdbool.h>
#include <stdint.h>

#include "bearing_settings.h"

#if defined(BEARING_SHARED) && defined(_WIN32) && defined(BEARING_BUILDING)
#define BRG_API __declspec(dllexport)
#elif defined(BEARING_SHARED) && !defined(_WIN32)
#define BRG_API __attribute__((visibility("default")))
#else
#define BRG_API
#endif

#define BRG_INIT(type) \
  { .size = sizeof(type) }

#ifdef __cplusplus
extern "C" {
#endif

typedef int32_t brg_status;
enum {
  BRG_STATUS_OK,
  BRG_STATUS_NULL_POINTER,
  BRG_STATUS_WRONG_SIZE,
  BRG_STATUS_NOT_INITIALISED,
  BRG_STATUS_BAD_VALUE,
  BRG_STATUS_UNKNOWN_NAME,
  BRG_STATUS_QUERY_FAILED,
  BRG_STATUS_BAD_FILE
};

/* What decides the control yaw. */
typedef int32_t brg_controls;
enum {
  BRG_CONTROLS_CAMERA,
  BRG_CONTROLS_KEPT,
  BRG_CONTROLS_TURNING,
  BRG_CONTROLS_UNTOUCHED,
  BRG_CONTROLS_TARGET
};

typedef int32_t brg_strafe;
enum { BRG_STRAFE_OFF, BRG_STRAFE_SWING, BRG_STRAFE_ON };

/* A camera's own rule for the cut to it. */
typedef int32_t brg_cut_rule;
enum {
  BRG_CUT_RULE_PRESET,
  BRG_CUT_RULE_KEEP,
  BRG_CUT_RULE_EASE,
  BRG_CUT_RULE_SWITCH,
  BRG_CUT_RULE_LEAVE
};

/* Which ends of the blend to a camera are gentle. */
typedef int32_t brg_ease;
enum { BRG_EASE_PRESET, BRG_EASE_IN_OUT, BRG_EASE_IN, BRG_EASE_OUT, BRG_EASE_LINEAR };

typedef int32_t brg_verdict;
enum {
  BRG_VERDICT_PICKED,
  BRG_VERDICT_INVALID,
  BRG_VERDICT_TOO_FAR,
  BRG_VERDICT_TOO_WIDE,
  BRG_VERDICT_HIDDEN,
  BRG_VERDICT_LESS_CENTRAL,
  BRG_VERDICT_FARTHER,
  BRG_VERDICT_HIGHER_ID,
  BRG_VERDICT_BEHIND,
  BRG_VERDICT_OFF_SCREEN,
  BRG_VERDICT_OUTSCORED
};

/* How the body gets about. In the last, the game moves and turns it. */
typedef int32_t brg_mode;
enum { BRG_MODE_WALK, BRG_MODE_SWIM, BRG_MODE_FLY, BRG_MODE_GAME };

typedef int32_t brg_axes;
enum { BRG_AXES_GODOT, BRG_AXES_UNITY, BRG_AXES_UNREAL, BRG_AXES_Z_UP };

typedef int32_t brg_setting_type;
enum {
  BRG_SETTING_TYPE_NUMBER,
  BRG_SETTING_TYPE_FLAG,
  BRG_SETTING_TYPE_CHOICE,
  BRG_SETTING_TYPE_LAYERS
};

typedef uint8_t brg_event_kind;
enum {
  BRG_EVENT_KIND_LOCK_ACQUIRED,
  BRG_EVENT_KIND_LOCK_SWITCHED,
  BRG_EVENT_KIND_LOCK_RELEASED,
  BRG_EVENT_KIND_LOCK_FAILED,
  BRG_EVENT_KIND_SWING_STARTED,
  BRG_EVENT_KIND_SWING_ENDED,
  BRG_EVENT_KIND_CUT,
  BRG_EVENT_KIND_CONTROLS_KEPT,
  BRG_EVENT_KIND_CONTROLS_LET_GO,
  BRG_EVENT_KIND_STEP_CLAMPED,
  BRG_EVENT_KIND_JUMPED,
  BRG_EVENT_KIND_LANDED,
  BRG_EVENT_KIND_CRUSHED,
  BRG_EVENT_KIND_SHOT_FAILED
};

typedef uint8_t brg_reason;
enum {
  BRG_REASON_PRESS,
  BRG_REASON_AUTO_NEXT,
  BRG_REASON_GAME,
  BRG_REASON_FLICK,
  BRG_REASON_BUTTON,
  BRG_REASON_RANGE,
  BRG_REASON_SIGHT,
  BRG_REASON_GONE,
  BRG_REASON_NO_TARGET,
  BRG_REASON_ALIGNED,
  BRG_REASON_LOOK,
  BRG_REASON_TIME_LIMIT,
  BRG_REASON_RELEASED,
  BRG_REASON_VOLUME,
  BRG_REASON_CUT,
  BRG_REASON_LOCK_ENDED,
  BRG_REASON_STOPPED,
  BRG_REASON_TURNED,
  BRG_REASON_LONG_STEP,
  BRG_REASON_AIR,
  BRG_REASON_CONTACT
};

typedef struct brg_vec2 {
  float x, y;
} brg_vec2;
typedef struct brg_vec3 {
  float x, y, z;
} brg_vec3;
typedef struct brg_quat {
  float x, y, z, w;
} brg_quat;

typedef struct brg_event {
  brg_event_kind kind;
  brg_reason reason;
} brg_event;

typedef struct brg_events {
  uint32_t count;
  brg_event items[24];
} brg_events;

typedef struct brg_error {
  char message[512]; /* UTF-8. */
} brg_error;

/* These two hold plain bytes, and may be copied as far as their size. A copy of a controller is a
 * save for rollback. Either may also be memory of the size that the library gives for it. */
typedef struct brg_settings {
  uint32_t size;
  uint32_t opaque[255];
} brg_settings;

typedef struct brg_controller {
  uint32_t size;
  uint64_t opaque[383];
} brg_controller;

typedef struct brg_setting_info {
  uint32_t size;
  brg_setting_type type;
  float min; /* Of a number. */
  float max;
  const char* key;
  const char* unit;
  const char* rule; /* Such as "must be 0 to 1". */
  const char* help;
  const char* const* choices; /* In the order of their values, from 0 to max. */
} brg_setting_info;

/* A point that can be locked on to. */
typedef struct brg_target {
  uint32_t id;       /* Stable, unique and not 0. */
  brg_vec3 position; /* At the end of the step. */
  brg_vec3 velocity; /* Optional. It makes the choice of a moving target exact at any frame rate. */
  float radius;      /* Ranges, the least distance and the framing go by its edge. */
  float weight;      /* Its score in a pick is divided by this. Zero is 1. */
  float reach;       /* Its own range for a pick. Zero takes the settings'. */
  uint32_t group;    /* The points of one enemy share one. Zero is none. */
  float frame_radius; /* How large it is in the picture. Zero takes the radius. */
} brg_target;

/* Does anything on these layers stand between the character and a target? */
typedef struct brg_ray {
  brg_vec3 from;
  brg_vec3 to;
  uint32_t layers;
  uint32_t target; /* Leave out this target's own body, and the character's. */
} brg_ray;

/* How far can the camera's sphere go? Leave out the character's own body. */
typedef struct brg_sweep {
  brg_vec3 from;
  brg_vec3 to;
  float radius;
  uint32_t layers;
} brg_sweep;

/* Where a camera stands and looks. */
typedef struct brg_camera_pose {
  uint32_t size;
  brg_vec3 position;
  brg_vec3 forward;
  brg_vec3 up; /* The top of the screen. Zero is +Y. */
  float yaw;
  float pitch;
  float fov;  /* Vertical. */
  float fade; /* How far to fade the character out, from 0 to 1. */
  bool cut;   /* This pose does not continue the one before. */
  uint8_t spare[3];
  bool hidden; /* Something is passing in front of the character. Draw an outline. */
  uint8_t spare_2[3];
  uint32_t inside_target; /* The id of a target whose radius the camera is within, or 0. */
  bool first_person;      /* The camera is in the head. Do not draw the character at all. */
  uint8_t spare_3[3];
} brg_camera_pose;

/* A camera that the level places. */
typedef struct brg_fixed_camera {
  uint32_t size;
  uint32_t id; /* Stable, unique and not 0. */
  brg_vec3 position;
  brg_vec3 look_at;
  brg_vec3 up;            /* The top of the screen. Zero is +Y. */
  float fov;              /* Zero takes the settings'. */
  brg_vec3 volume_center; /* C++: volume.center */
  brg_vec3 volume_size;   /* C++: volume.size */
  float volume_yaw;       /* C++: volume.yaw */
  int32_t priority;
  brg_cut_rule controls;
  float turns_round_over; /* Replaces the settings' times for a turn, if it has its own time. */
  uint32_t track_start;   /* In the scene's track points. */
  uint32_t track_count;
  bool pans; /* Follow the character instead of looking at a point. */
  bool has_own_time;
  bool forward_follows_track;
  uint8_t spare[1];
  float blend;     /* With has_blend, the seconds for the change to this camera. */
  float blend_out; /* With has_blend_out, for the change from it to the follow camera. */
  brg_ease ease;
  uint32_t rail_start; /* In the scene's track points. It rides them beside the character. */
  uint32_t rail_count;
  float dead_zone; /* Degrees off centre that the character gets before a pan starts. */
  float lag;       /* Half-life of a pan. */
  bool has_blend;
  bool has_blend_out;
  uint8_t spare_2[2];
  uint32_t subjects[8]; /* With any, it finds its own place to show them and the character. */
} brg_fixed_camera;

/* A value as brg_settings_set() takes it. */
typedef struct brg_setting_change {
  const char* key;
  double value;
} brg_setting_change;

/* A place where the follow camera is different. Of those that hold the feet, one applies. */
typedef struct brg_zone {
  uint32_t size;
  uint32_t id;                        /* Stable, unique and not 0. */
  const brg_setting_change* settings; /* Any keys of the camera. */
  uint32_t setting_count;
  brg_vec3 volume_center; /* C++: volume.center */
  brg_vec3 volume_size;   /* C++: volume.size */
  float volume_yaw;       /* C++: volume.yaw */
  brg_vec3 bounds_center; /* C++: bounds.center */
  brg_vec3 bounds_size;   /* The camera stays inside, unless it is zero. C++: bounds.size */
  float bounds_yaw;       /* C++: bounds.yaw */
  int32_t priority;
  float blend; /* Seconds to ease in, and to ease out. Without it, 1. */
  float yaw;   /* The view drifts to it while the player is not looking, as to the pitch. */
  float pitch;
  bool has_blend;
  bool has_yaw;
  bool has_pitch;
  uint8_t spare[1];
} brg_zone;

/* The motion of what the character stands on. */
typedef struct brg_floor {
  brg_vec3 velocity; /* At the feet. */
  float spin;        /* Degrees of yaw a second. */
} brg_floor;

/* A capsule, by its centre, for the mover. Leave out the character's own body. */
typedef struct brg_capsule_query {
  brg_vec3 from;
  brg_vec3 to; /* The same as `from` for an overlap. */
  brg_vec3 up; /* Its axis, of unit length. */
  float radius;
  float height; /* From end to end. At twice the radius it is a sphere. */
  uint32_t layers;
} brg_capsule_query;

/* The first thing that a sweep meets, or the one that an overlap is deepest in. */
typedef struct brg_hit {
  float fraction;    /* Of a sweep's way. */
  float depth;       /* Of an overlap: how far along the normal frees the capsule. */
  brg_vec3 normal;   /* From the point of contact to the capsule's axis, even on an edge. */
  brg_vec3 velocity; /* Optional, as are the next three. Of that point. C++: motion.velocity */
  float spin;        /* Degrees of yaw a second. C++: motion.spin */
  float mass;        /* In kilograms, if it can be pushed. */
  uint32_t object;   /* The game's own number for it. */
  bool found;
  uint8_t spare[3];
} brg_hit;

/* The game's world in one call. Each query answers with the fraction of the way to the first hit,
 * or 1 for none. A null one is open air, and a NaN fails the call. */
typedef struct brg_scene {
  uint32_t size;
  brg_vec3 position; /* The character's feet. */
  uint32_t target_count;
  uint32_t camera_count;
  uint32_t track_point_count;
  uint32_t cut_to; /* A camera's id, or 0 for the follow camera. */
  bool has_cut_to; /* Otherwise the volumes choose. */
  const brg_target* targets;
  const brg_fixed_camera* cameras;
  const brg_vec3* track_points;
  const brg_camera_pose* own_camera; /* For a game that keeps its own camera. */
  void* user;
  float (*cast_ray)(void* user, const brg_ray* ray);
  float (*sweep_sphere)(void* user, const brg_sweep* sweep);
  uint32_t target_stride;    /* The sizeof a target. Zero is the size that it has in this header. */
  uint32_t candidate_stride; /* The same for the candidates of a pick. */
  /* With null `targets`, fills in one target when it is wanted. False fails the call. */
  bool (*read_target)(void* user, uint32_t index, brg_target* target);
  brg_floor floor;
  brg_vec3 up; /* Zero is +Y. */
  uint32_t spare;
  /* The mover needs both. Each is given a hit of zeros to fill in. */
  void (*sweep_capsule)(void* user, const brg_capsule_query* capsule, brg_hit* hit);
  void (*overlap_capsule)(void* user, const brg_capsule_query* capsule, brg_hit* hit);
  const brg_zone* zones;
  uint32_t zone_count;
  uint32_t spare_2;
} brg_scene;

/* A dash at the locked or soft target, or else straight on. */
typedef struct brg_lunge {
  float distance; /* The most that it covers. Zero is no lunge. */
  float duration;
} brg_lunge;

/* What the player may not do. A press of it is dropped, and not saved for later. */
typedef struct brg_forbid {
  bool jump;
  bool dodge;
  bool sprint;
  bool aim;
  bool lock;  /* It also ends the lock. */
  bool input; /* Every stick and button. A lock or a crouch stays as it is. */
  uint8_t spare[10];
} brg_forbid;

/* What the player and the game ask for in one step. */
typedef struct brg_input {
  uint32_t size;
  brg_vec2 move;    /* The raw stick: x is right and y is up. */
  brg_vec2 look;    /* The raw stick. It is a rate. */
  brg_vec2 mouse;   /* Degrees right and up since the last step. */
  uint32_t lock_to; /* The game locks on to this target. */
  bool lock_on;     /* Pressed since the last step, as are the switches and the dodge. */
  bool switch_left;
  bool switch_right;
  bool dodge;
  bool sprint; /* Down at any time since the last step, as is the strafe. */
  bool strafe;
  bool forward_item;     /* A forward-firing item is ready in hand. */
  bool strafe_forbidden; /* In a menu, in a vehicle, on a ledge. C++: !strafe_allowed */
  bool unlock;           /* The game lets go of the lock. */
  uint8_t spare[3];
  float zoom;       /* Metres nearer since the last step. */
  float time_scale; /* It slows the body, while the view keeps real time. */
  bool has_time_scale;
  bool aim;             /* Held. */
  bool swap_shoulder;   /* A press. */
  bool airborne;        /* The character is jumping or falling. */
  float speed_scale;    /* Of the stick's speed. */
  float turn_scale;     /* Of the body's turn rate. */
  brg_vec2 root_motion; /* Metres to the body's right and ahead in this step. */
  brg_vec3 velocity;    /* Taken when the velocity is set. The part along up needs reports. */
  brg_vec3 impulse;     /* Added to the velocity, in the same way. */
  brg_lunge lunge;
  bool has_speed_scale;
  bool has_turn_scale;
  bool set_velocity;
  bool cancel;    /* Ends a dodge or a lunge. */
  bool lock_held; /* The lock button is down, for a lock that is held. */
  uint8_t spare_2[3];
  brg_mode mode;
  float rise;        /* -1 to 1: down and up, for a swimmer or a flyer. */
  float water_level; /* The height along up of the water that the body is in. */
  float gravity;     /* In place of the settings'. */
  brg_vec3 go;       /* Unless it is zero, a direction in the world in place of the stick. */
  brg_forbid forbid;
  bool jump;          /* A press. */
  bool jump_released; /* The button has come up since the last step. */
  bool crouch;        /* Held. */
  bool has_water_level;
  bool has_gravity;
  uint8_t spare_3[3];
  uint32_t frame[16]; /* Targets that the follow camera keeps in the picture. Zero is none. */
} brg_input;

/* What the body should do. */
typedef struct brg_motion {
  uint32_t size;
  brg_vec3 displacement; /* Move the body by this. */
  brg_vec3 velocity;     /* At the end of the step. */
  float facing;
  float control_yaw;
  brg_controls controls;
  brg_strafe strafe;
  float dodge_progress;
  uint32_t target;     /* 0 for none. */
  uint32_t camera;     /* 0 for the follow camera. */
  float playback_rate; /* Of the walk or run; negative in a backpedal. C++: gait.playback_rate */
  float hip_yaw;       /* C++: gait.hip_yaw */
  float spine_yaw;     /* C++: gait.spine_yaw */
  brg_events events;
  bool strafe_button_used;
  bool dodging;
  bool backpedal; /* C++: gait.backpedal */
  uint8_t spare[1];
  brg_quat frame;   /* Turns the axes that yaws are measured in into the world's. */
  brg_vec3 forward; /* The facing as a direction. */
  float aiming;     /* 0 to 1, as the camera comes to the shoulder. */
  bool blending;    /* The picture is on its way to the camera. */
  bool lunging;
  uint32_t soft_target;    /* With no lock, the one that an attack should go for. */
  uint32_t assist_target;  /* The one in sight that aim assist has in hand. */
  brg_vec2 local_velocity; /* To the body's right and ahead, less what the world stops. */
  float turn_rate;         /* Of the facing, in degrees a second. */
  brg_vec2 lean;           /* Degrees to the right and ahead, into the acceleration. */
  uint32_t event_ids[24];  /* The target or camera of each event. C++: events[].id */
  brg_vec3 move;        /* The displacement with the rise or fall, and speed kept from a floor. */
  brg_vec3 carry;       /* How far the floor carries the body besides. */
  float vertical_speed; /* Along up, at the end of the step. */
  brg_mode mode;
  bool crouching;
  bool guards_ledge; /* This move should stop at an edge. */
  uint8_t spare_2[2];
  uint32_t zone; /* The one that applies, or 0. */
} brg_motion;

/* Where a move ended, and what it met. Normals point from the surface to the body. */
typedef struct brg_contact {
  uint32_t size;
  brg_vec3 feet;
  brg_vec3 floor_normal; /* Zero is level. */
  brg_floor floor;       /* Its motion, for steps whose scene does not give that. */
  brg_vec3 wall_normal;  /* Of what it is pushing against. Zero is nothing. */
  bool grounded;
  bool ceiling; /* Something stopped it from rising. */
  bool cramped; /* It is crouching, and has no room to stand. */
  bool crushed; /* Something has closed on it, and there is no way out. */
} brg_contact;

/* A contact, and what came of it. */
typedef struct brg_body_result {
  uint32_t size;
  brg_vec3 feet;
  brg_vec3 moved; /* From the old feet to the new. */
  brg_vec3 floor_normal;
  brg_vec3 floor_velocity; /* C++: floor.velocity */
  float floor_spin;        /* C++: floor.spin */
  uint32_t floor_object;
  brg_vec3 wall_normal;
  uint32_t wall_object;
  brg_vec3 push; /* An impulse, in newton seconds, for the game to give the wall's object. */
  brg_events events;
  float vertical_speed; /* Its own, along up. */
  float landing_speed;  /* How fast it met the floor, in a move that landed. */
  float smoothing;      /* Draw the body this far along up, and it will not bump on stairs. */
  bool grounded;
  bool ceiling;
  bool cramped;
  bool crushed;
} brg_body_result;

/* One move of the capsule in the body's settings. */
typedef struct brg_capsule_move {
  uint32_t size;
  brg_vec3 feet;
  brg_vec3 move;         /* Its own. A part along up lifts it off the floor. */
  brg_vec3 carry;        /* How far the floor that it stands on has just moved. */
  brg_vec3 up;           /* Zero is +Y. */
  brg_vec3 floor_normal; /* As the last move gave it. Zero is off the ground. */
  float dt;              /* How long the move takes, for pushing loose objects. */
  bool crouching;
  bool floats;       /* It swims or flies, so the floor does not hold it. */
  bool guards_ledge; /* It stops at an edge. */
  uint8_t spare[1];
} brg_capsule_move;

typedef struct brg_directions {
  uint32_t size;
  float facing;
  float control_yaw;
  float view_yaw; /* The follow camera's, with no shake. */
  float view_pitch;
} brg_directions;

/* A point on the path ahead. */
typedef struct brg_path_point {
  uint32_t size;
  brg_vec3 position;
  brg_vec3 velocity;
  float facing;
} brg_path_point;

/* A jolt to the picture. */
typedef struct brg_shake {
  uint32_t size;
  float amount;  /* 0 to 1. */
  brg_vec3 kick; /* Throws the view this way and back. A length of 1 is a full one. */
  brg_vec3 from; /* Where it happened, if it has a reach. */
  float reach;   /* It fades with the character's distance, to nothing this far away. */
} brg_shake;

/* Where a shot goes. */
typedef struct brg_aim_result {
  uint32_t size;
  brg_vec3 point; /* Under the crosshair, beyond the character. */
  brg_vec3 hit;   /* Where a shot at that point from the muzzle ends. */
  bool found;     /* The point is on something. */
  bool blocked;   /* Something nearer stops the shot. */
  uint8_t spare[2];
} brg_aim_result;

/* Why a target won or lost a pick. */
typedef struct brg_candidate {
  uint32_t id;
  float angle;
  float distance;
  brg_verdict verdict;
  float score; /* The least wins. */
} brg_candidate;

typedef struct brg_move_input {
  uint32_t size;
  brg_vec2 stick;
  float control_yaw; /* The way that up on the stick points. */
  bool sprint;
  bool dodge;
  uint8_t spare[2];
  float speed_scale;    /* Of the stick's speed. */
  float turn_scale;     /* Of the body's turn rate. */
  brg_vec2 root_motion; /* Metres to the body's right and ahead in this step. */
  brg_vec3 velocity;    /* Taken when the velocity is set. The part along up is left out. */
  brg_vec3 impulse;     /* Added to the velocity, in the same way. */
  brg_lunge lunge;
  bool has_speed_scale;
  bool has_turn_scale;
  bool set_velocity;
  bool cancel; /* Ends a dodge or a lunge. */
  bool airborne;
  uint8_t spare_2[3];
} brg_move_input;

typedef struct brg_move_result {
  uint32_t size;
  brg_vec3 displacement;
  brg_vec3 velocity;
  float facing;
  bool dodging;
  uint8_t spare[3];
  bool lunging;
  uint8_t spare_2[3];
} brg_move_result;

typedef struct brg_strafe_input {
  uint32_t size;
  float facing;
  float view_yaw;
  float look_x; /* The raw look stick, sideways. */
  float mouse_x;
  bool held;
  bool forward_item;
  bool forbidden;       /* C++: !allowed */
  bool game_turns_view; /* The game's camera swings at its own pace. */
  bool aim;             /* Strafe with no swing, whatever the mode. */
  uint8_t spare[3];
} brg_strafe_input;

typedef struct brg_strafe_result {
  uint32_t size;
  brg_strafe strafe;
  float facing; /* Where to turn the body. */
  float view_yaw;
  brg_events events;
  bool button_used;
  uint8_t spare[3];
} brg_strafe_result;

typedef struct brg_gait_input {
  uint32_t size;
  brg_vec3 velocity;
  float facing;
  bool strafing; /* Or locked on. */
  uint8_t spare[3];
} brg_gait_input;

typedef struct brg_gait {
  uint32_t size;
  float playback_rate;
  float hip_yaw;
  float spine_yaw;
  bool backpedal;
  uint8_t spare[3];
} brg_gait;

/* A skeleton as the animation has posed it, in its own model space, and the turns to give it. */
typedef struct brg_rig {
  uint32_t size;
  float hip_yaw;   /* C++: gait.hip_yaw */
  float spine_yaw; /* C++: gait.spine_yaw */
  brg_vec3 up;     /* Zero is +Y. */
  brg_quat pelvis; /* From the joint's axes to model space. Zero is no turn. */
  brg_quat spine;
  bool left_handed;
  uint8_t spare[3];
} brg_rig;

/* In each joint's own axes: local rotation = local rotation * turn. */
typedef struct brg_joint_turns {
  uint32_t size;
  brg_quat pelvis;
  brg_quat spine;
} brg_joint_turns;

/* Who is choosing a target. The scene's own camera is the one they see through. */
typedef struct brg_chooser {
  uint32_t size;
  float facing;
  bool fixed_camera; /* A press then picks by the facing. */
  uint8_t spare[3];
} brg_chooser;

typedef struct brg_lock_result {
  uint32_t size;
  uint32_t target;
  brg_vec3 point;
  float view_yaw; /* Where a following camera should look. */
  float view_pitch;
  brg_events events;
  uint32_t soft_target;
  uint32_t event_ids[24]; /* The target or camera of each event. C++: events[].id */
} brg_lock_result;

typedef struct brg_orbit_input {
  uint32_t size;
  brg_vec2 stick;
  brg_vec3 position;
  brg_vec3 center; /* At the end of the step. */
  brg_vec3 center_travel;
  bool sprint;
  uint8_t spare[3];
  float radius; /* Of what stands at the centre. */
  float speed_scale;
  brg_vec2 root_motion; /* Metres around and in. */
  bool has_speed_scale;
  uint8_t spare_2[3];
} brg_orbit_input;

typedef struct brg_orbit_result {
  uint32_t size;
  brg_vec3 displacement;
  brg_vec3 velocity;
  float bearing;
} brg_orbit_result;

typedef struct brg_cut_input {
  uint32_t size;
  float camera_yaw;      /* The active camera's forward. */
  brg_cut_rule controls; /* Its own rule. */
  float turns_round_over;
  brg_vec2 stick;
  brg_vec3 velocity;
  bool cut;
  bool has_own_time;
  uint8_t spare[2];
} brg_cut_input;

typedef struct brg_cut_result {
  uint32_t size;
  float control_yaw;
  brg_controls controls;
  brg_events events;
} brg_cut_result;

typedef struct brg_camera_choice {
  uint32_t size;
  uint32_t camera;   /* 0 for the follow camera. */
  float forward_yaw; /* The pose's yaw, or the way its track runs. */
} brg_camera_choice;

typedef struct brg_follow_camera_input {
  uint32_t size;
  brg_vec3 travel; /* How far the character moved in this step. */
  brg_vec2 look;
  brg_vec2 mouse;
  brg_vec3 target;
  bool strafing;
  bool locked; /* Turn to the target and keep it in frame. */
  uint8_t spare[2];
  float zoom;
  bool aim;
  bool swap_shoulder;
  bool airborne;
  float target_radius;
} brg_follow_camera_input;

/* The sizes that this library needs. A program that allocates these, and sets `size` to them, runs
 * at full speed with any later library too. */
BRG_API uint32_t brg_controller_size(void);
BRG_API uint32_t brg_settings_size(void);

/* Settings. bearing_settings.h names every key and choice. A flag is 0 or 1, and layers are their
 * bits. A null preset is "default". */
BRG_API brg_status brg_settings_init(brg_settings* settings, const char* preset, brg_error* error);
BRG_API brg_status brg_settings_set(brg_settings* settings, const char* key, double value,
                                    brg_error* error);
BRG_API brg_status brg_settings_get(const brg_settings* settings, const char* key, double* value,
                                    brg_error* error);
/* These two go through their tables from 0, and are false or null at the end. */
BRG_API bool brg_describe_setting(uint32_t index, brg_setting_info* info);
BRG_API const char* brg_preset_name(uint32_t index);

/* Everything together. Each frame: step, move the body, and place the camera with the scene's
 * position at the body's new place. Null settings are the defaults. */
BRG_API brg_status brg_init(brg_controller* controller, const brg_settings* settings,
                            brg_error* error);
BRG_API brg_status brg_step(brg_controller* controller, float dt, const brg_input* input,
                            const brg_scene* scene, brg_motion* motion, brg_error* error);
BRG_API brg_status brg_place_camera(brg_controller* controller, const brg_scene* scene,
                                    brg_camera_pose* pose, brg_error* error);
/* Makes the last step's move with Bearing's capsule mover, and reports it. */
BRG_API brg_status brg_move_body(brg_controller* controller, const brg_vec3* position,
                                 const brg_scene* world, brg_body_result* result, brg_error* error);
/* For a game with a mover of its own: says what the last step's move met. */
BRG_API brg_status brg_report(brg_controller* controller, const brg_contact* contact,
                              brg_body_result* result, brg_error* error);
/* The mover alone, on the controller's settings. */
BRG_API brg_status brg_move_capsule(const brg_controller* controller, const brg_capsule_move* move,
                                    const brg_scene* world, brg_body_result* result,
                                    brg_error* error);
/* What a press would pick. `why` is null, or has room for every target. */
BRG_API brg_status brg_preview(const brg_controller* controller, const brg_scene* scene,
                               uint32_t* target, brg_candidate* why, brg_error* error);
BRG_API brg_status brg_set_settings(brg_controller* controller, const brg_settings* settings,
                                    brg_error* error);
BRG_API brg_status brg_set_facing(brg_controller* controller, float facing, brg_error* error);
/* Aims the follow camera at once. */
BRG_API brg_status brg_set_view(brg_controller* controller, float yaw, float pitch,
                                brg_error* error);
/* Says that the character has been put somewhere else. The next pose is a cut. */
BRG_API brg_status brg_teleport(brg_controller* controller, const brg_vec3* position,
                                brg_error* error);
BRG_API brg_status brg_teleport_facing(brg_controller* controller, const brg_vec3* position,
                                       float facing, brg_error* error);
/* Where the character will be in 0 to 4 seconds if the sticks and the held buttons stay. */
BRG_API brg_status brg_path_ahead(const brg_controller* controller, float seconds,
                                  const brg_input* input, const brg_scene* scene,
                                  brg_path_point* result, brg_error* error);
/* Says that `shift` has been added to every position in the world. */
BRG_API brg_status brg_shift_origin(brg_controller* controller, const brg_vec3* shift,
                                    brg_error* error);
/* Turns the follow camera by so much, as a look would. It is not a cut. */
BRG_API brg_status brg_turn_view(brg_controller* controller, float right, float up,
                                 brg_error* error);
/* Lays the axes that yaws are measured in, for a play that does not begin with +Y up. */
BRG_API brg_status brg_set_frame(brg_controller* controller, const brg_quat* frame,
                                 brg_error* error);
BRG_API brg_status brg_get_directions(const brg_controller* controller, brg_directions* result,
                                      brg_error* error);
BRG_API brg_status brg_add_shake(brg_controller* controller, const brg_shake* shake,
                                 brg_error* error);
/* What lies under the crosshair, and what a shot at it from the muzzle would hit. */
BRG_API brg_status brg_aim(const brg_controller* controller, const brg_vec3* muzzle,
                           const brg_scene* world, brg_aim_result* result, brg_error* error);
/* A pose between the last two, turned by the mouse that has gathered for the next step. */
BRG_API brg_status brg_draw_camera(const brg_controller* controller, const brg_camera_pose* before,
                                   const brg_camera_pose* after, float fraction,
                                   const brg_vec2* mouse, const brg_scene* world,
                                   brg_camera_pose* result, brg_error* error);

/* State for a disk or a network. Saving needs brg_saved_size() bytes of room. */
BRG_API uint32_t brg_saved_size(void);
BRG_API brg_status brg_save(const brg_controller* controller, void* bytes, uint32_t room,
                            brg_error* error);
BRG_API brg_status brg_load(brg_controller* controller, const void* bytes, uint32_t length,
                            brg_error* error);

/* Each feature alone, on the controller's settings and its own part of the state. Use these on a
 * controller that brg_step() is not used on. */
BRG_API brg_status brg_step_move(brg_controller* controller, float dt, const brg_move_input* input,
                                 brg_move_result* result, brg_error* error);
BRG_API brg_status brg_step_strafe(brg_controller* controller, float dt,
                                   const brg_strafe_input* input, brg_strafe_result* result,
                                   brg_error* error);
BRG_API brg_status brg_step_gait(brg_controller* controller, float dt, const brg_gait_input* input,
                                 brg_gait* result, brg_error* error);
BRG_API brg_status brg_step_orbit(brg_controller* controller, float dt,
                                  const brg_orbit_input* input, brg_orbit_result* result,
                                  brg_error* error);
BRG_API brg_status brg_step_cuts(brg_controller* controller, float dt, const brg_cut_input* input,
                                 brg_cut_result* result, brg_error* error);
BRG_API brg_status brg_step_lock(brg_controller* controller, float dt, const brg_input* input,
                                 const brg_chooser* chooser, const brg_scene* scene,
                                 brg_lock_result* result, brg_error* error);
BRG_API brg_status brg_pick_target(const brg_controller* controller, const brg_chooser* chooser,
                                   const brg_scene* scene, uint32_t* target, brg_candidate* why,
                                   brg_error* error);
BRG_API brg_status brg_step_fixed_cameras(brg_controller* controller, const brg_vec3* travel,
                                          const brg_scene* scene, brg_camera_choice* choice,
                                          brg_camera_pose* pose, brg_error* error);
/* The same with the step's length, which a pan with a lag needs. */
BRG_API brg_status brg_step_fixed_cameras_over(brg_controller* controller, float dt,
                                               const brg_vec3* travel, const brg_scene* scene,
                                               brg_camera_choice* choice, brg_camera_pose* pose,
                                               brg_error* error);
BRG_API brg_status brg_step_follow_camera(brg_controller* controller, float dt,
                                          const brg_follow_camera_input* input,
                                          const brg_scene* scene, brg_camera_pose* pose,
                                          brg_error* error);
BRG_API brg_status brg_turn_joints(const brg_rig* rig, brg_joint_turns* turns, brg_error* error);

/* Drawing between two steps. */
BRG_API brg_status brg_blend(const brg_camera_pose* before, const brg_camera_pose* after,
                             float fraction, brg_camera_pose* pose, brg_error* error);
BRG_API float brg_blend_yaw(float before, float after, float fraction);
BRG_API brg_status brg_in_frame(const brg_camera_pose* pose, float aspect, const brg_vec3* point,
                                bool* shows, brg_error* error);

/* An engine's axes. */
BRG_API brg_vec3 brg_to_engine(brg_axes axes, brg_vec3 vector);
BRG_API brg_vec3 brg_from_engine(brg_axes axes, brg_vec3 vector);
BRG_API float brg_yaw_to_engine(brg_axes axes, float yaw);
BRG_API float brg_yaw_from_engine(brg_axes axes, float angle);
BRG_API brg_quat brg_rotation_to_engine(brg_axes axes, brg_vec3 forward, brg_vec3 up);

/* As traces write them, or null for a value that is not in the list. */
BRG_API const char* brg_event_kind_name(brg_event_kind kind);
BRG_API const char* brg_reason_name(brg_reason reason);

#ifdef __cplusplus
}
#endif

#endif
