//! The standard streams, as the commands use them.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use anstyle::Style;

use crate::report::style::{BOLD, RED, paint};
use crate::report::workflow::{Shield, for_stderr};
use crate::text::contents::MOST_BYTES;
use crate::text::display::{self, safe_lines};

/// Standard output, with colour kept or stripped as the user wants. Flush it.
pub fn stdout() -> Box<dyn Write + Send> {
    Box::new(BufWriter::with_capacity(1 << 16, anstream::stdout()))
}

/// Standard output for a log that quotes users' text. With `shield`, no line is a workflow command.
pub fn shielded_stdout(shield: bool) -> Box<dyn Write + Send> {
    if shield { Box::new(Shield::new(stdout())) } else { stdout() }
}

/// Tells the user something on standard error.
pub fn note(text: &str) {
    tell(BOLD, "note:", text);
}

pub fn complain(error: &anyhow::Error) {
    // Whoever closed the pipe has read enough.
    let is_closed_pipe = |io: &io::Error| io.kind() == io::ErrorKind::BrokenPipe;
    if !error.chain().any(|cause| cause.downcast_ref().is_some_and(is_closed_pipe)) {
        tell(RED.bold(), "error:", &error.to_string());
    }
}

fn tell(style: Style, label: &str, text: &str) {
    let _ =
        writeln!(anstream::stderr(), "{} {}", paint(style, label), for_stderr(&safe_lines(text)));
}

/// A file or, for `-`, standard input, up to the size that a case may have.
pub fn read_bytes(file: &Path) -> anyhow::Result<Vec<u8>> {
    let too_large = || {
        anyhow::anyhow!(
            "{} is larger than the limit of {}",
            file.display(),
            display::bytes(MOST_BYTES)
        )
    };
    let unreadable = |error| anyhow::anyhow!("cannot read {}: {error}", file.display());
    if file.metadata().is_ok_and(|file| file.len() > MOST_BYTES) {
        return Err(too_large());
    }
    let source: Box<dyn Read> = if file == "-" {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(file).map_err(unreadable)?)
    };
    let mut bytes = Vec::new();
    source.take(MOST_BYTES + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() as u64 > MOST_BYTES { Err(too_large()) } else { Ok(bytes) }
}
