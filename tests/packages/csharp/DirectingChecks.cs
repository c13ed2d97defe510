// Zones, framing, conversations and first person, in open air.
using System.Numerics;
using Bearing;
using static Checks;

internal static class DirectingChecks
{
    private static (BodyMotion Motion, CameraPose Pose) Play(Controller player, PlayerInput input, in Scene scene)
    {
        (BodyMotion, CameraPose) last = default;
        for (int step = 0; step < 150; step++) last = (player.Step(0.02f, input, scene), player.PlaceCamera(scene.Position));
        return last;
    }

    public static void Run()
    {
        var wide = new ZoneSettings { Camera = { Distance = 3, Fov = 75 } };
        wide["camera.distance"] = 8;
        CameraZone[] zones =
        {
            new() { Id = 4, VolumeCenter = new(50, 0, 0), VolumeSize = new(9), Settings = new() { Camera = { FirstPerson = true } } },
            new() { Id = 5, VolumeSize = new(9), Blend = 0.5f, Settings = wide },
            new() { Id = 6, VolumeCenter = new(-50, 0, 0), VolumeSize = new(9) },
        };
        var player = new Controller();
        var (motion, pose) = Play(player, default, new() { Zones = zones });
        float arm = Vector3.Distance(pose.Position, new(0, new Settings().Camera.Height, 0));
        Expect(motion.Zone == 5 && Math.Abs(arm - 8) < 0.01 && Math.Abs(pose.Fov - 75) < 0.01 && !pose.FirstPerson, "a zone's settings apply");
        long before = GC.GetAllocatedBytesForCurrentThread();
        (motion, pose) = Play(player, default, new() { Zones = zones, Position = new(50, 0, 0) });
        Expect(GC.GetAllocatedBytesForCurrentThread() == before, "zones allocate nothing");
        Expect(motion.Zone == 4 && pose.FirstPerson, "each zone has its own settings");
        Throws<ArgumentException>("nearest is camera.distance", () => wide["camera.distanse"] = 1);
        Throws<ArgumentException>("move.speed", () => wide["move.speed"] = 1);

        Target[] targets = { new() { Id = 7, Position = new(6, 1, 0) } };
        Expect(!Play(new(), default, new() { Targets = targets }).Pose.InFrame(16f / 9, targets[0].Position), "it starts out of the picture");
        Expect(Play(new(), new() { Frame = { [0] = 7 } }, new() { Targets = targets }).Pose.InFrame(16f / 9, targets[0].Position), "framing shows it");

        FixedCamera[] cameras = { new() { Id = 1, Subjects = { [0] = 7 } } };
        (motion, pose) = Play(new(), default, new() { Targets = targets, Cameras = cameras, CutTo = 1 });
        Expect(motion.Camera == 1 && pose.InFrame(16f / 9, targets[0].Position), "a conversation shows its subject");
        Expect(new Controller().Step(0.02f, default, new() { Cameras = cameras, CutTo = 1 }).Events.Has(EventKind.ShotFailed), "or says that it cannot");
    }
}
