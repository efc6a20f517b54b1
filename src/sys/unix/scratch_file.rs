//! A nameless file that stands in for a solver's standard input or output.
//!
//! Unlike a pipe it cannot fill up, so no order of reads and writes deadlocks, and a warm worker
//! keeps the same one open for all its cases.

use std::fs::File;
use std::io::{self, Seek};
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::fs::FileExt;
use std::path::Path;

use rustix::fs::{OFlags, fcntl_setfl};

#[derive(Debug)]
pub struct ScratchFile(File);

impl ScratchFile {
    /// In the folder `on_disk` where one is given, else in memory, which is faster.
    pub fn new(on_disk: Option<&Path>) -> io::Result<Self> {
        let file = on_disk.map_or_else(super::platform::memory_file, tempfile::tempfile_in)?;
        // So that a solver writes at the start again after `clear`.
        fcntl_setfl(&file, OFlags::APPEND)?;
        Ok(Self(file))
    }

    pub fn clear(&self) -> io::Result<()> {
        self.0.set_len(0)?;
        // A solver that has set the file's flags may have taken away the one to append.
        (&self.0).rewind()
    }

    /// Replaces the contents with what `write` writes, for a solver to read from the start.
    pub fn fill(&self, write: impl FnOnce(&mut &File) -> io::Result<()>) -> io::Result<()> {
        self.clear()?;
        write(&mut &self.0)?;
        (&self.0).rewind()
    }

    pub fn len(&self) -> io::Result<u64> {
        Ok(self.0.metadata()?.len())
    }

    pub(in crate::sys) fn read_at(&self, buffer: &mut [u8], position: u64) -> io::Result<usize> {
        self.0.read_at(buffer, position)
    }

    /// Here a program's line ends are its own.
    pub fn restore_line_ends(&self) -> io::Result<()> {
        Ok(())
    }
}

/// When a file that was once emptied is closed, ext4 first writes its contents to the disk.
impl Drop for ScratchFile {
    fn drop(&mut self) {
        let _ = self.clear();
    }
}

impl AsFd for ScratchFile {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }
}
