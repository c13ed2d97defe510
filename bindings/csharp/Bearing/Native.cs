using System;
using System.IO;
using System.Numerics;
using System.Runtime.InteropServices;
using System.Text;

namespace Bearing;

/// <summary>The functions of bearing.h. Only numbers and pointers cross, so nothing is marshalled.</summary>
internal static unsafe class Native
{
    private const string Library = "bearing_native";
    private const CallingConvention C = CallingConvention.Cdecl;
    private const int ErrorSize = 512;

    [ThreadStatic] private static byte[]? error;

    /// <summary>Room for a call's message. Pin it for the call.</summary>
    internal static byte[] Error => error ??= new byte[ErrorSize];

    internal static byte[] Text(string text, string name)
    {
        if (text is null) throw new ArgumentNullException(name);
        if (text.Contains('\0')) throw new ArgumentException("It holds a null character.", name);
        return Encoding.UTF8.GetBytes(text + '\0');
    }

    internal static void Check(int status)
    {
        if (status == 0) return;
        string message = Encoding.UTF8.GetString(Error, 0, Array.IndexOf(Error, (byte)0));
        throw status switch
        {
            1 => new ArgumentNullException(null, message),
            6 => new InvalidOperationException(message),
            7 => new InvalidDataException(message),
            _ => new ArgumentException(message),
        };
    }

    [DllImport(Library, CallingConvention = C)]
    internal static extern int brg_settings_init(void* settings, void* preset, void* error);
    [DllImport(Library, CallingConvention = C)]
    internal static extern int brg_settings_set(void* settings, void* key, double value, void* error);
    [DllImport(Library, CallingConvention = C)]
    internal static extern int brg_settings_get(void* settings, void* key, void* value, void* error);
    [DllImport(Library, CallingConvention = C)]
    internal static extern int brg_init(void* controller, void* settings, void* error);
    [DllImport(Library, CallingConvention = C)]
    internal static extern int brg_step(void* controller, float dt, void* input, void* scene, void* motion, void* error);
    [DllImport(Library, CallingConvention = C)]
    internal static extern int brg_place_camera(void* controller, void* scene, void* pose, void* error);
    [DllImport(Library, CallingConvention = C)]
    internal static extern int brg_preview(void* controller, void* scene, void* target, void* why, void* error);
    [DllImport(Library, CallingConvention = C)]
    internal static extern int brg_set_settings(void* controller, void* settings, void* error);
    [DllImport(Library, CallingConvention = C)]
    internal static extern int brg_set_facing(void* controller, float facing, void* error);
    [DllImport(Library, CallingConvention = C)]
    internal static extern int brg_set_view(void* controller, float yaw, float pitch, void* error);
    [DllImport(Library, CallingConvention = C)]
    internal static extern int brg_teleport(void* controller, void* position, void* error);
    [DllImport(Library, CallingConvention = C)]
    internal static extern int brg_shift_origin(void* controller, void* shift, void* error);
    [DllImport(Library, CallingConvention = C)]
    internal static extern uint brg_saved_size();
    [DllImport(Library, CallingConvention = C)]
    internal static extern int brg_save(void* controller, void* bytes, uint room, void* error);
    [DllImport(Library, CallingConvention = C)]
    internal static extern int brg_load(void* controller, void* bytes, uint length, void* error);
    [DllImport(Library, CallingConvention = C)]
    internal static extern int brg_step_move(void* controller, float dt, void* input, void* result, void* error);
    [DllImport(Library, CallingConvention = C)]
    internal static extern int brg_step_strafe(void* controller, float dt, void* input, void* result, void* error);
    [DllImport(Library, CallingConvention = C)]
    internal static extern int brg_step_gait(void* controller, float dt, void* input, void* result, void* error);
    [DllImport(Library, CallingConvention = C)]
    internal static extern int brg_step_orbit(void* controller, float dt, void* input, void* result, void* error);
    [DllImport(Library, CallingConvention = C)]
    internal static extern int brg_step_cuts(void* controller, float dt, void* input, void* result, void* error);
    [DllImport(Library, CallingConvention = C)]
    internal static extern int brg_step_lock(void* controller, float dt, void* input, void* chooser, void* scene, void* result, void* error);
    [DllImport(Library, CallingConvention = C)]
    internal static extern int brg_pick_target(void* controller, void* chooser, void* scene, void* target, void* why, void* error);
    [DllImport(Library, CallingConvention = C)]
    internal static extern int brg_step_fixed_cameras(void* controller, void* travel, void* scene, void* choice, void* pose, void* error);
    [DllImport(Library, CallingConvention = C)]
    internal static extern int brg_step_follow_camera(void* controller, float dt, void* input, void* scene, void* pose, void* error);
    [DllImport(Library, CallingConvention = C)]
    internal static extern int brg_turn_joints(void* rig, void* turns, void* error);
    [DllImport(Library, CallingConvention = C)]
    internal static extern int brg_blend(void* before, void* after, float fraction, void* pose, void* error);
    [DllImport(Library, CallingConvention = C)]
    internal static extern float brg_blend_yaw(float before, float after, float fraction);
    [DllImport(Library, CallingConvention = C)]
    internal static extern int brg_in_frame(void* pose, float aspect, void* point, void* shows, void* error);
    [DllImport(Library, CallingConvention = C)]
    internal static extern Vector3 brg_to_engine(Axes axes, Vector3 vector);
    [DllImport(Library, CallingConvention = C)]
    internal static extern Vector3 brg_from_engine(Axes axes, Vector3 vector);
    [DllImport(Library, CallingConvention = C)]
    internal static extern float brg_yaw_to_engine(Axes axes, float yaw);
    [DllImport(Library, CallingConvention = C)]
    internal static extern float brg_yaw_from_engine(Axes axes, float angle);
    [DllImport(Library, CallingConvention = C)]
    internal static extern Quaternion brg_rotation_to_engine(Axes axes, Vector3 forward, Vector3 up);
    [DllImport(Library, CallingConvention = C)]
    internal static extern int brg_settings_load(void* settings, void* path, void* error);
    [DllImport(Library, CallingConvention = C)]
    internal static extern int brg_settings_parse(void* settings, void* text, uint length, void* error);
    [DllImport(Library, CallingConvention = C)]
    internal static extern int brg_settings_save(void* settings, void* path, void* error);
}
