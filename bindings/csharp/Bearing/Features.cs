using System;
using System.Numerics;

namespace Bearing;

/// <summary>Each feature alone, with its own state, for a game that keeps some of the work.</summary>
public sealed unsafe class Features : Handle
{
    public Features(Settings? settings = null) : base(settings) { }

    public MoveResult StepMove(float dt, MoveInput input)
    {
        input.Size = (uint)sizeof(MoveInput);
        var result = new MoveResult { Size = (uint)sizeof(MoveResult) };
        fixed (void* self = Words, error = Native.Error) Native.Check(Native.brg_step_move(self, dt, &input, &result, error));
        return result;
    }

    public StrafeResult StepStrafe(float dt, StrafeInput input)
    {
        input.Size = (uint)sizeof(StrafeInput);
        var result = new StrafeResult { Size = (uint)sizeof(StrafeResult) };
        fixed (void* self = Words, error = Native.Error) Native.Check(Native.brg_step_strafe(self, dt, &input, &result, error));
        return result;
    }

    public Gait StepGait(float dt, GaitInput input)
    {
        input.Size = (uint)sizeof(GaitInput);
        var result = new Gait { Size = (uint)sizeof(Gait) };
        fixed (void* self = Words, error = Native.Error) Native.Check(Native.brg_step_gait(self, dt, &input, &result, error));
        return result;
    }

    public OrbitResult StepOrbit(float dt, OrbitInput input)
    {
        input.Size = (uint)sizeof(OrbitInput);
        var result = new OrbitResult { Size = (uint)sizeof(OrbitResult) };
        fixed (void* self = Words, error = Native.Error) Native.Check(Native.brg_step_orbit(self, dt, &input, &result, error));
        return result;
    }

    public CutResult StepCuts(float dt, CutInput input)
    {
        input.Size = (uint)sizeof(CutInput);
        var result = new CutResult { Size = (uint)sizeof(CutResult) };
        fixed (void* self = Words, error = Native.Error) Native.Check(Native.brg_step_cuts(self, dt, &input, &result, error));
        return result;
    }

    /// <summary>The scene needs its own camera.</summary>
    public LockResult StepLock(float dt, PlayerInput input, Chooser chooser, in Scene scene)
    {
        input.Size = (uint)sizeof(PlayerInput);
        chooser.Size = (uint)sizeof(Chooser);
        var result = new LockResult { Size = (uint)sizeof(LockResult) };
        Call(static (self, native, a, error) => Native.brg_step_lock(self, a.Dt, a.First, a.Second, native, a.Third, error),
            scene, new() { Dt = dt, First = &input, Second = &chooser, Third = &result });
        return result;
    }

    /// <summary>The target that a press would pick, or 0. The scene needs its own camera.</summary>
    public uint PickTarget(Chooser chooser, in Scene scene, Span<Candidate> why = default)
    {
        CheckRoom(why, scene);
        chooser.Size = (uint)sizeof(Chooser);
        uint target = 0;
        fixed (void* room = why)
        {
            Call(static (self, native, a, error) => Native.brg_pick_target(self, a.First, native, a.Second, a.Third, error),
                scene, new() { First = &chooser, Second = &target, Third = room });
        }
        return target;
    }

    /// <summary><paramref name="travel"/> is how far the character has moved since the last call.</summary>
    public CameraChoice StepFixedCameras(Vector3 travel, in Scene scene, out CameraPose pose) =>
        StepFixedCameras(0, travel, scene, out pose);

    /// <summary>The same with the step's length, which a pan with a lag needs.</summary>
    public CameraChoice StepFixedCameras(float dt, Vector3 travel, in Scene scene, out CameraPose pose)
    {
        var choice = new CameraChoice { Size = (uint)sizeof(CameraChoice) };
        CameraPose made = Helpers.Sized(default);
        Call(static (self, native, a, error) => Native.brg_step_fixed_cameras_over(self, a.Dt, a.First, native, a.Second, a.Third, error),
            scene, new() { Dt = dt, First = &travel, Second = &choice, Third = &made });
        pose = made;
        return choice;
    }

    public CameraPose StepFollowCamera(float dt, FollowCameraInput input, in Scene scene)
    {
        input.Size = (uint)sizeof(FollowCameraInput);
        CameraPose pose = Helpers.Sized(default);
        Call(static (self, native, a, error) => Native.brg_step_follow_camera(self, a.Dt, a.First, native, a.Second, error),
            scene, new() { Dt = dt, First = &input, Second = &pose });
        return pose;
    }
}
