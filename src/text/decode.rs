//! Turns text as people save it into UTF-8 with LF.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, Cursor, Read, Seek, Write};
use std::path::Path;

use encoding_rs::{DecoderResult, EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::display;
use crate::message::{Message, text};

const CHUNK: usize = 64 * 1024;
/// The end-of-file mark that DOS tools such as `copy con` leave behind.
const CTRL_Z: u8 = 0x1a;

/// Why a stream could not be cleaned.
#[derive(Debug)]
pub enum CleanError {
    Decode(Message),
    Io(io::Error),
}

impl From<io::Error> for CleanError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// `text` with its last line ended, if it has any.
pub fn with_last_newline(text: &str) -> String {
    format!("{text}{}", if text.is_empty() || text.ends_with('\n') { "" } else { "\n" })
}

/// The text of `bytes`, which is borrowed where they are clean already.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Message> {
    const IN_MEMORY: &str = "reading and writing memory cannot fail";
    if let Some(text) = plain_text(bytes) {
        return Ok(Cow::Borrowed(text));
    }
    let saved = sniff(&mut Cursor::new(bytes)).expect(IN_MEMORY);
    if saved.is_clean()
        && let Ok(text) = str::from_utf8(bytes)
    {
        return Ok(Cow::Borrowed(text));
    }
    let mut text = Vec::with_capacity(bytes.len());
    match saved.clean(bytes, &mut text) {
        Ok(()) => Ok(Cow::Owned(String::from_utf8(text).expect("the decoder writes UTF-8"))),
        Err(CleanError::Decode(error)) => Err(error),
        Err(CleanError::Io(error)) => unreachable!("{IN_MEMORY}: {error}"),
    }
}

/// Most texts show no sign of another encoding or line end, and need no closer look.
fn plain_text(bytes: &[u8]) -> Option<&str> {
    let has_sign =
        memchr::memchr3(b'\r', 0, CTRL_Z, bytes).is_some() || Encoding::for_bom(bytes).is_some();
    if has_sign { None } else { str::from_utf8(bytes).ok() }
}

/// The length of the file at `path`, which must be a regular one of at most `limit` bytes.
/// Call this before opening it, because opening a FIFO waits for a writer.
pub(super) fn checked_len(path: &Path, limit: u64) -> Result<u64, Message> {
    let metadata = fs::metadata(path).map_err(|cause| text::cannot_read(path, cause))?;
    if !metadata.is_file() {
        return Err(text::not_a_file(path));
    }
    if metadata.len() > limit {
        return Err(text::too_large(path, display::bytes(limit)));
    }
    Ok(metadata.len())
}

/// All that `source` gives, which may be at most `limit` bytes. `path` names it in an error.
pub fn read_limited(source: impl Read, path: &Path, limit: u64) -> Result<Vec<u8>, Message> {
    let mut bytes = Vec::new();
    let read = source.take(limit.saturating_add(1)).read_to_end(&mut bytes);
    if read.map_err(|cause| text::cannot_read(path, cause))? as u64 > limit {
        return Err(text::too_large(path, display::bytes(limit)));
    }
    Ok(bytes)
}

/// The text of a regular file of at most `limit` bytes.
pub fn read(path: &Path, limit: u64) -> Result<String, Message> {
    checked_len(path, limit)?;
    let file = File::open(path).map_err(|cause| text::cannot_read(path, cause))?;
    let bytes = read_limited(file, path, limit)?;
    decode(&bytes).map(Cow::into_owned).map_err(|cause| text::in_file(path, cause))
}

/// The way in which a file was saved.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Saved {
    form: Form,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Form {
    Clean,
    Unicode(&'static Encoding),
    /// This line is not UTF-8, so the file is read as CP949.
    Legacy {
        line: u64,
    },
    Utf32,
}

/// Finds how `from` was saved, in one pass and in flat memory, and rewinds it.
pub fn sniff(from: &mut (impl Read + Seek)) -> io::Result<Saved> {
    let form = form_of(from)?;
    from.rewind()?;
    Ok(Saved { form })
}

fn form_of(from: &mut impl Read) -> io::Result<Form> {
    let mut chunk = Vec::with_capacity(CHUNK + 4);
    let mut more = refill(from, &mut chunk)?;
    if let Some(form) = form_from_head(&chunk) {
        return Ok(form);
    }
    let (mut line, mut dirty) = (1, false);
    let mut last = None;
    loop {
        last = chunk.last().copied().or(last);
        let valid = Encoding::utf8_valid_up_to(&chunk);
        line += memchr::memchr_iter(b'\n', &chunk[..valid]).count() as u64;
        dirty = dirty || memchr::memchr(b'\r', &chunk).is_some();
        // Up to three bytes may be the start of a character that the next chunk completes.
        let most_incomplete = if more { 3 } else { 0 };
        if chunk.len() - valid > most_incomplete {
            return Ok(Form::Legacy { line });
        }
        if !more {
            let dirty = dirty || last == Some(CTRL_Z);
            return Ok(if dirty { Form::Unicode(UTF_8) } else { Form::Clean });
        }
        chunk.drain(..valid);
        more = refill(from, &mut chunk)?;
    }
}

/// Appends a chunk, and tells whether more may follow.
fn refill(from: &mut impl Read, chunk: &mut Vec<u8>) -> io::Result<bool> {
    let start = chunk.len();
    chunk.resize(start + CHUNK, 0);
    let count = fill(from, &mut chunk[start..])?;
    chunk.truncate(start + count);
    Ok(count == CHUNK)
}

/// Reads until `buffer` is full or `from` ends, and returns how many bytes came. It takes one call
/// of the system where `read_to_end` takes several.
pub fn fill(mut from: impl Read, buffer: &mut [u8]) -> io::Result<usize> {
    let mut count = 0;
    while count < buffer.len() {
        match from.read(&mut buffer[count..]) {
            Ok(0) => break,
            Ok(more) => count += more,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    Ok(count)
}

/// The encoding, where a byte order mark or the zero bytes of UTF-16 or UTF-32 show it.
fn form_from_head(head: &[u8]) -> Option<Form> {
    if let [0xff, 0xfe, 0, 0, ..]
    | [0, 0, 0xfe, 0xff, ..]
    | [1..=255, _, 0, 0, 1..=255, _, 0, 0, ..]
    | [0, 0, _, 1..=255, 0, 0, _, 1..=255, ..] = head
    {
        return Some(Form::Utf32);
    }
    if let Some((encoding, _)) = Encoding::for_bom(head) {
        return Some(Form::Unicode(encoding));
    }
    memchr::memchr(0, head)?;
    let units = head.as_chunks::<2>().0;
    let plain = |byte: u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
    let little = units.iter().filter(|&&[low, high]| high == 0 && plain(low)).count();
    let big = units.iter().filter(|&&[high, low]| high == 0 && plain(low)).count();
    // A stray zero byte in UTF-8 must not turn the file into UTF-16.
    let mostly = little.max(big) * 2 >= units.len();
    let not_utf8 = str::from_utf8(head).is_err_and(|error| error.error_len().is_some());
    let encoding = if little > big { UTF_16LE } else { UTF_16BE };
    (little != big && (mostly || not_utf8)).then_some(Form::Unicode(encoding))
}

impl Saved {
    /// Whether the bytes are UTF-8 with LF as they are.
    pub fn is_clean(self) -> bool {
        self.form == Form::Clean
    }

    /// Copies `from` as UTF-8 with LF, in flat memory.
    pub fn clean(self, mut from: impl Read, mut to: impl Write) -> Result<(), CleanError> {
        let encoding = match self.form {
            Form::Clean => UTF_8,
            Form::Unicode(encoding) => encoding,
            Form::Legacy { .. } => EUC_KR,
            Form::Utf32 => return Err(CleanError::Decode(text::utf32())),
        };
        let mut decoder = encoding.new_decoder_without_bom_handling();
        let mut ends = LineEnds::default();
        let (mut chunk, mut text, mut clean) = (Vec::new(), String::new(), Vec::new());
        loop {
            let last = !refill(&mut from, &mut chunk)?;
            // No encoding grows more than threefold, so the decoder never runs out of room.
            text.reserve(3 * chunk.len() + 16);
            let (result, _) = decoder.decode_to_string_without_replacement(&chunk, &mut text, last);
            ends.convert(&text, last, &mut clean);
            if result != DecoderResult::InputEmpty {
                let line = ends.lines + ends.returns as u64 + 1;
                return Err(CleanError::Decode(self.error_at(line, encoding)));
            }
            to.write_all(&clean)?;
            if last {
                return Ok(to.flush()?);
            }
            chunk.clear();
            text.clear();
            clean.clear();
        }
    }

    fn error_at(self, line: u64, encoding: &'static Encoding) -> Message {
        match self.form {
            // Of UTF-8 and CP949, the one that decodes more lines is likely the intended one.
            Form::Legacy { line: utf8 } => text::unknown_encoding(line.max(utf8)),
            _ => text::broken_encoding(line, encoding.name()),
        }
    }
}

/// Rewrites line ends, and drops the marks at either end of a file, across chunks.
#[derive(Default)]
struct LineEnds {
    started: bool,
    lines: u64,
    /// CRs held back: before an LF they vanish, and otherwise each ends a line.
    returns: usize,
    /// Ctrl-Zs held back: they vanish at the end of the file.
    marks: usize,
}

impl LineEnds {
    fn convert(&mut self, text: &str, last: bool, out: &mut Vec<u8>) {
        let text = if self.started { text } else { text.trim_start_matches('\u{feff}') };
        self.started |= !text.is_empty();
        let mut rest = text.as_bytes();
        while let Some(&first) = rest.first() {
            if first != CTRL_Z {
                out.extend(std::iter::repeat_n(CTRL_Z, std::mem::take(&mut self.marks)));
            }
            match first {
                b'\r' => {}
                b'\n' => self.returns = 0,
                _ => self.release(out),
            }
            let run = memchr::memchr2(b'\r', CTRL_Z, rest).unwrap_or(rest.len());
            match first {
                b'\r' => self.returns += 1,
                CTRL_Z => self.marks += 1,
                _ => out.extend_from_slice(&rest[..run]),
            }
            rest = &rest[run.max(1)..];
        }
        if last {
            self.release(out);
        }
        self.lines += memchr::memchr_iter(b'\n', out).count() as u64;
    }

    fn release(&mut self, out: &mut Vec<u8>) {
        out.extend(std::iter::repeat_n(b'\n', std::mem::take(&mut self.returns)));
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn encodings(text: &str) -> Vec<Vec<u8>> {
        let mut all = vec![EUC_KR.encode(text).0.into_owned()];
        for text in [text.to_owned(), format!("\u{feff}{text}")] {
            all.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
            all.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
            all.push(text.into_bytes());
        }
        all
    }

    #[test]
    fn every_way_of_saving_gives_the_clean_text() {
        let long = "가나 1\n".repeat(CHUNK / 4);
        for clean in ["", "7", "1 2\n\n3\n", "가똠방각하\n", "a\u{1a}b\n", &long] {
            for (end, mark) in [("\n", ""), ("\r\n", "\u{1a}"), ("\r", ""), ("\r\r\n", "")] {
                let mark = if clean.is_empty() { "" } else { mark };
                for (way, bytes) in encodings(&(clean.replace('\n', end) + mark)).iter().enumerate()
                {
                    assert!(decode(bytes).unwrap() == clean, "{clean:.9} {end:?} way {way}");
                }
            }
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
        })]

        #[test]
        fn marked_text_reads_back_wherever_a_chunk_ends(
            text in "[a1 \n가힣é😀]{0,12}",
            before in prop_oneof![1..4usize, CHUNK / 2 - 12..CHUNK / 2, CHUNK - 12..CHUNK],
            end in prop::sample::select(vec!["\n", "\r\n", "\r"]),
        ) {
            let clean = "x".repeat(before) + &text;
            // The last three are those with a byte order mark.
            for bytes in &encodings(&clean.replace('\n', end))[4..] {
                prop_assert!(decode(bytes).unwrap() == clean);
            }
        }
    }

    #[test]
    fn byte_order_marks_are_dropped_however_many_chunks_they_fill() {
        let marked = "\u{feff}".repeat(CHUNK) + "a\u{feff}";
        assert_eq!(decode(marked.as_bytes()).unwrap(), "a\u{feff}");
    }

    #[test]
    fn clean_bytes_are_borrowed_and_sniffing_rewinds() {
        assert!(matches!(decode(b"one\0two three\n"), Ok(Cow::Borrowed(_))));
        let mut file = Cursor::new("한".repeat(CHUNK));
        assert!(sniff(&mut file).unwrap().is_clean());
        assert_eq!(file.position(), 0);
    }

    #[test]
    fn errors_name_the_line() {
        assert_eq!(decode(b"a\r\nb\r\ncaf\xe9 \r\n"), Err(text::unknown_encoding(3)));
        let damaged = ["한\n글\n".as_bytes(), b"\xff\n"].concat();
        assert_eq!(decode(&damaged), Err(text::unknown_encoding(3)));
        let cut = text::broken_encoding(2, "UTF-16LE");
        assert_eq!(decode(b"\xff\xfea\0\n\0b"), Err(cut));
        assert_eq!(decode(b"\xff\xfe\0\0a\0\0\0"), Err(text::utf32()));
        assert_eq!(decode(b"a\0\0\0\n\0\0\0"), Err(text::utf32()));
    }

    #[test]
    fn read_keeps_to_its_limit_and_to_regular_files() {
        let dir = tempfile::tempdir().unwrap();
        let path = dir.path().join("1.in");
        fs::write(&path, "1 2\r\n").unwrap();
        assert_eq!(read(&path, 5).unwrap(), "1 2\n");
        let message = read(&path, 4).unwrap_err().to_string();
        assert!(message.contains("1.in is larger than the limit of 4 B"), "{message}");
        assert_eq!(read(dir.path(), 5), Err(text::not_a_file(dir.path())));
    }
}
