//! The standard streams, as the commands use them. Here a message gets the user's language.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use anstyle::Style;
use parking_lot::Mutex;

use crate::message::{Locale, Message, cli, system, text};
use crate::report::style::{BOLD, RED, line, paint};
use crate::report::workflow::{CommandGuard, for_stderr};
use crate::sys;
use crate::text::contents::MOST_BYTES;
use crate::text::decode;
use crate::text::display::{self, safe_lines};

static LOCALE: Mutex<Locale> = Mutex::new(Locale::En);

pub fn locale() -> Locale {
    *LOCALE.lock()
}

pub fn set_locale(locale: Locale) {
    *LOCALE.lock() = locale;
}

/// A message in the user's language, safe to show. It may have several lines.
pub fn words(message: &Message) -> String {
    safe_lines(&message.render(locale())).into_owned()
}

/// Writes a message as one line.
pub fn say(out: &mut dyn Write, message: &Message) -> io::Result<()> {
    writeln!(out, "{}", line(message, locale()))
}

/// Standard output, with colour kept or stripped as the user wants. The caller must flush it.
pub fn stdout() -> Box<dyn Write + Send> {
    Box::new(BufWriter::with_capacity(1 << 16, anstream::stdout()))
}

/// Standard output for a log that quotes users' text. With `guard`, no line is a workflow command.
pub fn guarded_stdout(guard: bool) -> Box<dyn Write + Send> {
    if guard { Box::new(CommandGuard::new(stdout())) } else { stdout() }
}

/// Tells the user something on standard error.
pub fn note(message: &Message) {
    tell(BOLD, &cli::note(), message);
}

/// A closed pipe is not reported, since it only means that its reader has seen enough.
pub fn error(error: &Message) {
    if !error.contains(&system::broken_pipe("")) {
        tell(RED.bold(), &cli::error(), error);
    }
}

fn tell(style: Style, label: &Message, message: &Message) {
    let label = paint(style, &words(label));
    _ = writeln!(anstream::stderr(), "{label} {}", for_stderr(&words(message)));
}

/// Reads a file or, for `-`, standard input, up to the size that a case may have.
pub fn read_bytes(file: &Path) -> Result<Vec<u8>, Message> {
    if file == "-" {
        return decode::read_limited(io::stdin(), file, MOST_BYTES);
    }
    if file.metadata().is_ok_and(|file| file.len() > MOST_BYTES) {
        return Err(text::too_large(file, display::bytes(MOST_BYTES)));
    }
    let source = File::open(file).map_err(|cause| text::cannot_read(file, cause))?;
    decode::read_limited(source, file, MOST_BYTES)
}

/// The text on the clipboard, up to the size that a case may have.
pub fn read_clipboard() -> Result<Vec<u8>, Message> {
    let bytes = sys::clipboard().map_err(cli::cannot_read_clipboard)?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(text::too_large(cli::clipboard(), display::bytes(MOST_BYTES)));
    }
    if bytes.trim_ascii().is_empty() { Err(cli::empty_clipboard()) } else { Ok(bytes) }
}
