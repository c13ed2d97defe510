// A C# game written against 0.1.0. Its argument is the folder of stored files.
using System.Numerics;
using System.Runtime.CompilerServices;
using Bearing;
using static Game;

string Stored(string name) => Path.Combine(args[0], name);
void Check(bool holds, [CallerLineNumber] int line = 0)
{
    if (!holds) throw new InvalidOperationException($"Game.cs:{line}");
}
bool Near(float got, float wanted, float within) => Math.Abs(got - wanted) <= within;
bool Yaw(float got, float wanted, float within) => Math.Abs(Math.IEEERemainder(got - wanted, 360)) <= within;
bool At(Vector3 got, Vector3 wanted, float within) => Vector3.Distance(got, wanted) <= within;
bool Throws<T>(Action action) where T : Exception
{
    try { action(); } catch (T) { return true; }
    return false;
}
// After `arc` metres to the right, from the origin, round a point 4 m ahead.
Vector3 OnCircle(float arc) => new(4 * MathF.Sin(arc / 4), 0, 4 * MathF.Cos(arc / 4) - 4);

var instant = new Settings { Move = { Acceleration = 0 } };
Vector2 up = new(0, 1), right = new(1, 0);
Target[] targets = { new() { Id = 8, Position = new(4, 1.5f, -4) }, new() { Id = 7, Position = new(0, 1.5f, -4), Velocity = default } };
FixedCamera[] cameras =
{
    new() { Id = 11, Position = new(95, 0, 0), LookAt = new(100, 0, 0), Controls = CutRule.Ease },
    new() { Id = 12, Position = new(0, 4, -20), LookAt = new(0, 0, -10), Fov = 40, VolumeCenter = new(0, 0, -10), VolumeSize = new(10) },
    new() { Id = 13, Position = new(0, 3, -22), Pans = true, Priority = 1, TurnsRoundOver = 1, TrackStart = 1, TrackCount = 2, ForwardFollowsTrack = true },
};

{
    Settings settings = Settings.Load(Stored("settings.toml"));
    Check(settings.Move.Speed == 7.25f && settings.LockOn.Look == LockOnLook.FreeLook && settings.LockOn.SightMask == 5);
    Check(settings.Look.InvertX && settings.Cuts.Controls == CutsControls.Ease && settings["dodge.distance"] == 3.5);
    settings.Clone().Save("saved-by-csharp.toml");
    Check(Settings.Parse(File.ReadAllText("saved-by-csharp.toml")).Camera.Fov == 70);
    File.Delete("saved-by-csharp.toml");
    Check(new Settings(Preset.Shooter).Camera.Shoulder == 0.5f && new Settings(Preset.Tank).Move.Travel == MoveTravel.Tank);
    Check(Throws<ArgumentException>(() => settings.Move.Speed = -1) && Throws<InvalidDataException>(() => Settings.Parse("[move")));
}

{
    var game = new Game(new(instant)) { Targets = targets, World = new Wall() };
    game.Player.SetView(0, 0);
    game.Player.SetFacing(20);
    game.Play(1);
    var why = new Candidate[2];
    Check(game.Player.Preview(game.Scene, why) == 7 && why[0].Verdict == Verdict.Hidden && why[1].Id == 7);
    game.Play(1, new() { LockOn = true });
    Check(game.Motion.Events.Has(EventKind.LockAcquired) && game.Motion.Events[0] == new Decision(EventKind.LockAcquired, Reason.Press));
    game.Play(30);
    game.Play(60, new() { Move = right });
    Check(At(game.Feet, OnCircle(3.25f), 0.01f) && Yaw(game.Motion.Facing, -3.25f / 4 * 57.29578f, 0.1f));
    Check(game.Motion.Target == 7 && game.Motion.Controls == Controls.Target && Near(game.Motion.HipYaw, 70, 2));
    Check(game.Pose.Position.Z < 2 && game.Pose.InFrame(16f / 9, targets[1].Position));
    Check(Throws<ArgumentException>(() => game.Player.Step(-1, default, game.Scene)));

    game.Player.SetSettings(new(Preset.Shooter));
    game.Player.ShiftOrigin(Vector3.UnitX);
    game.Player.Teleport(game.Feet = new(0, 0, -50));
    game.Play(1, new() { Unlock = true });
    Check(game.Pose.Cut);
    game.Play(30, new() { ForwardItem = true });
    Check(game.Motion.Strafe == Strafe.On);
    game.Play(1, new() { ForwardItem = true, StrafeForbidden = true });
    Check(game.Motion.Strafe == Strafe.Off);
    game.Player.Dispose();
    Check(Throws<ObjectDisposedException>(() => game.Play(1)));
}

{
    using var alone = new Features(new() { Move = { Acceleration = 0 }, Strafe = { Mode = StrafeMode.Hold } });
    Check(At(alone.StepMove(0.1f, new() { Stick = up, ControlYaw = 90, Sprint = true }).Displacement, new(0.8f, 0, 0), 0.001f));
    Check(At(alone.StepOrbit(0.2f, new() { Stick = right, Center = new(0, 0, -4) }).Displacement, OnCircle(0.65f), 0.001f));
    Check(alone.StepStrafe(Dt, new() { Held = true, Facing = 90, ViewYaw = 0 }).Strafe == Strafe.Swing);
    Check(alone.StepGait(Dt, new() { Velocity = new(0, 0, 5), Strafing = true }).Backpedal);
    var seen = new Scene { Targets = targets, OwnCamera = new CameraPose { Position = new(0, 1.5f, 4.5f), Forward = new(0, 0, -1) } };
    Check(alone.PickTarget(new() { Facing = 45, FixedCamera = true }, seen) == 8);
    Check(Yaw(alone.StepLock(Dt, new() { LockTo = 8 }, default, seen).ViewYaw, 45, 0.1f));
    var gallery = new Scene { Position = new(0, 0, -30), Cameras = cameras, TrackPoints = Track, CutTo = 13 };
    CameraChoice choice = alone.StepFixedCameras(default, gallery, out CameraPose pose);
    Check(choice.Camera == 13 && pose.Cut && Yaw(choice.ForwardYaw, 90, 0.1f));
    alone.StepCuts(Dt, new() { CameraYaw = 20, Stick = up });
    Check(Yaw(alone.StepCuts(Dt, new() { CameraYaw = 170, Cut = true, Stick = up, TurnsRoundOver = null }).ControlYaw, 20, 0.01f));
    pose = alone.StepFollowCamera(Dt, new() { Mouse = new(90, 15) }, default);
    Check(At(pose.Position, new(-4.5f, 1.5f, 0), 0.05f));

    Check(Near(Helpers.Blend(pose, pose with { Fov = 80, Cut = false }, 0.5f).Fov, 70, 0.1f));
    Check(Yaw(Helpers.BlendYaw(170, -170, 0.5f), 180, 0.01f));
    Check(Near(Helpers.TurnJoints(new Rig { HipYaw = 60, SpineYaw = -60 }).Pelvis.Y, -0.5f, 0.001f));
    Check(At(Axes.Unreal.ToEngine(new(1, 2, -3)), new(300, 100, 200), 0.01f) && At(Axes.ZUp.FromEngine(new(1, 2, 3)), new(-2, 3, -1), 0.001f));
    Check(Near(Axes.Godot.YawFromEngine(Axes.Godot.YawToEngine(30)), 30, 0.001f));
    Check(Near(Math.Abs(Axes.Godot.RotationToEngine(-Vector3.UnitZ, Vector3.UnitY).W), 1, 0.001f));
}

// ../cpp/game.cpp says what each state was in the middle of.
{
    Game dodge = new(new(instant)) { Feet = new(10, 0, 21.5f) }, copy = new(new(instant));
    dodge.Player.Load(File.ReadAllBytes(Stored("mid-dodge.state")));
    dodge.Play(6);
    Check(dodge.Motion.Dodging && Near(dodge.Motion.DodgeProgress, 0.75f, 0.01f));
    byte[] saved = new byte[Handle.SavedSize];
    dodge.Player.Save(saved);
    copy.Player.Load(saved);
    copy.Feet = dodge.Feet;
    dodge.Play(30);
    copy.Play(30);
    Check(At(dodge.Feet, new(10, 0, 23), 0.01f) && copy.Feet == dodge.Feet);

    var locked = new Game(new()) { Feet = OnCircle(3.25f), Targets = targets };
    locked.Player.Load(File.ReadAllBytes(Stored("mid-lock.state")));
    locked.Play(60, new() { Move = right });
    Check(At(locked.Feet, OnCircle(6.5f), 0.02f) && locked.Events.Count == 0);

    var cut = new Game(new(instant)) { Feet = new(0, 0, -7.5f), Cameras = cameras };
    cut.Player.Load(File.ReadAllBytes(Stored("mid-cut.state")));
    cut.Play(60, new() { Move = up });
    Check(cut.Motion.Camera == 12 && cut.Motion.Controls == Controls.Kept && cut.Events.Count == 0);
    Check(At(cut.Feet, new(0, 0, -12.5f), 0.01f) && At(cut.Pose.Position, new(0, 4, -20), 0.01f));
}

internal sealed record Game(Controller Player)
{
    public const float Dt = 1f / 60;
    public static readonly Vector3[] Track = { new(9), new(-20, 0, -30), new(20, 0, -30) };
    public readonly List<Decision> Events = new();
    public Vector3 Feet;
    public Target[] Targets;
    public FixedCamera[] Cameras;
    public IWorld World;
    public BodyMotion Motion;
    public CameraPose Pose;

    public Scene Scene => new() { Position = Feet, Targets = Targets, World = World, Cameras = Cameras, TrackPoints = Track };

    public void Play(int steps, PlayerInput input = default)
    {
        for (int i = 0; i < steps; i++)
        {
            Motion = Player.Step(Dt, input, Scene);
            Feet += Motion.Displacement;
            Pose = Player.PlaceCamera(Feet, World);
            foreach (Decision decision in Motion.Events) Events.Add(decision);
        }
    }
}

// Target 8 is hidden, and everything beyond z = 2 is solid.
internal sealed class Wall : IWorld
{
    public float CastRay(in SightRay ray) => ray.Target == 8 ? 0.5f : 1;

    public float SweepSphere(in Sweep sweep)
    {
        float limit = 2 - sweep.Radius;
        return sweep.To.Z <= limit ? 1 : sweep.From.Z >= limit ? 0 : (limit - sweep.From.Z) / (sweep.To.Z - sweep.From.Z);
    }
}
