/* Made by bindings/generate. Edit its sources, not this file. */
#ifndef BEARING_SETTINGS_H
#define BEARING_SETTINGS_H

/* Speed at full stick. */
#define BRG_MOVE_SPEED "move.speed"

/* Speed at full stick in a sprint. */
#define BRG_MOVE_SPRINT_SPEED "move.sprint_speed"

/* For starting and stopping; 0 is instant. */
#define BRG_MOVE_ACCELERATION "move.acceleration"

/* How fast the body turns; 0 is instant. */
#define BRG_MOVE_TURN_RATE "move.turn_rate"

/* Go where the stick points, go where the body faces, or steer like a tank. */
#define BRG_MOVE_TRAVEL "move.travel"
#define BRG_MOVE_TRAVEL_STICK 0
#define BRG_MOVE_TRAVEL_FACING 1
#define BRG_MOVE_TRAVEL_TANK 2

/* Radius of the move stick's dead zone. */
#define BRG_MOVE_DEAD_ZONE "move.dead_zone"

/* For stopping; 0 is instant, and -1 takes the acceleration. */
#define BRG_MOVE_STOPPING "move.stopping"

/* Share of the acceleration and the turn rate in the air. */
#define BRG_MOVE_AIR_CONTROL "move.air_control"

/* A released stick may spring past its centre for this long without turning the body. */
#define BRG_MOVE_SNAP_BACK "move.snap_back"

/* The most that the body leans into its acceleration. */
#define BRG_MOVE_LEAN "move.lean"

/* Radius of the look stick's dead zone. */
#define BRG_LOOK_DEAD_ZONE "look.dead_zone"

/* Sideways turn of the view at full stick. */
#define BRG_LOOK_YAW_RATE "look.yaw_rate"

/* Up and down turn of the view at full stick. */
#define BRG_LOOK_PITCH_RATE "look.pitch_rate"

/* Swap left and right, for the stick and the mouse. */
#define BRG_LOOK_INVERT_X "look.invert_x"

/* Swap up and down, for the stick and the mouse. */
#define BRG_LOOK_INVERT_Y "look.invert_y"

/* The stick slows this near a limit of the pitch. */
#define BRG_LOOK_SOFT_PITCH "look.soft_pitch"

/* This outer share of the stick's live travel counts as full tilt. */
#define BRG_LOOK_OUTER_DEAD_ZONE "look.outer_dead_zone"

/* The tilt is raised to this power; above 1 is finer near the centre. */
#define BRG_LOOK_CURVE "look.curve"

/* At full tilt the sideways rate grows to this many times. */
#define BRG_LOOK_RAMP_SCALE "look.ramp_scale"

/* How long that takes. */
#define BRG_LOOK_RAMP_TIME "look.ramp_time"

/* The mouse's sensitivity. */
#define BRG_LOOK_MOUSE_SCALE "look.mouse_scale"

/* The mouse's own left and right. */
#define BRG_LOOK_MOUSE_X "look.mouse_x"
#define BRG_LOOK_MOUSE_X_AS_STICK 0
#define BRG_LOOK_MOUSE_X_NORMAL 1
#define BRG_LOOK_MOUSE_X_INVERTED 2

/* The mouse's own up and down. */
#define BRG_LOOK_MOUSE_Y "look.mouse_y"
#define BRG_LOOK_MOUSE_Y_AS_STICK 0
#define BRG_LOOK_MOUSE_Y_NORMAL 1
#define BRG_LOOK_MOUSE_Y_INVERTED 2

/* Ground that a dodge covers. */
#define BRG_DODGE_DISTANCE "dodge.distance"

/* How long a dodge lasts. */
#define BRG_DODGE_DURATION "dodge.duration"

/* 0 is an even speed, 1 starts at twice that and slows to rest, and -1 is the reverse. */
#define BRG_DODGE_CURVE "dodge.curve"

/* How a dodge goes under a lock. */
#define BRG_DODGE_LOCKED "dodge.locked"
#define BRG_DODGE_LOCKED_ROUND 0
#define BRG_DODGE_LOCKED_STRAIGHT 1

/* A dodge may start in the air. */
#define BRG_DODGE_IN_AIR "dodge.in_air"

/* How far behind the pivot the camera sits. */
#define BRG_CAMERA_DISTANCE "camera.distance"

/* How far it may back off to frame a target. */
#define BRG_CAMERA_MAX_DISTANCE "camera.max_distance"

/* Height of the pivot above the feet. */
#define BRG_CAMERA_HEIGHT "camera.height"

/* Shift to the right; negative is to the left. */
#define BRG_CAMERA_SHOULDER "camera.shoulder"

/* How far down the view can look. */
#define BRG_CAMERA_MIN_PITCH "camera.min_pitch"

/* How far up the view can look. */
#define BRG_CAMERA_MAX_PITCH "camera.max_pitch"

/* Vertical field of view. */
#define BRG_CAMERA_FOV "camera.fov"

/* The screen's width over its height. */
#define BRG_CAMERA_ASPECT "camera.aspect"

/* Half-life of the camera's trailing; 0 is rigid. */
#define BRG_CAMERA_LAG "camera.lag"

/* The same sideways, while strafing. */
#define BRG_CAMERA_STRAFE_LAG "camera.strafe_lag"

/* How firmly travel tows the view; 1 is a taut rope. */
#define BRG_CAMERA_SWING "camera.swing"

/* Room that the camera keeps from the world. */
#define BRG_CAMERA_RADIUS "camera.radius"

/* Layers that stop the camera. */
#define BRG_CAMERA_COLLISION_MASK "camera.collision_mask"

/* Give way to the world early and gently, or move in at once. */
#define BRG_CAMERA_AVOID "camera.avoid"
#define BRG_CAMERA_AVOID_SMOOTH 0
#define BRG_CAMERA_AVOID_SNAP 1

/* When off, only a look or a lock turns the view, and nothing shakes it. */
#define BRG_CAMERA_AUTOMATIC "camera.automatic"

/* The engine's near plane; 0 takes room for it from the radius. */
#define BRG_CAMERA_NEAR_PLANE "camera.near_plane"

/* How fast the camera comes in for the world, for a character of a person's size. */
#define BRG_CAMERA_AVOID_SPEED "camera.avoid_speed"

/* How long the way stays clear before it goes back out. */
#define BRG_CAMERA_RETURN_DELAY "camera.return_delay"

/* The longest that something may hide the character. */
#define BRG_CAMERA_HIDE_TIME "camera.hide_time"

/* Nearer than this the camera is cornered, and a character of a person's size fades. */
#define BRG_CAMERA_FADE_DISTANCE "camera.fade_distance"

/* The longest trail, as a share of half the screen's height; 0 is no limit. */
#define BRG_CAMERA_TRAIL_LIMIT "camera.trail_limit"

/* Half-life of the trailing up and down; -1 takes the lag. */
#define BRG_CAMERA_VERTICAL_LAG "camera.vertical_lag"

/* The camera holds its height through a jump this high. */
#define BRG_CAMERA_JUMP_HOLD "camera.jump_hold"

/* How far down the view looks in a long fall; 0 leaves it. */
#define BRG_CAMERA_FALL_PITCH "camera.fall_pitch"

/* The camera leads the character by this much travel. */
#define BRG_CAMERA_LOOK_AHEAD "camera.look_ahead"

/* The pitch that the view returns to. */
#define BRG_CAMERA_REST_PITCH "camera.rest_pitch"

/* Time after a look before it returns. */
#define BRG_CAMERA_REST_DELAY "camera.rest_delay"

/* Half-life of that return; 0 never returns. */
#define BRG_CAMERA_REST_LAG "camera.rest_lag"

/* Share of a slope that is added to the resting pitch. */
#define BRG_CAMERA_SLOPE_FOLLOW "camera.slope_follow"

/* Scale of the distance when looking fully up. */
#define BRG_CAMERA_LOW_DISTANCE "camera.low_distance"

/* Scale of the distance when looking fully down. */
#define BRG_CAMERA_HIGH_DISTANCE "camera.high_distance"

/* Added to the field of view when looking fully up. */
#define BRG_CAMERA_LOW_FOV "camera.low_fov"

/* Added to the field of view when looking fully down. */
#define BRG_CAMERA_HIGH_FOV "camera.high_fov"

/* The nearest that the player can zoom. */
#define BRG_CAMERA_ZOOM_MIN "camera.zoom_min"

/* The farthest that the player can zoom. */
#define BRG_CAMERA_ZOOM_MAX "camera.zoom_max"

/* See from the head. Zooming in to 0 does the same. */
#define BRG_CAMERA_FIRST_PERSON "camera.first_person"

/* Never strafe, strafe with a forward-firing item or the button, or with the button only. */
#define BRG_STRAFE_MODE "strafe.mode"
#define BRG_STRAFE_MODE_OFF 0
#define BRG_STRAFE_MODE_LOCK 1
#define BRG_STRAFE_MODE_HOLD 2

/* How fast the view swings behind the body. */
#define BRG_STRAFE_SWING_RATE "strafe.swing_rate"

/* The swing ends this near the latched facing. */
#define BRG_STRAFE_SWING_DONE "strafe.swing_done"

/* This much sideways look stick ends the swing. */
#define BRG_STRAFE_SWING_CANCEL "strafe.swing_cancel"

/* The longest that a swing lasts. */
#define BRG_STRAFE_SWING_LIMIT "strafe.swing_limit"

/* Travel farther than this from the facing starts a backpedal. */
#define BRG_STRAFE_BACKPEDAL_ON "strafe.backpedal_on"

/* Travel nearer than this to the facing ends it. */
#define BRG_STRAFE_BACKPEDAL_OFF "strafe.backpedal_off"

/* How far the hips turn toward the travel. */
#define BRG_STRAFE_MAX_HIP_YAW "strafe.max_hip_yaw"

/* How far a press or a flick reaches. */
#define BRG_LOCK_ON_ACQUIRE_RANGE "lock_on.acquire_range"

/* How far from the middle of the view a press reaches. */
#define BRG_LOCK_ON_ACQUIRE_ANGLE "lock_on.acquire_angle"

/* The lock breaks beyond this. */
#define BRG_LOCK_ON_BREAK_RANGE "lock_on.break_range"

/* The lock breaks after this long out of sight. */
#define BRG_LOCK_ON_LOST_SIGHT_TIME "lock_on.lost_sight_time"

/* Layers that block sight. */
#define BRG_LOCK_ON_SIGHT_MASK "lock_on.sight_mask"

/* Hand the lock on when its target leaves the list. */
#define BRG_LOCK_ON_AUTO_NEXT "lock_on.auto_next"

/* What looking does while locked on. */
#define BRG_LOCK_ON_LOOK "lock_on.look"
#define BRG_LOCK_ON_LOOK_SWITCH_TARGETS 0
#define BRG_LOCK_ON_LOOK_FREE_LOOK 1

/* Would-be view turn that makes a flick. */
#define BRG_LOCK_ON_SWITCH_FLICK "lock_on.switch_flick"

/* The widest turn to the next target. */
#define BRG_LOCK_ON_SWITCH_ANGLE "lock_on.switch_angle"

/* Targets this near the next one are in line with it, and the nearest wins. */
#define BRG_LOCK_ON_IN_LINE_ANGLE "lock_on.in_line_angle"

/* Flicks this soon after a switch are dropped. */
#define BRG_LOCK_ON_SWITCH_COOLDOWN "lock_on.switch_cooldown"

/* Rest before a free look turns back. */
#define BRG_LOCK_ON_RECENTER_DELAY "lock_on.recenter_delay"

/* How fast the lock turns the view; 0 never turns it. */
#define BRG_LOCK_ON_VIEW_TURN_RATE "lock_on.view_turn_rate"

/* How far below the target the view aims. */
#define BRG_LOCK_ON_PITCH_OFFSET "lock_on.pitch_offset"

/* A nearer target tilts the view as if it were this far. */
#define BRG_LOCK_ON_PITCH_DISTANCE "lock_on.pitch_distance"

/* The most that the lock tilts the view, up or down. */
#define BRG_LOCK_ON_MAX_PITCH "lock_on.max_pitch"

/* Whether up on the stick is toward the target or up the screen. */
#define BRG_LOCK_ON_STICK "lock_on.stick"
#define BRG_LOCK_ON_STICK_TARGET 0
#define BRG_LOCK_ON_STICK_SCREEN 1

/* Share of the speed for circling. */
#define BRG_LOCK_ON_SIDEWAYS_SCALE "lock_on.sideways_scale"

/* Share of the speed for stepping out. */
#define BRG_LOCK_ON_BACK_SCALE "lock_on.back_scale"

/* Stepping in stops this near the target's edge. */
#define BRG_LOCK_ON_MIN_DISTANCE "lock_on.min_distance"

/* Time for the lock's turn to reach its full rate, and to stop. */
#define BRG_LOCK_ON_VIEW_EASE "lock_on.view_ease"

/* How far a target's point may sway without shaking the view, for a character of a person's size. */
#define BRG_LOCK_ON_STEADY "lock_on.steady"

/* How much the lens may widen to keep a target on screen. */
#define BRG_LOCK_ON_WIDEN "lock_on.widen"

/* The most that the camera shifts right to see past the character; negative is left. */
#define BRG_LOCK_ON_PEEK "lock_on.peek"

/* In a pick, each metre counts as this far off the middle. */
#define BRG_LOCK_ON_DISTANCE_WEIGHT "lock_on.distance_weight"

/* A press picks only what is on screen. */
#define BRG_LOCK_ON_ON_SCREEN_ONLY "lock_on.on_screen_only"

/* A press with nothing to pick turns the view to the facing. */
#define BRG_LOCK_ON_RECENTER_ON_MISS "lock_on.recenter_on_miss"

/* Whether the lock lasts until a second press, or while the button is down. */
#define BRG_LOCK_ON_BUTTON "lock_on.button"
#define BRG_LOCK_ON_BUTTON_TOGGLE 0
#define BRG_LOCK_ON_BUTTON_HOLD 1

/* How far the soft lock reaches; 0 is off. */
#define BRG_SOFT_LOCK_RANGE "soft_lock.range"

/* How far from the stick, or else the facing, it reaches. */
#define BRG_SOFT_LOCK_ANGLE "soft_lock.angle"

/* Aim assist acts this near a target's edge; 0 is off. */
#define BRG_ASSIST_ANGLE "assist.angle"

/* How far it reaches. */
#define BRG_ASSIST_RANGE "assist.range"

/* Share of the stick's look that it takes away on a target. */
#define BRG_ASSIST_SLOW "assist.slow"

/* Share of a target's motion that the view follows. */
#define BRG_ASSIST_FOLLOW "assist.follow"

/* What a cut does to the control yaw. */
#define BRG_CUTS_CONTROLS "cuts.controls"
#define BRG_CUTS_CONTROLS_KEEP 0
#define BRG_CUTS_CONTROLS_EASE 1
#define BRG_CUTS_CONTROLS_SWITCH 2
#define BRG_CUTS_CONTROLS_LEAVE 3

/* A cut that turns less than this keeps nothing. */
#define BRG_CUTS_KEEP_IF_TURNED_BY "cuts.keep_if_turned_by"

/* Slower than this counts as still. */
#define BRG_CUTS_STOPPED_BELOW "cuts.stopped_below"

/* Being still for this long lets kept controls go. */
#define BRG_CUTS_STOPPED_FOR "cuts.stopped_for"

/* Turning the stick by more than this lets them go. */
#define BRG_CUTS_LET_GO_WHEN_TURNED_BY "cuts.let_go_when_turned_by"

/* How long they then take to come round. */
#define BRG_CUTS_LET_GO_OVER "cuts.let_go_over"

/* The longest they are kept; 0 is no limit. */
#define BRG_CUTS_KEEP_AT_MOST "cuts.keep_at_most"

/* How long the ease rule takes to bring them round. */
#define BRG_CUTS_EASE_OVER "cuts.ease_over"

/* Judge stops and turns by the stick or by the character's movement. */
#define BRG_CUTS_SOURCE "cuts.source"
#define BRG_CUTS_SOURCE_STICK 0
#define BRG_CUTS_SOURCE_TRAVEL 1

/* How far outside a volume the character leaves it. */
#define BRG_CUTS_BORDER "cuts.border"

/* How long a change of camera takes; 0 is a cut. */
#define BRG_CUTS_BLEND "cuts.blend"

/* Which ends of a blend are gentle. */
#define BRG_CUTS_BLEND_EASE "cuts.blend_ease"
#define BRG_CUTS_BLEND_EASE_IN_OUT 0
#define BRG_CUTS_BLEND_EASE_IN 1
#define BRG_CUTS_BLEND_EASE_OUT 2
#define BRG_CUTS_BLEND_EASE_LINEAR 3

/* Which way the follow camera looks when it comes back. */
#define BRG_CUTS_RETURNS "cuts.returns"
#define BRG_CUTS_RETURNS_ALONG_CONTROLS 0
#define BRG_CUTS_RETURNS_AS_LEFT 1

/* How far behind the pivot the camera sits while aiming. */
#define BRG_AIM_DISTANCE "aim.distance"

/* Its shift to the right; negative is to the left. */
#define BRG_AIM_SHOULDER "aim.shoulder"

/* Its vertical field of view. */
#define BRG_AIM_FOV "aim.fov"

/* How long it takes to get there, or to swap shoulders. */
#define BRG_AIM_BLEND "aim.blend"

/* Share of the look, by stick or mouse, while aiming. */
#define BRG_AIM_LOOK_SCALE "aim.look_scale"

/* Share of the speed while aiming. */
#define BRG_AIM_SPEED_SCALE "aim.speed_scale"

/* How far the crosshair reaches. */
#define BRG_AIM_RANGE "aim.range"

/* Layers that stop a shot. */
#define BRG_AIM_MASK "aim.mask"

/* The player's share of every shake and kick; 0 is none. */
#define BRG_SHAKE_SCALE "shake.scale"

/* How far a full shake or kick turns the picture. */
#define BRG_SHAKE_ANGLE "shake.angle"

/* How fast it shakes. */
#define BRG_SHAKE_FREQUENCY "shake.frequency"

/* How long a full shake takes to die away. */
#define BRG_SHAKE_DURATION "shake.duration"

/* Height of the body's capsule. */
#define BRG_BODY_HEIGHT "body.height"

/* Its radius. */
#define BRG_BODY_RADIUS "body.radius"

/* The tallest step that it walks up or down. */
#define BRG_BODY_STEP_HEIGHT "body.step_height"

/* The steepest slope that it stands on. */
#define BRG_BODY_MAX_SLOPE "body.max_slope"

/* Its height in a crouch, as far as its shape allows. */
#define BRG_BODY_CROUCH_HEIGHT "body.crouch_height"

/* The most speed in a crouch. */
#define BRG_BODY_CROUCH_SPEED "body.crouch_speed"

/* Speed at full stick in water. */
#define BRG_BODY_SWIM_SPEED "body.swim_speed"

/* It swims in water this deep, and floats with its feet this far down. */
#define BRG_BODY_SWIM_DEPTH "body.swim_depth"

/* Speed at full stick in flight. */
#define BRG_BODY_FLY_SPEED "body.fly_speed"

/* How hard it pushes loose objects. */
#define BRG_BODY_PUSH_FORCE "body.push_force"

/* Layers that stop the body. */
#define BRG_BODY_COLLISION_MASK "body.collision_mask"

/* A dodge, a lunge or root motion stops at an edge. */
#define BRG_BODY_LEDGE_GUARD "body.ledge_guard"

/* How high a jump goes; 0 is no jumping. */
#define BRG_JUMP_HEIGHT "jump.height"

/* The pull on the body in the air. */
#define BRG_JUMP_GRAVITY "jump.gravity"

/* A press still counts this long after leaving the ground, or before landing. */
#define BRG_JUMP_GRACE "jump.grace"

/* How many more jumps it has in the air, rounded down. */
#define BRG_JUMP_AIR_JUMPS "jump.air_jumps"

/* Share of the upward speed that is left when the button is let go. */
#define BRG_JUMP_RELEASE_SCALE "jump.release_scale"

/* Gravity is this many times as strong on the way down. */
#define BRG_JUMP_FALL_SCALE "jump.fall_scale"

/* The fastest fall; 0 is no limit. */
#define BRG_JUMP_MAX_FALL_SPEED "jump.max_fall_speed"

/* How much of a moving floor's velocity the body keeps when it leaves. */
#define BRG_JUMP_FLOOR_SPEED "jump.floor_speed"
#define BRG_JUMP_FLOOR_SPEED_ALL 0
#define BRG_JUMP_FLOOR_SPEED_NOT_DOWNWARD 1
#define BRG_JUMP_FLOOR_SPEED_NONE 2

#endif
