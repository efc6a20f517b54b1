//! Holds the text of a report's cases until the totals that stand before it are known.

use std::io::{self, BufReader, BufWriter, Read, Seek, Write};

use tempfile::SpooledTempFile;

/// A longer text moves to a nameless file, so that memory does not grow with the cases.
pub const MOST_IN_MEMORY: usize = 1 << 20;

pub struct Spool(BufWriter<SpooledTempFile>);

impl Spool {
    pub fn new() -> Self {
        Self(BufWriter::new(SpooledTempFile::new(MOST_IN_MEMORY)))
    }

    pub fn push(&mut self, text: &str) -> io::Result<()> {
        self.0.write_all(text.as_bytes())
    }

    /// Reads all that was pushed, from its start.
    pub fn reader(&mut self) -> io::Result<impl Read> {
        self.0.rewind()?;
        Ok(BufReader::new(self.0.get_mut()))
    }
}
