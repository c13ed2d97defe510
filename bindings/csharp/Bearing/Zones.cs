using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Bearing;

/// <summary>A place where the follow camera is different. Of those that hold the feet, one applies.</summary>
[StructLayout(LayoutKind.Auto)]
public partial struct CameraZone
{
    public ZoneSettings? Settings { get; set; }
}

/// <summary>The camera's settings that a zone changes: those that have been set here, and no others.</summary>
public sealed unsafe class ZoneSettings
{
    /// <summary>The core's own copy of each key, which never moves.</summary>
    private static readonly Dictionary<string, IntPtr> Keys = CameraKeys();

    private readonly Settings values = new();
    internal readonly List<NativeSettingChange> Changes = new();

    public ZoneSettings() => values.Changed = Keep;

    public CameraSettings Camera => values.Camera;

    /// <summary>By its key, such as "camera.distance". One that has not been set reads as its default.</summary>
    public double this[string key]
    {
        get => values[key];
        set => values[key] = value;
    }

    private void Keep(string key, double value)
    {
        if (!Keys.TryGetValue(key, out IntPtr kept)) throw new ArgumentException($"A zone changes only the camera's settings, not {key}.");
        Changes.RemoveAll(change => change.Key == (void*)kept);
        Changes.Add(new() { Key = (void*)kept, Value = value });
    }

    private static Dictionary<string, IntPtr> CameraKeys()
    {
        var keys = new Dictionary<string, IntPtr>();
        var info = new NativeSettingInfo { Size = (uint)sizeof(NativeSettingInfo) };
        for (uint index = 0; Native.brg_describe_setting(index, &info) != 0; index++)
        {
            string key = Marshal.PtrToStringAnsi((IntPtr)info.Key)!;
            if (key.StartsWith("camera.", StringComparison.Ordinal)) keys[key] = (IntPtr)info.Key;
        }
        return keys;
    }
}

/// <summary>A scene's zones as the core reads them. Pin both arrays for a call.</summary>
internal sealed unsafe class ZoneRoom
{
    public NativeZone[] Zones = Array.Empty<NativeZone>();
    public NativeSettingChange[] Changes = Array.Empty<NativeSettingChange>();

    public void Reserve(ReadOnlySpan<CameraZone> zones)
    {
        int changes = 0;
        foreach (ref readonly CameraZone zone in zones) changes += zone.Settings?.Changes.Count ?? 0;
        if (Zones.Length < zones.Length) Zones = new NativeZone[2 * zones.Length];
        if (Changes.Length < changes) Changes = new NativeSettingChange[2 * changes];
    }

    /// <summary><paramref name="pinned"/> is where <see cref="Changes"/> is.</summary>
    public void Write(ReadOnlySpan<CameraZone> zones, NativeSettingChange* pinned)
    {
        for (int i = 0, next = 0; i < zones.Length; i++)
        {
            List<NativeSettingChange>? own = zones[i].Settings?.Changes;
            own?.CopyTo(Changes, next);
            Zones[i] = zones[i].Values with { Settings = pinned + next, SettingCount = (uint)(own?.Count ?? 0) };
            next += own?.Count ?? 0;
        }
    }
}
