// The game of ../cpp/game.cpp.
using System.Numerics;
using System.Text.RegularExpressions;
using Bearing;

uint hash = 0;
void Mix(params float[] values)
{
    foreach (float value in values) hash = (hash ^ BitConverter.SingleToUInt32Bits(value)) * 16777619 + 1;
}
string Snake(Enum name) => Regex.Replace(name.ToString(), "(?<=.)[A-Z]", "_$0").ToLowerInvariant();

Settings settings = Settings.Load("feel.toml");
using var player = new Controller(settings);
using var alone = new Features(settings);
Target[] targets = { new() { Id = 1, Position = new(1, 1.5f, -5) }, new() { Id = 2, Position = new(0, 1.5f, -9) } };
FixedCamera[] cameras =
{
    new() { Id = 4, Position = new(5, 5, 5) },
    new() { Id = 5, Position = new(0, 6, -30), Pans = true, Controls = CutRule.Ease, TurnsRoundOver = 2, TrackCount = 2, ForwardFollowsTrack = true },
};
var scene = new Scene { Targets = targets, World = new Wall(), Cameras = cameras, TrackPoints = new Vector3[] { new(0, 0, 0), new(9, 0, 9) } };
const float dt = 1f / 64;
for (int step = 0; step < 600; step++)
{
    var input = new PlayerInput { Move = new(1, 0.25f), Look = new(step > 300 ? 0.5f : 0, 0), LockOn = step is 10 or 200, Dodge = step == 100, Strafe = step is >= 250 and < 350 };
    if (step == 400) scene.CutTo = 5;
    BodyMotion motion = player.Step(dt, input, scene);
    scene.Position += motion.Displacement;
    CameraPose camera = player.PlaceCamera(scene.Position, scene.World);
    foreach (var (kind, reason) in motion.Events) Console.WriteLine($"{step} {Snake(kind)} {Snake(reason)}");
    Mix(scene.Position.X, scene.Position.Z, motion.Facing, motion.ControlYaw, motion.HipYaw, camera.Position.X, camera.Position.Y, camera.Pitch);

    CameraChoice choice = alone.StepFixedCameras(motion.Displacement, scene, out CameraPose pose);
    Mix(pose.Yaw,
        alone.StepMove(dt, new() { Stick = input.Move, ControlYaw = camera.Yaw, Sprint = true, Dodge = input.Dodge }).Displacement.X,
        alone.StepStrafe(dt, new() { Held = input.Strafe, Facing = motion.Facing, ViewYaw = camera.Yaw }).ViewYaw,
        alone.StepGait(dt, new() { Velocity = motion.Velocity, Facing = motion.Facing, Strafing = true }).SpineYaw,
        alone.StepOrbit(dt, new() { Stick = input.Move, Position = scene.Position, Center = targets[0].Position }).Bearing,
        alone.StepCuts(dt, new() { CameraYaw = choice.ForwardYaw, Cut = pose.Cut, Stick = input.Move }).ControlYaw,
        alone.StepLock(dt, input, new() { Facing = motion.Facing }, scene with { OwnCamera = camera }).ViewPitch,
        alone.StepFollowCamera(dt, new() { Travel = motion.Displacement, Look = input.Look }, scene).Position.Z);
}
Console.WriteLine(hash);
Console.WriteLine(Checks.Saved(player));
Console.WriteLine(Checks.Saved(alone));

using var fighter = new Controller(new Settings(Preset.Melee));
var yard = new Scene
{
    Targets = new Target[] { new() { Id = 7, Position = new(1, 1.5f, -5), Radius = 1, Group = 1 } },
    Cameras = new FixedCamera[] { new() { Id = 3, Pans = true, Blend = 0.5f, RailCount = 2 } },
    TrackPoints = new Vector3[] { new(-9, 4, 1), new(9, 4, 1) },
    World = new Wall(),
    Floor = new() { Spin = 8 },
};
for (int step = 0; step < 300; step++)
{
    var input = new PlayerInput
    {
        Move = new(0, 0.5f),
        LockOn = step is 70 or 90,
        Aim = step is >= 100 and < 160,
        SwapShoulder = step == 130,
        Airborne = step is >= 50 and < 60,
        Zoom = step == 5 ? 1 : 0,
        TimeScale = step < 40 ? null : 0.5f,
        SpeedScale = step < 30 ? 0 : null,
        Cancel = step == 20,
        Impulse = new(step == 50 ? 4 : 0, 0, 0),
        Lunge = new() { Distance = step == 10 ? 3 : 0, Duration = 0.25f },
    };
    if (step == 50) fighter.AddShake(new() { Amount = 0.75f, Kick = new(1, 0, 0) });
    if (step == 200) yard.CutTo = 3;
    BodyMotion motion = fighter.Step(dt, input, yard);
    yard.Position += motion.Displacement;
    CameraPose camera = fighter.PlaceCamera(yard.Position, yard.World);
    if (step == 15 && motion.Lunging) Console.WriteLine($"lunging at {motion.SoftTarget}");
    if (step == 210 && motion.Blending) Console.WriteLine($"blending to {motion.Camera}");
    if (step == 70) Console.WriteLine($"locked on {motion.EventIds[0]}");
    Mix(yard.Position.X, motion.Aiming, motion.Lean.Y, camera.Position.X, camera.Yaw, camera.Fov,
        fighter.Aim(yard.Position, yard.World).Hit.X, fighter.GetDirections().ViewYaw);
}
Console.WriteLine(hash);
Console.WriteLine(Checks.Saved(fighter));
Checks.Run(targets, cameras);
BodyChecks.Run();
DirectingChecks.Run();

internal sealed class Wall : IWorld
{
    public Action Then { get; init; }

    public float CastRay(in SightRay ray)
    {
        Then?.Invoke();
        return ray.Target == 2 ? 0.5f : 1;
    }

    public float SweepSphere(in Sweep sweep) => sweep.To.Z > 2 ? 0.75f : 1;
}
