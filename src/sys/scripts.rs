//! The lines for a POSIX shell with which a folder builds and runs itself.

pub const NAME: &str = "sh";

/// Runs the `build` script of a folder, if it has one. Archives lose the permission to execute.
pub const BUILD_FOLDER: &str =
    "if [ -f build ]; then chmod +x build && ./build || exit; fi; chmod +x run";

/// Runs the script that is its first argument, also one that has no `#!` line.
pub const RUN_SCRIPT: &str = "exec \"$0\" \"$@\"";
