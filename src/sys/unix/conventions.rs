//! How programs are named, started and spoken to here.

use std::ffi::OsStr;
use std::io;
use std::path::Path;
use std::sync::LazyLock;

use rustix::process::{Resource, getrlimit};

use super::{probe, supervisor};
use crate::sys::Shell;

pub const CAN_FORK: bool = true;
/// Whether runtimes write CRLF for each LF that a program prints.
pub const ENDS_LINES_WITH_CRLF: bool = false;
/// Whether a program can open [`crate::sys::STANDARD_INPUT`].
pub const CAN_OPEN_STANDARD_INPUT: bool = true;
/// Whether the size of a program's stack is in its file, and not set by whoever starts it.
pub const STACK_IS_IN_PROGRAM: bool = false;
/// Whether C programs are linked with `libc`, `libm` and POSIX threads.
pub const HAS_POSIX_LIBRARIES: bool = true;

/// The shell into which printed commands are pasted.
pub const SHELL: Shell = Shell::Posix;
/// The keys that end what is typed at a terminal.
pub const END_OF_INPUT: &str = "Ctrl-D";
/// Whether the text ends at the first of those keys, so that an Enter is left for the next prompt.
pub const END_OF_INPUT_LEAVES_ENTER: bool = false;
pub const HAS_WINGET: bool = false;
pub const USUAL_EDITOR: &str = "vi";
/// What stands between the folders of a list such as `PATH`.
pub const LIST_SEPARATOR: &str = ":";
/// The names of Python, the likeliest first, and its place in a virtual environment.
pub const PYTHON: &[&str] = &["python3", "python"];
pub const PYTHON_IN_ENVIRONMENT: &str = "bin/python";

/// The variables without which programs do not run as they should.
pub const NEEDED_VARIABLES: &[&str] =
    &["PATH", "HOME", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "JAVA_HOME"];
/// The variables that name the temporary folder.
pub const TEMPORARY_VARIABLES: &[&str] = &["TMPDIR"];

/// The most stack that the main thread of a runtime can get, in bytes. On macOS it is 64 MB.
pub fn most_stack() -> u64 {
    static MOST: LazyLock<Option<u64>> = LazyLock::new(|| getrlimit(Resource::Stack).maximum);
    MOST.unwrap_or(u64::MAX)
}

/// The flag with which a C compiler for `machine` gives a program more stack than [`most_stack`].
/// macOS allows 512 MB so.
pub fn stack_flag(_machine: impl FnOnce() -> String) -> Option<String> {
    cfg!(target_os = "macos").then(|| "-Wl,-stack_size,0x20000000".into())
}

/// Here a program's file does not say how large its stack is, so this only copies it.
pub fn copy_with_large_stack(program: &Path, copy: &Path) -> io::Result<()> {
    std::fs::copy(program, copy).map(drop)
}

/// The main thread has the stack that its program was started with.
pub fn on_large_stack<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    work()
}

/// Here toolchains put themselves on the `PATH`.
pub fn find_installed_toolchains() {}

/// The language of the system's own menus, where the environment does not say it.
pub fn speaks_korean() -> bool {
    false
}

/// What a compiler has written, to a stream or into a report.
pub fn text_of_tool(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// Does a job for which this module starts the binary anew, or gives `None` if `job` names none.
pub fn do_job(job: &str, subject: &OsStr) -> Option<io::Result<()>> {
    match job {
        supervisor::ARGUMENT => Some(supervisor::serve(Path::new(subject))),
        probe::ARGUMENT => Some(probe::attempt_all(Path::new(subject), io::stdout())),
        _ => None,
    }
}
