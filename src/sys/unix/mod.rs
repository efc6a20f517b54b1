//! POSIX systems. What only Linux has lives in `linux/`, and `posix/` stands in for it elsewhere.

mod channel;
mod clipboard;
mod conventions;
mod crash;
mod elf;
mod files;
mod probe;
mod process;
mod scratch_file;
mod signals;
mod stamp;
mod stream;
mod supervisor;
mod terminal;

#[cfg_attr(all(target_os = "linux", not(feature = "plain-posix")), path = "linux/mod.rs")]
#[cfg_attr(any(not(target_os = "linux"), feature = "plain-posix"), path = "posix/mod.rs")]
mod platform;

pub use clipboard::clipboard;
pub use conventions::*;
pub use crash::Crash;
pub use elf::loaded_size;
pub use files::*;
pub use platform::{CAN_CONTAIN, CAN_WATCH, CAVEAT, own_program, sends_no_events};
pub use probe::protections;
pub use process::{MainProcess, Process};
pub use scratch_file::ScratchFile;
pub use signals::{catch_interrupts, outlast_interrupts};
pub use stream::*;
pub use supervisor::Supervisor;
pub use terminal::{exit_code, shell_command};
