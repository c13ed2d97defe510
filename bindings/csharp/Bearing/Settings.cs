using System;

namespace Bearing;

/// <summary>Everything a designer can tune. A controller takes a copy.</summary>
public sealed unsafe partial class Settings
{
    internal readonly uint[] Words = new uint[Sizes.Settings / sizeof(uint)];
    /// <summary>Told of each value that is set by its key.</summary>
    internal Action<string, double>? Changed;

    public Settings(Preset preset = Preset.Default)
    {
        if ((uint)preset >= PresetNames.Length) throw new ArgumentOutOfRangeException(nameof(preset));
        Words[0] = Sizes.Settings;
        fixed (void* words = Words, name = Native.Text(PresetNames[(int)preset], nameof(preset)), error = Native.Error)
            Native.Check(Native.brg_settings_init(words, name, error));
    }

    /// <summary>Any setting by its key, such as "move.speed". A flag is 0 or 1, and layers are their bits.</summary>
    public double this[string key]
    {
        get
        {
            double value;
            fixed (void* words = Words, name = Native.Text(key, nameof(key)), error = Native.Error)
                Native.Check(Native.brg_settings_get(words, name, &value, error));
            return value;
        }
        set
        {
            fixed (void* words = Words, name = Native.Text(key, nameof(key)), error = Native.Error)
                Native.Check(Native.brg_settings_set(words, name, value, error));
            Changed?.Invoke(key, value);
        }
    }

    /// <exception cref="System.IO.InvalidDataException">It names the file, the line and the key.</exception>
    public static Settings Load(string path)
    {
        var settings = new Settings();
        fixed (void* words = settings.Words, name = Native.Text(path, nameof(path)), error = Native.Error)
            Native.Check(Native.brg_settings_load(words, name, error));
        return settings;
    }

    /// <summary>Reads a settings file's text.</summary>
    public static Settings Parse(string text)
    {
        var settings = new Settings();
        byte[] bytes = Native.Text(text, nameof(text));
        fixed (void* words = settings.Words, start = bytes, error = Native.Error)
            Native.Check(Native.brg_settings_parse(words, start, (uint)bytes.Length - 1, error));
        return settings;
    }

    /// <summary>Writes every setting. The old file stays whole until the new one is.</summary>
    public void Save(string path)
    {
        fixed (void* words = Words, name = Native.Text(path, nameof(path)), error = Native.Error)
            Native.Check(Native.brg_settings_save(words, name, error));
    }

    public Settings Clone()
    {
        var copy = new Settings();
        Words.CopyTo(copy.Words, 0);
        return copy;
    }
}
