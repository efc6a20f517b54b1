//! Ctrl-C, the clipboard, and programs that run on the user's console.

use std::io;
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};

use clipboard_win::formats::{CF_UNICODETEXT, Unicode};
use windows_sys::Win32::System::Console::{CTRL_C_EVENT, SetConsoleCtrlHandler};

use super::check;
use crate::sys::cancel::INTERRUPTED;

const HANDLED: i32 = 1;

pub fn catch_interrupts() -> io::Result<()> {
    extern "system" fn handle(_event: u32) -> i32 {
        if INTERRUPTED.swap(true, Ordering::Relaxed) {
            // The jobs close with this process, and that ends every solver.
            std::process::exit(130);
        }
        HANDLED
    }
    static IS_CAUGHT: AtomicBool = AtomicBool::new(false);
    if IS_CAUGHT.swap(true, Ordering::Relaxed) {
        return Ok(());
    }
    // SAFETY: the handler may run on any thread at any time.
    check(unsafe { SetConsoleCtrlHandler(Some(handle), 1) })
}

pub fn outlast_interrupts() -> io::Result<()> {
    extern "system" fn handle(event: u32) -> i32 {
        i32::from(event == CTRL_C_EVENT)
    }
    // SAFETY: the handler may run on any thread at any time.
    check(unsafe { SetConsoleCtrlHandler(Some(handle), 1) })
}

pub fn clipboard() -> io::Result<Vec<u8>> {
    if !clipboard_win::is_format_avail(CF_UNICODETEXT) {
        return Ok(Vec::new());
    }
    let text: Result<String, _> = clipboard_win::get_clipboard(Unicode);
    text.map(String::into_bytes).map_err(|error| io::Error::from_raw_os_error(error.raw_code()))
}

/// A program brings its own stack, and needs no shell for it.
pub fn shell_command(_line: &str) -> Option<Command> {
    None
}

pub fn exit_code(status: ExitStatus) -> i32 {
    status.code().unwrap_or(1)
}
