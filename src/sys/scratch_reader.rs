//! Reads a [`ScratchFile`] without moving the offset that a solver shares.

use std::io::{self, Read, Seek, SeekFrom};

use super::ScratchFile;

impl ScratchFile {
    pub fn reader(&self) -> ScratchReader<'_> {
        ScratchReader { scratch_file: self, position: 0 }
    }

    pub fn bytes(&self) -> io::Result<Vec<u8>> {
        let mut bytes = vec![0; self.len()? as usize];
        self.reader().read_exact(&mut bytes).map(|()| bytes)
    }
}

pub struct ScratchReader<'a> {
    scratch_file: &'a ScratchFile,
    position: u64,
}

impl Read for ScratchReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.scratch_file.read_at(buffer, self.position)?;
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for ScratchReader<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
            SeekFrom::End(offset) => self.scratch_file.len()?.checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}
