//! What each system's `ready` waits for.

use std::io;
use std::time::Duration;

use super::{Handle, ready};

pub trait AsHandle {
    fn handle(&self) -> Handle<'_>;
}

/// What to wait for.
#[derive(Clone, Copy)]
pub enum Interest<'a> {
    Read(Handle<'a>),
    Write(Handle<'a>),
    None,
}

/// Like [`ready`], for reading.
pub fn readable<const N: usize>(
    handles: [Handle<'_>; N],
    timeout: Duration,
) -> io::Result<[bool; N]> {
    ready(handles.map(Interest::Read), timeout)
}
