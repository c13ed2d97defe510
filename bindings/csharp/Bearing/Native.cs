using System;
using System.IO;
using System.Numerics;
using System.Runtime.InteropServices;
using System.Text;

namespace Bearing;

/// <summary>The functions of bearing.h. Only numbers and pointers cross, so nothing is marshalled.</summary>
internal static unsafe partial class Native
{
    private const string Library = "bearing_native";

    [ThreadStatic] private static byte[]? error;

    /// <summary>Room for a call's message. Pin it for the call.</summary>
    internal static byte[] Error => error ??= new byte[Sizes.Error];

    internal static byte[] Text(string text, string name)
    {
        if (text is null) throw new ArgumentNullException(name);
        if (text.Contains('\0')) throw new ArgumentException("It holds a null character.", name);
        return Encoding.UTF8.GetBytes(text + '\0');
    }

    internal static void Check(Status status)
    {
        if (status == Status.Ok) return;
        string message = Encoding.UTF8.GetString(Error, 0, Array.IndexOf(Error, (byte)0));
        throw status switch
        {
            Status.NullPointer => new ArgumentNullException(null, message),
            Status.QueryFailed => new InvalidOperationException(message),
            Status.BadFile => new InvalidDataException(message),
            _ => new ArgumentException(message),
        };
    }
}
