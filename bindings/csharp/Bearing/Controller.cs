using System;
using System.Numerics;

namespace Bearing;

/// <summary>Every feature together. Each frame: Step, move the body, then PlaceCamera.</summary>
public sealed unsafe partial class Controller : Handle
{
    public Controller(Settings? settings = null) : base(settings) { }

    /// <summary>A <paramref name="dt"/> of 0 is a pause, and one above 0.25 counts as 0.25.</summary>
    public BodyMotion Step(float dt, PlayerInput input, in Scene scene)
    {
        input.Size = (uint)sizeof(PlayerInput);
        var motion = new BodyMotion { Size = (uint)sizeof(BodyMotion) };
        Call(static (self, native, a, error) => Native.brg_step(self, a.Dt, a.First, native, a.Second, error),
            scene, new() { Dt = dt, First = &input, Second = &motion });
        return motion;
    }

    /// <summary>Call after each step, once the game has moved the character.</summary>
    public CameraPose PlaceCamera(Vector3 position, IWorld? world = null)
    {
        CameraPose pose = Helpers.Sized(default);
        Call(static (self, native, a, error) => Native.brg_place_camera(self, native, a.First, error),
            new Scene { Position = position, World = world }, new() { First = &pose });
        return pose;
    }

    /// <summary>The target that a press would pick, or 0. <paramref name="why"/> is filled with each target's verdict.</summary>
    public uint Preview(in Scene scene, Span<Candidate> why = default)
    {
        CheckRoom(why, scene);
        uint target = 0;
        fixed (void* room = why)
        {
            Call(static (self, native, a, error) => Native.brg_preview(self, native, a.First, a.Second, error),
                scene, new() { First = &target, Second = room });
        }
        return target;
    }
}
