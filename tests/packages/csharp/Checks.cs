// Errors, allocation and the helpers. A check that fails throws.
using System.Numerics;
using Bearing;
using static System.Math;

internal static class Checks
{
    public static string Saved(Handle handle)
    {
        var bytes = new byte[Handle.SavedSize];
        handle.Save(bytes);
        return Convert.ToHexString(bytes).ToLowerInvariant();
    }

    public static void Expect(bool holds, string what)
    {
        if (!holds) throw new InvalidProgramException(what);
    }

    public static void Throws<T>(string cause, Action call) where T : Exception
    {
        try
        {
            call();
        }
        catch (T error) when (error.Message.Contains(cause))
        {
            return;
        }
        Expect(false, $"nothing was thrown for {cause}");
    }

    public static void Run(Target[] targets, FixedCamera[] cameras)
    {
        var player = new Controller(new Settings(Preset.Shooter) { Move = { Speed = 3, Travel = MoveTravel.Stick } });
        var wall = new Wall();
        long before = 0;
        for (int step = 0; step <= 2000; step++)
        {
            if (step == 1000) before = GC.GetAllocatedBytesForCurrentThread();
            var input = new PlayerInput { Move = Vector2.UnitX, LockOn = step % 100 == 0 };
            player.Step(0.01f, input, new() { Targets = targets, World = wall, Cameras = cameras.AsSpan(0, 1) }).Events.Has(EventKind.Cut);
            player.PlaceCamera(default, wall);
        }
        Expect(GC.GetAllocatedBytesForCurrentThread() == before, "a step allocates nothing");

        player.Step(0.01f, new() { LockTo = 1 }, new() { Targets = targets });
        string saved = Saved(player);
        void StepIn(Action query) => player.Step(0.1f, default, new() { Targets = targets, World = new Wall { Then = query } });
        Throws<ArgumentException>("input.move", () => player.Step(0.1f, new() { Move = new(float.NaN, 0) }, default));
        Throws<ArgumentNullException>("settings", () => player.SetSettings(null));
        Throws<ArgumentException>("move.speed", () => new Settings()["move.sped"] = 1);
        Throws<ArgumentException>("0 to 0.9", () => new Settings().Look.DeadZone = 1);
        Throws<InvalidDataException>("settings:2", () => Settings.Parse("[move]\nsped = 1"));
        Throws<ArgumentException>("length", () => player.Load(Convert.FromHexString(saved).AsSpan(0, 100)));
        Throws<ArgumentException>("room", () => player.Preview(new() { Targets = targets }, new Candidate[1]));
        Throws<TimeoutException>("boom", () => StepIn(() => throw new TimeoutException("boom")));
        Throws<InvalidOperationException>("query", () => StepIn(() => player.SetFacing(0)));
        Expect(Saved(player) == saved, "a failed call changes nothing");

        var why = new Candidate[2];
        Expect(new Controller().Preview(new() { Targets = targets, World = wall }, why) == 1 && why[1].Verdict == Verdict.Hidden, "a pick explains itself");
        Expect(Axes.Unreal.ToEngine(new(1, 2, -3)) == new Vector3(300, 100, 200), "Unreal's axes");
        Quaternion turn = Axes.Unity.RotationToEngine(Vector3.UnitX, Vector3.UnitY);
        Expect(Vector3.Distance(Vector3.Transform(Vector3.UnitZ, turn), Vector3.UnitX) < 1e-6, "Unity's rotation");
        Expect(Math.Abs(Helpers.TurnJoints(new() { HipYaw = 60 }).Pelvis.Y + 0.5) < 1e-6, "hips");
        var ahead = new CameraPose { Forward = -Vector3.UnitZ, Fov = 60 };
        CameraPose half = Helpers.Blend(ahead, ahead with { Position = new(2, 0, 0) }, 0.5f);
        Expect(half.Position.X == 1 && half.InFrame(1, new(1, 0, -1)) && !half.InFrame(1, new(0, 0, -1)), "blending");

        Expect(Floor(1.5) == 1, "no type hides a function of System.Math");

        player.Dispose();
        Throws<ObjectDisposedException>("Controller", () => player.PlaceCamera(default));
    }
}
