//! C#, with the .NET SDK and with Mono.
