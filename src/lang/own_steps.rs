//! The steps of a recipe that banrye does itself, since not every system has a program for them.

/// As the first word of a step, it copies the file that follows to the place after that.
pub const COPY: &str = "<copy>";
/// The same for a program whose file says how large its stack is. The copy gets a larger one.
pub const COPY_WITH_LARGE_STACK: &str = "<copy with a large stack>";
/// Makes a jar of the folder that follows, which has classes and `META-INF/MANIFEST.MF`.
pub const PACK_JAR: &str = "<pack a jar>";
