//! Ctrl-C and the like.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use libc::{SIGHUP, SIGINT, SIGTERM};

use crate::sys::cancel::INTERRUPTED;

/// From now on Ctrl-C sets every [`crate::sys::Cancel`]. A second one ends the process at once.
pub fn catch_interrupts() -> io::Result<()> {
    static IS_CAUGHT: AtomicBool = AtomicBool::new(false);
    if IS_CAUGHT.swap(true, Ordering::Relaxed) {
        return Ok(());
    }
    signal_hook::flag::register_conditional_shutdown(SIGINT, 130, Arc::clone(&INTERRUPTED))?;
    for signal in [SIGINT, SIGTERM, SIGHUP] {
        signal_hook::flag::register(signal, Arc::clone(&INTERRUPTED))?;
    }
    Ok(())
}

/// From now on Ctrl-C ends only the programs that this one has started.
pub fn outlast_interrupts() -> io::Result<()> {
    signal_hook::flag::register(SIGINT, Arc::default()).map(drop)
}
