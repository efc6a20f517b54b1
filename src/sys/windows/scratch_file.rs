//! A temporary file that stands in for a solver's standard input or output.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::os::windows::fs::{FileExt, OpenOptionsExt};
use std::os::windows::io::AsRawHandle;
use std::path::Path;

use windows_sys::Win32::Storage::FileSystem::{
    FILE_ATTRIBUTE_TEMPORARY, FILE_FLAG_DELETE_ON_CLOSE, GetFileSizeEx,
};

use super::{Handle, check};
use crate::sys::AsHandle;
use crate::sys::line_ends::shorten_line_ends;

/// It is open twice, since here a read at a position moves the offset too.
#[derive(Debug)]
pub struct ScratchFile {
    own: File,
    /// The solver's. Its offset is shared with the copies that programs get.
    lent: File,
}

impl ScratchFile {
    /// The system keeps a temporary file in memory while there is room.
    pub fn new(on_disk: Option<&Path>) -> io::Result<Self> {
        let mut options = File::options();
        options.read(true).write(true);
        let create = |path: &Path| {
            let mut new = options.clone();
            new.create_new(true).attributes(FILE_ATTRIBUTE_TEMPORARY);
            new.custom_flags(FILE_FLAG_DELETE_ON_CLOSE).open(path)
        };
        let dir = on_disk.map_or_else(std::env::temp_dir, Path::to_owned);
        let mut builder = tempfile::Builder::new();
        let (own, path) =
            builder.prefix("banrye-").disable_cleanup(true).make_in(dir, create)?.into_parts();
        Ok(Self { own, lent: options.open(path)? })
    }

    pub fn clear(&self) -> io::Result<()> {
        if self.len()? > 0 {
            self.own.set_len(0)?;
        }
        (&self.lent).rewind()
    }

    pub fn fill(&self, write: impl FnOnce(&mut &File) -> io::Result<()>) -> io::Result<()> {
        self.clear()?;
        (&self.own).rewind()?;
        write(&mut &self.own)
    }

    /// The file's metadata would cost more, since it includes facts about the volume.
    pub fn len(&self) -> io::Result<u64> {
        let mut bytes = 0;
        // SAFETY: the handle is open.
        check(unsafe { GetFileSizeEx(self.own.as_raw_handle(), &mut bytes) })?;
        Ok(bytes as u64)
    }

    pub(in crate::sys) fn read_at(&self, buffer: &mut [u8], position: u64) -> io::Result<usize> {
        self.own.seek_read(buffer, position)
    }

    /// Leaves the lines as the program would have written them on a judge.
    pub fn restore_line_ends(&self) -> io::Result<()> {
        let mut bytes = self.bytes()?;
        if shorten_line_ends(&mut bytes) == 0 {
            return Ok(());
        }
        self.fill(|file| file.write_all(&bytes))
    }
}

impl AsHandle for ScratchFile {
    fn handle(&self) -> Handle<'_> {
        self.lent.handle()
    }
}
