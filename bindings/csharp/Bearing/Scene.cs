using System;
using System.Numerics;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Bearing;

/// <summary>Both queries answer with the fraction of the way to the first hit, or 1 for none.</summary>
public interface IWorld
{
    float CastRay(in SightRay ray);

    float SweepSphere(in Sweep sweep);
}

/// <summary>What the capsule mover asks. Leave out the character's own body, and answer <c>default</c> for no hit.</summary>
public interface ICapsuleWorld
{
    /// <summary>The first thing that the capsule meets. It starts clear of the world.</summary>
    CapsuleHit SweepCapsule(in CapsuleQuery capsule);

    /// <summary>The thing that the capsule is deepest in.</summary>
    CapsuleHit OverlapCapsule(in CapsuleQuery capsule);
}

/// <summary>The game's world in one call. Nothing in it is kept.</summary>
[StructLayout(LayoutKind.Auto)]
public ref partial struct Scene
{
    public ReadOnlySpan<Target> Targets { get; set; }

    /// <summary>Null is open air.</summary>
    public IWorld? World { get; set; }

    public ReadOnlySpan<FixedCamera> Cameras { get; set; }

    public ReadOnlySpan<CameraZone> Zones { get; set; }

    /// <summary>The points of all the cameras' tracks.</summary>
    public ReadOnlySpan<Vector3> TrackPoints { get; set; }

    /// <summary>For a game that keeps its own camera.</summary>
    public CameraPose? OwnCamera { get; set; }

    internal ICapsuleWorld? Capsules { get; set; }
}

/// <summary>Ahead-of-time compilers look for an attribute of this name on a callback.</summary>
[AttributeUsage(AttributeTargets.Method)]
internal sealed class MonoPInvokeCallbackAttribute : Attribute
{
    public MonoPInvokeCallbackAttribute(Type type) => Type = type;

    public Type Type { get; }
}

/// <summary>The way a scene's queries come back to the game.</summary>
internal static unsafe class Queries
{
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    private delegate float Query(IntPtr user, IntPtr query);

    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    private delegate void HitQuery(IntPtr user, IntPtr query, IntPtr hit);

    // Static methods, whose delegates are kept for good.
    private static readonly Query RayQuery = AnswerRay, SweepQuery = AnswerSweep;
    internal static readonly void* RayPointer = (void*)Marshal.GetFunctionPointerForDelegate(RayQuery);
    internal static readonly void* SweepPointer = (void*)Marshal.GetFunctionPointerForDelegate(SweepQuery);
    private static readonly HitQuery CapsuleSweepQuery = AnswerCapsuleSweep, OverlapQuery = AnswerOverlap;
    internal static readonly void* CapsuleSweepPointer = (void*)Marshal.GetFunctionPointerForDelegate(CapsuleSweepQuery);
    internal static readonly void* OverlapPointer = (void*)Marshal.GetFunctionPointerForDelegate(OverlapQuery);

    /// <summary>The one whose call is under way on this thread.</summary>
    [ThreadStatic] internal static Handle? Asker;

    [MonoPInvokeCallback(typeof(Query))]
    private static float AnswerRay(IntPtr user, IntPtr query) => Answer(query, isRay: true);

    [MonoPInvokeCallback(typeof(Query))]
    private static float AnswerSweep(IntPtr user, IntPtr query) => Answer(query, isRay: false);

    [MonoPInvokeCallback(typeof(HitQuery))]
    private static void AnswerCapsuleSweep(IntPtr user, IntPtr query, IntPtr hit) => *(CapsuleHit*)hit = Hit(query, sweeps: true);

    [MonoPInvokeCallback(typeof(HitQuery))]
    private static void AnswerOverlap(IntPtr user, IntPtr query, IntPtr hit) => *(CapsuleHit*)hit = Hit(query, sweeps: false);

    // An exception must not unwind through the core. A NaN fails the call, and it is thrown afterwards.
    private static float Answer(IntPtr query, bool isRay)
    {
        Handle asker = Asker!;
        try
        {
            return isRay ? asker.World!.CastRay(*(SightRay*)query) : asker.World!.SweepSphere(*(Sweep*)query);
        }
        catch (Exception thrown)
        {
            asker.Thrown = ExceptionDispatchInfo.Capture(thrown);
            return float.NaN;
        }
    }

    private static CapsuleHit Hit(IntPtr query, bool sweeps)
    {
        Handle asker = Asker!;
        try
        {
            return sweeps ? asker.Capsules!.SweepCapsule(*(CapsuleQuery*)query) : asker.Capsules!.OverlapCapsule(*(CapsuleQuery*)query);
        }
        catch (Exception thrown)
        {
            asker.Thrown = ExceptionDispatchInfo.Capture(thrown);
            return new() { Found = true, Fraction = float.NaN, Depth = float.NaN };
        }
    }
}
