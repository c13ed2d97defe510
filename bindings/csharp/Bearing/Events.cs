using System;

namespace Bearing;

public record struct Decision(EventKind Kind, Reason Reason);

/// <summary>One step's events, in the order they happened.</summary>
public unsafe struct Events
{
#pragma warning disable CS0649 // The core writes it.
    private readonly int count;
#pragma warning restore CS0649
    private fixed byte items[Sizes.EventItems];

    public readonly int Count => count;

    public Decision this[int index]
    {
        get
        {
            if ((uint)index >= count) throw new ArgumentOutOfRangeException(nameof(index));
            fixed (byte* all = items) return ((Decision*)all)[index];
        }
    }

    public bool Has(EventKind kind)
    {
        foreach (Decision decision in this)
        {
            if (decision.Kind == kind) return true;
        }
        return false;
    }

    public readonly Enumerator GetEnumerator() => new(this);

    public struct Enumerator
    {
        private Events events;
        private int next;

        internal Enumerator(Events events) => (this.events, next) = (events, 0);

        public Decision Current => events[next - 1];

        public bool MoveNext() => ++next <= events.Count;
    }
}
