// The body, in a room with a floor at y = 0 and a wall at z = -3.
using System.Numerics;
using Bearing;
using static Checks;

internal sealed class Room : ICapsuleWorld
{
    public Func<CapsuleHit, CapsuleHit> Then { get; init; }

    public CapsuleHit SweepCapsule(in CapsuleQuery capsule)
    {
        CapsuleHit hit = new() { Fraction = 1 };
        Meet(ref hit, capsule.From.Y - capsule.Height / 2, capsule.From.Y - capsule.To.Y, Vector3.UnitY, 1);
        Meet(ref hit, capsule.From.Z + 3 - capsule.Radius, capsule.From.Z - capsule.To.Z, Vector3.UnitZ, 2);
        return Then is null ? hit : Then(hit);
    }

    public CapsuleHit OverlapCapsule(in CapsuleQuery capsule)
    {
        float depth = capsule.Height / 2 - capsule.From.Y;
        return new() { Found = depth > 0, Depth = depth, Normal = Vector3.UnitY };
    }

    private static void Meet(ref CapsuleHit first, float gap, float closing, Vector3 normal, uint id)
    {
        if (closing > 0 && gap / closing < first.Fraction)
            first = new() { Found = true, Fraction = Math.Max(0, gap / closing), Normal = normal, Object = id };
    }
}

internal static class BodyChecks
{
    private static bool Near(float got, float wanted) => Math.Abs(got - wanted) < 0.01;

    public static void Run()
    {
        var player = new Controller(new Settings { Jump = { Height = 2, Gravity = 16 } });
        var room = new Room();
        BodyResult body = player.MoveBody(new(0, -0.1f, 0), room);
        Expect(body.Grounded && Near(body.Feet.Y, 0) && body.FloorObject == 1, "the body comes out of the floor");
        BodyMotion motion = default;
        void Play(int steps, PlayerInput input)
        {
            for (int step = 0; step < steps; step++)
            {
                motion = player.Step(1f / 64, input, new() { Position = body.Feet });
                body = player.MoveBody(body.Feet, room);
            }
        }

        // 2 m under 16 m/s² is 8 m/s for half a second each way.
        Play(1, new() { Jump = true, Forbid = new() { Jump = true } });
        Expect(body.Grounded, "a forbidden jump is dropped");
        Play(1, new() { Jump = true });
        Expect(motion.Events.Has(EventKind.Jumped), "it jumps");
        Play(31, default);
        Expect(Near(body.Feet.Y, 2), "a jump has its height");
        for (int step = 0; step < 34 && !body.Grounded; step++) Play(1, default);
        Expect(body.Events.Has(EventKind.Landed) && Near(body.LandingSpeed, 8), "it lands at the speed that it left with");

        long before = GC.GetAllocatedBytesForCurrentThread();
        Play(200, new() { Go = -Vector3.UnitZ, Crouch = true });
        Expect(GC.GetAllocatedBytesForCurrentThread() == before, "a move allocates nothing");
        Expect(motion.Crouching && Near(body.Feet.Z, -2.65f) && body.WallObject == 2, "it crouches, and stops at the wall");
        Play(400, new() { WaterLevel = 2.5f });
        Expect(motion.Mode == BodyMode.Swim && Near(body.Feet.Y, 1.2f), "it floats");

        string saved = Saved(player);
        Vector3 feet = new(0, 0.001f, 0);
        void MoveIn(Func<CapsuleHit, CapsuleHit> answer) => player.MoveBody(feet, new Room { Then = answer });
        Throws<TimeoutException>("boom", () => MoveIn(_ => throw new TimeoutException("boom")));
        Throws<ArgumentException>("normal", () => MoveIn(_ => new() { Found = true }));
        Throws<InvalidOperationException>("query", () => MoveIn(hit => hit with { Found = player.GetDirections().Facing > 0 }));
        Throws<ArgumentException>("sweep_capsule", () => player.MoveBody(feet, null));
        Throws<ArgumentException>("contact.feet", () => player.Report(new() { Feet = new(float.NaN, 0, 0) }));
        Expect(Near(player.MoveCapsule(new() { Feet = new(0, 5, 0), Move = new(1, 0, -9) }, room).Feet.Z, -2.65f), "the mover works alone");
        Expect(Saved(player) == saved, "a failed move, and the mover alone, change nothing");

        var own = new Controller();
        own.Report(new() { Grounded = false });
        Expect(Near(own.Step(0.25f, default, default).Move.Y, -0.625f), "a body that reports no floor falls");
    }
}
