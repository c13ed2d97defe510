/* Chooses a rigged model's clips, their weights and their times, for an engine's mixer to play.
 * The rules at the top of bearing.h hold here, and bearing/animation.hpp says more of each part. */
#ifndef BEARING_ANIMATION_H
#define BEARING_ANIMATION_H

#include "bearing.h"

/* A clip is measured at this many even moments, from its very start to its very end. */
#define BRG_CLIP_MOMENTS 65

#ifdef __cplusplus
extern "C" {
#endif

typedef int32_t brg_clip_role;
enum {
  BRG_CLIP_ROLE_IDLE,
  BRG_CLIP_ROLE_WALK,
  BRG_CLIP_ROLE_RUN,
  BRG_CLIP_ROLE_SPRINT,
  BRG_CLIP_ROLE_BACK,
  BRG_CLIP_ROLE_LEFT,
  BRG_CLIP_ROLE_RIGHT,
  BRG_CLIP_ROLE_JUMP,
  BRG_CLIP_ROLE_FALL,
  BRG_CLIP_ROLE_LAND,
  BRG_CLIP_ROLE_DODGE,
  BRG_CLIP_ROLE_DODGE_BACK,
  BRG_CLIP_ROLE_DODGE_LEFT,
  BRG_CLIP_ROLE_DODGE_RIGHT,
  BRG_CLIP_ROLE_CROUCH,
  BRG_CLIP_ROLE_CROUCH_WALK,
  BRG_CLIP_ROLE_SWIM,
  BRG_CLIP_ROLE_TREAD,
  BRG_CLIP_ROLE_AIM
};

typedef int32_t brg_model_joint;
enum {
  BRG_MODEL_JOINT_HIPS,
  BRG_MODEL_JOINT_SPINE,
  BRG_MODEL_JOINT_CHEST,
  BRG_MODEL_JOINT_HEAD,
  BRG_MODEL_JOINT_LEFT_THIGH,
  BRG_MODEL_JOINT_RIGHT_THIGH,
  BRG_MODEL_JOINT_LEFT_FOOT,
  BRG_MODEL_JOINT_RIGHT_FOOT,
  BRG_MODEL_JOINT_LEFT_TOE,
  BRG_MODEL_JOINT_RIGHT_TOE,
  BRG_MODEL_JOINT_LEFT_HAND,
  BRG_MODEL_JOINT_RIGHT_HAND
};

typedef struct brg_model_fit {
  uint32_t size;
  float mesh_height; /* Counts only if the bones do not show the height. */
  float body_height; /* A model under half or over twice this is scaled to it. Zero is never. */
  float swim_depth;  /* A swimmer's head is put this far above the feet. Zero leaves it. */
  brg_vec3 forward;  /* Zero finds it from the legs, or else takes +Z. */
} brg_model_fit;

typedef struct brg_model_joints {
  uint32_t size;
  int32_t bones[12]; /* By brg_model_joint; -1 for none. */
} brg_model_joints;

/* What the body is doing. All but the last two are as in a motion. */
typedef struct brg_animator_input {
  uint32_t size;
  brg_vec2 local_velocity;
  brg_vec2 lean;
  float turn_rate;
  float vertical_speed;
  float dodge_progress;
  float aiming;
  brg_mode mode;
  bool dodging;
  bool crouching;
  bool backpedal;
  bool airborne;
  float aim_pitch; /* Degrees upward. */
} brg_animator_input;

/* A clip of the game's own, played over the rest. */
typedef struct brg_clip_action {
  uint32_t size;
  int32_t clip; /* -1 ends the action that is playing. */
  float duration;
  float rate; /* Zero is 1. */
  bool upper_body;
  bool loop;
  bool hold; /* It stays in its last pose until it is ended. */
  uint8_t spare[1];
} brg_clip_action;

/* One clip at one time. A clip may be in several layers. */
typedef struct brg_clip_layer {
  int32_t clip;
  float time;
  float rate;         /* The clip's seconds for each second of this step. */
  float weight;       /* Below the waist. What the layers leave of 1 is the rest pose. */
  float upper_weight; /* For the spine and all under it. */
} brg_clip_layer;

typedef struct brg_animated_pose {
  uint32_t size;
  uint32_t layer_count;
  brg_clip_layer layers[16];
  float scale; /* This, the rotation and the offset take model space to the character's. */
  brg_quat rotation;
  brg_vec3 offset;
  brg_quat spine_turn; /* After mixing, in this order, and in the axes of model space. */
  brg_quat chest_turn;
  brg_quat head_turn;
  bool acting;
  uint8_t spare[3];
} brg_animated_pose;

/* The index of the plainest name for a role, or -1. */
BRG_API int32_t brg_find_clip(brg_clip_role role, const char* const* names, uint32_t count);

/* An animator is this many plain bytes, aligned as malloc() does. A copy serves another character
 * with the same model. */
BRG_API uint32_t brg_animator_size(void);
/* Each bone has a name, an earlier bone or -1 as its parent, and a place at rest in model space. */
BRG_API brg_status brg_animator_init(void* animator, const char* const* names,
                                     const int32_t* parents, const brg_vec3* positions,
                                     uint32_t count, const brg_model_fit* fit,
                                     brg_model_joints* joints, brg_error* error);
/* `samples` holds every joint's place at the first moment, then at the next, and so on. A `clip`
 * of -1 takes the role away, and needs no samples. */
BRG_API brg_status brg_animator_set_clip(void* animator, brg_clip_role role, int32_t clip,
                                         float duration, const brg_vec3* samples, uint32_t count,
                                         brg_error* error);
/* From 0, each thing that the model lacks and what is done about it. Null at the end. */
BRG_API const char* brg_animator_lack(const void* animator, uint32_t index);
BRG_API brg_status brg_animator_play(void* animator, const brg_clip_action* action,
                                     brg_error* error);
BRG_API brg_status brg_animator_step(void* animator, float dt, const brg_animator_input* input,
                                     brg_animated_pose* pose, brg_error* error);

#ifdef __cplusplus
}
#endif

#endif
