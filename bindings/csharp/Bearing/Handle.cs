using System;
using System.Runtime.ExceptionServices;

namespace Bearing;

/// <summary>One character's settings and state. Use each from one thread at a time.</summary>
public abstract unsafe class Handle : IDisposable
{
    /// <summary>A function of bearing.h that takes a scene. Its other arguments are packed in the order that it wants them.</summary>
    private protected delegate Status SceneCall(void* controller, NativeScene* scene, Arguments arguments, void* error);

    private protected struct Arguments
    {
        public float Dt;
        public void* First, Second, Third;
    }

    private ulong[]? words = new ulong[Sizes.Controller / sizeof(ulong)];
    private FixedCamera[] sizedCameras = Array.Empty<FixedCamera>();
    private readonly ZoneRoom zoneRoom = new();
    internal IWorld? World;
    internal ICapsuleWorld? Capsules;
    internal ExceptionDispatchInfo? Thrown;

    private protected Handle(Settings? settings)
    {
        words[0] = Sizes.Controller;
        fixed (void* self = words, given = settings?.Words, error = Native.Error)
            Native.Check(Native.brg_init(self, given, error));
    }

    /// <summary>The bytes that <see cref="Save"/> needs.</summary>
    public static int SavedSize => (int)Native.brg_saved_size();

    private protected ulong[] Words => World is null && Capsules is null
        ? words ?? throw new ObjectDisposedException(GetType().Name)
        : throw new InvalidOperationException("A query must not call the controller that asked it.");

    public void SetSettings(Settings settings)
    {
        fixed (void* self = Words, given = settings?.Words, error = Native.Error)
            Native.Check(Native.brg_set_settings(self, given, error));
    }

    public void SetFacing(float facing)
    {
        fixed (void* self = Words, error = Native.Error) Native.Check(Native.brg_set_facing(self, facing, error));
    }

    /// <summary>Aims the follow camera at once.</summary>
    public void SetView(float yaw, float pitch)
    {
        fixed (void* self = Words, error = Native.Error) Native.Check(Native.brg_set_view(self, yaw, pitch, error));
    }

    /// <summary>Writes the state, for rollback, a disk or a network.</summary>
    public void Save(Span<byte> into)
    {
        fixed (void* self = Words, bytes = into, error = Native.Error)
            Native.Check(Native.brg_save(self, bytes, (uint)into.Length, error));
    }

    public void Load(ReadOnlySpan<byte> saved)
    {
        fixed (void* self = Words, bytes = saved, error = Native.Error)
            Native.Check(Native.brg_load(self, bytes, (uint)saved.Length, error));
    }

    /// <summary>Its memory is managed, so this only makes further use an error.</summary>
    public void Dispose()
    {
        words = null;
        GC.SuppressFinalize(this);
    }

    private protected static void CheckRoom(Span<Candidate> why, in Scene scene)
    {
        if (!why.IsEmpty && why.Length < scene.Targets.Length)
            throw new ArgumentException("It needs room for every target.", nameof(why));
    }

    private protected void Call(SceneCall call, in Scene scene, Arguments arguments)
    {
        ulong[] own = Words;
        if (sizedCameras.Length < scene.Cameras.Length) sizedCameras = new FixedCamera[2 * scene.Cameras.Length];
        scene.Cameras.CopyTo(sizedCameras);
        for (int i = 0; i < scene.Cameras.Length; i++) sizedCameras[i].Size = (uint)sizeof(FixedCamera);
        CameraPose ownCamera = Helpers.Sized(scene.OwnCamera.GetValueOrDefault());
        zoneRoom.Reserve(scene.Zones);

        fixed (void* zones = zoneRoom.Zones, changes = zoneRoom.Changes)
        fixed (void* self = own, targets = scene.Targets, cameras = sizedCameras, points = scene.TrackPoints, error = Native.Error)
        {
            zoneRoom.Write(scene.Zones, (NativeSettingChange*)changes);
            NativeScene native = scene.Values with
            {
                TargetCount = (uint)scene.Targets.Length,
                TargetStride = (uint)sizeof(Target),
                CandidateStride = (uint)sizeof(Candidate),
                CameraCount = (uint)scene.Cameras.Length,
                TrackPointCount = (uint)scene.TrackPoints.Length,
                ZoneCount = (uint)scene.Zones.Length,
                Targets = targets,
                Zones = zones,
                Cameras = cameras,
                TrackPoints = points,
                OwnCamera = scene.OwnCamera.HasValue ? &ownCamera : null,
                CastRay = scene.World is null ? null : Queries.RayPointer,
                SweepSphere = scene.World is null ? null : Queries.SweepPointer,
                SweepCapsule = scene.Capsules is null ? null : Queries.CapsuleSweepPointer,
                OverlapCapsule = scene.Capsules is null ? null : Queries.OverlapPointer,
            };
            Handle? outer = Queries.Asker;
            (Queries.Asker, World, Capsules) = (this, scene.World, scene.Capsules);
            Status status = call(self, &native, arguments, error);
            ExceptionDispatchInfo? thrown = Thrown;
            (Queries.Asker, World, Capsules, Thrown) = (outer, null, null, null);
            thrown?.Throw();
            Native.Check(status);
        }
    }
}
