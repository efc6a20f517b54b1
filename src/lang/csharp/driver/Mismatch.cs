using System;

namespace Banrye
{
    /// <summary>A value cannot be passed or returned. The message is the fields that say why.</summary>
    sealed class Mismatch : Exception
    {
        public Mismatch(string why) : base(why) { }
    }
}
