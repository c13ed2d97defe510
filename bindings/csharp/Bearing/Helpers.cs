using System.Numerics;

namespace Bearing;

/// <summary>Drawing between steps, turning joints, and an engine's axes.</summary>
public static unsafe class Helpers
{
    internal static CameraPose Sized(CameraPose pose) => pose with { Size = (uint)sizeof(CameraPose) };

    /// <summary>The pose at <paramref name="fraction"/> of the way between two steps. Across a cut it is <paramref name="after"/>.</summary>
    public static CameraPose Blend(CameraPose before, CameraPose after, float fraction)
    {
        (before, after) = (Sized(before), Sized(after));
        fixed (void* error = Native.Error) Native.Check(Native.brg_blend(&before, &after, fraction, &before, error));
        return before;
    }

    public static float BlendYaw(float before, float after, float fraction) => Native.brg_blend_yaw(before, after, fraction);

    public static bool InFrame(this CameraPose pose, float aspect, Vector3 point)
    {
        pose = Sized(pose);
        bool shows;
        fixed (void* error = Native.Error) Native.Check(Native.brg_in_frame(&pose, aspect, &point, &shows, error));
        return shows;
    }

    public static JointTurns TurnJoints(Rig rig)
    {
        rig.Size = (uint)sizeof(Rig);
        var turns = new JointTurns { Size = (uint)sizeof(JointTurns) };
        fixed (void* error = Native.Error) Native.Check(Native.brg_turn_joints(&rig, &turns, error));
        return turns;
    }

    public static Vector3 ToEngine(this Axes axes, Vector3 vector) => Native.brg_to_engine(axes, vector);

    public static Vector3 FromEngine(this Axes axes, Vector3 vector) => Native.brg_from_engine(axes, vector);

    public static float YawToEngine(this Axes axes, float yaw) => Native.brg_yaw_to_engine(axes, yaw);

    public static float YawFromEngine(this Axes axes, float angle) => Native.brg_yaw_from_engine(axes, angle);

    public static Quaternion RotationToEngine(this Axes axes, Vector3 forward, Vector3 up) =>
        Native.brg_rotation_to_engine(axes, forward, up);
}
