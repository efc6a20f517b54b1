using System;
using System.IO;
using System.Reflection;

namespace Banrye
{
    /// <summary>The solver's assembly, read once. Loading it anew is what resets its static fields.</summary>
    sealed class Solver
    {
        public const BindingFlags Members =
            BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;

        readonly byte[] image;
        /// <summary>Mono keeps the line numbers in a file of their own.</summary>
        readonly byte[] symbols;
        readonly bool keepsState;
        Assembly loaded;
        bool isUsed;

        public Solver(string path)
        {
            image = File.ReadAllBytes(path);
            symbols = File.Exists(path + ".mdb") ? File.ReadAllBytes(path + ".mdb") : null;
            loaded = Assembly.Load(image, symbols);
            keepsState = Array.Exists(loaded.GetTypes(), KeepsState);
        }

        /// <summary>An assembly that can hold no state is kept, along with its compiled code.</summary>
        Assembly Fresh()
        {
            if (isUsed && keepsState)
            {
                loaded = Assembly.Load(image, symbols);
            }
            isUsed = true;
            return loaded;
        }

        /// <summary>The compiler's own types and fields, whose names no source can have, only cache.</summary>
        static bool KeepsState(Type type)
        {
            if (type.FullName.Contains("<"))
            {
                return false;
            }
            Predicate<FieldInfo> holdsState = it => it.IsStatic && !it.IsLiteral && !it.Name.StartsWith("<>");
            return type.TypeInitializer != null || Array.Exists(type.GetFields(Members), holdsState);
        }

        /// <summary>Finds a class by a name such as <c>Outer+Inner</c>, in any namespace.</summary>
        public Type FreshClass(string name)
        {
            Type[] types = Fresh().GetTypes();
            return Array.Find(types, it => it.FullName == name)
                ?? Array.Find(types, it => it.FullName.EndsWith("." + name, StringComparison.Ordinal))
                ?? throw new TypeLoadException(name);
        }

        public int RunMain()
        {
            MethodInfo main = Fresh().EntryPoint;
            object[] arguments = main.GetParameters().Length == 0 ? null : new object[] { new string[0] };
            return main.Invoke(null, arguments) as int? ?? 0;
        }
    }
}
