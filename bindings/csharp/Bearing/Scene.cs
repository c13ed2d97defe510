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

/// <summary>The game's world in one call. Nothing in it is kept.</summary>
[StructLayout(LayoutKind.Auto)]
public ref partial struct Scene
{
    public ReadOnlySpan<Target> Targets { get; set; }

    /// <summary>Null is open air.</summary>
    public IWorld? World { get; set; }

    public ReadOnlySpan<FixedCamera> Cameras { get; set; }

    /// <summary>The points of all the cameras' tracks.</summary>
    public ReadOnlySpan<Vector3> TrackPoints { get; set; }

    /// <summary>For a game that keeps its own camera.</summary>
    public CameraPose? OwnCamera { get; set; }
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

    // Static methods, whose delegates are kept for good.
    private static readonly Query RayQuery = AnswerRay, SweepQuery = AnswerSweep;
    internal static readonly void* RayPointer = (void*)Marshal.GetFunctionPointerForDelegate(RayQuery);
    internal static readonly void* SweepPointer = (void*)Marshal.GetFunctionPointerForDelegate(SweepQuery);

    /// <summary>The one whose call is under way on this thread.</summary>
    [ThreadStatic] internal static Handle? Asker;

    [MonoPInvokeCallback(typeof(Query))]
    private static float AnswerRay(IntPtr user, IntPtr query) => Answer(query, isRay: true);

    [MonoPInvokeCallback(typeof(Query))]
    private static float AnswerSweep(IntPtr user, IntPtr query) => Answer(query, isRay: false);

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
}
