//! POSIX systems. What only Linux has lives in `linux/`, and `posix.rs` stands in for it elsewhere.

mod channel;
mod crash;
mod elf;
mod files;
pub mod probe;
mod process;
mod scratch_file;
pub mod shell;
mod signals;
mod stamp;
mod stream;
pub mod supervisor;

#[cfg_attr(all(target_os = "linux", not(feature = "plain-posix")), path = "linux/mod.rs")]
#[cfg_attr(any(not(target_os = "linux"), feature = "plain-posix"), path = "posix.rs")]
mod platform;

pub use crash::Crash;
pub use elf::loaded_size;
pub use files::*;
pub use platform::{CAN_WATCH, own_program};
pub use process::{MainProcess, Process};
pub use scratch_file::{ScratchFile, ScratchReader};
pub use signals::{Cancel, catch_interrupts, outlast_interrupts};
pub use stamp::FileStamp;
pub use stream::{
    AsHandle, CapturedStream, Handle, Interest, never_block, open_channel, readable, ready,
};
