//! A long text, read at any offset through one small buffer.

use std::io::{self, Read, Seek, SeekFrom};

use crate::text::decode;

pub const CHUNK: usize = 64 * 1024;

/// What separates tokens.
pub fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

/// What `lines` ignores at the end of a line.
pub fn is_blank(byte: u8) -> bool {
    is_space(byte) && byte != b'\n'
}

pub fn is_continuation(byte: u8) -> bool {
    byte & 0xc0 == 0x80
}

pub trait Source: Read + Seek {}

impl<T: Read + Seek> Source for T {}

pub struct Stream<'a> {
    source: &'a mut dyn Source,
    chunk: usize,
    /// The bytes from `start` on. The source stands at their end.
    buffer: Vec<u8>,
    start: u64,
    /// Whether the text ends with the buffer.
    ended: bool,
    /// Whether capital letters read as small ones.
    folds: bool,
    /// The text before this offset has been loaded, and has `newlines` line breaks. They are counted
    /// on the way, so that naming the line of a difference takes no second pass.
    counted: u64,
    newlines: u64,
}

impl<'a> Stream<'a> {
    pub fn new(source: &'a mut dyn Source) -> Self {
        Self::with_chunk(source, CHUNK)
    }

    pub fn with_chunk(source: &'a mut dyn Source, chunk: usize) -> Self {
        Self {
            source,
            chunk,
            buffer: Vec::new(),
            start: 0,
            ended: false,
            folds: false,
            counted: 0,
            newlines: 0,
        }
    }

    pub fn fold_case(&mut self, folds: bool) {
        if std::mem::replace(&mut self.folds, folds) != folds {
            self.start += self.buffer.drain(..).len() as u64;
            self.ended = false;
        }
    }

    pub fn whole(&mut self) -> io::Result<Vec<u8>> {
        let mut text = Vec::new();
        while let chunk @ [_, ..] = self.chunk(text.len() as u64)? {
            text.extend(chunk);
        }
        Ok(text)
    }

    /// The bytes from `at` on: at least `wanted`, unless the text ends first.
    #[inline]
    fn view(&mut self, at: u64, wanted: usize) -> io::Result<&[u8]> {
        let end = self.start + self.buffer.len() as u64;
        if at < self.start || (at + wanted as u64 > end && !self.ended) {
            self.load(at, wanted)?;
        }
        Ok(self.buffer.get((at - self.start) as usize..).unwrap_or_default())
    }

    fn load(&mut self, at: u64, wanted: usize) -> io::Result<()> {
        if at != self.start + self.buffer.len() as u64 {
            self.source.seek(SeekFrom::Start(at))?;
        }
        let size = self.chunk.max(wanted);
        self.start = at;
        if let Some(whole) = self.buffer.get_mut(..size) {
            let count = decode::fill(&mut self.source, whole)?;
            self.buffer.truncate(count);
        } else {
            // The buffer grows with what is read, so a tiny output never pays for a whole chunk.
            self.buffer.clear();
            (&mut self.source).take(size as u64).read_to_end(&mut self.buffer)?;
        }
        self.ended = self.buffer.len() < size;
        if self.folds {
            self.buffer.make_ascii_lowercase();
        }
        if let Some(known) = self.counted.checked_sub(at)
            && let Some(new) = self.buffer.get(known as usize..)
        {
            self.newlines += memchr::memchr_iter(b'\n', new).count() as u64;
            self.counted += new.len() as u64;
        }
        Ok(())
    }

    /// Returns some bytes from `at` on, and none only at the end of the text.
    pub fn chunk(&mut self, at: u64) -> io::Result<&[u8]> {
        self.view(at, 1)
    }

    pub fn byte(&mut self, at: u64) -> io::Result<Option<u8>> {
        Ok(self.chunk(at)?.first().copied())
    }

    /// Up to `len` bytes from `at` on.
    pub fn after(&mut self, at: u64, len: usize) -> io::Result<&[u8]> {
        self.view(at, len).map(|bytes| &bytes[..len.min(bytes.len())])
    }

    /// Up to `len` bytes that end at `at`.
    pub fn before(&mut self, at: u64, len: usize) -> io::Result<&[u8]> {
        let len = at.min(len as u64);
        self.after(at - len, len as usize)
    }

    /// The first offset from `at` on whose byte is not `skipped`, or the end.
    pub fn skip(&mut self, mut at: u64, skipped: impl Fn(u8) -> bool) -> io::Result<u64> {
        loop {
            let chunk = self.chunk(at)?;
            let run = chunk.iter().take_while(|&&b| skipped(b)).count();
            at += run as u64;
            if run < chunk.len() || chunk.is_empty() {
                return Ok(at);
            }
        }
    }

    /// The offset at which the run of `skipped` bytes that ends at `at` begins.
    pub fn skip_back(&mut self, mut at: u64, skipped: impl Fn(u8) -> bool) -> io::Result<u64> {
        loop {
            let chunk = self.before(at, self.chunk)?;
            let run = chunk.iter().rev().take_while(|&&b| skipped(b)).count();
            at -= run as u64;
            if run < chunk.len() || chunk.is_empty() {
                return Ok(at);
            }
        }
    }

    /// Whether only spacing follows `at`.
    pub fn only_spacing_from(&mut self, at: u64) -> io::Result<bool> {
        let next = self.skip(at, is_space)?;
        Ok(self.byte(next)?.is_none())
    }

    /// The token that starts at `at`, or its first `limit` bytes.
    pub fn token(&mut self, at: u64, limit: usize) -> io::Result<&[u8]> {
        Ok(self.after(at, limit)?.split(|&b| is_space(b)).next().unwrap_or_default())
    }

    /// How many bytes between two offsets are `counted`.
    pub fn count(
        &mut self,
        mut at: u64,
        end: u64,
        counted: impl Fn(u8) -> bool,
    ) -> io::Result<u64> {
        let mut count = 0;
        while at < end {
            let chunk = self.chunk(at)?;
            let chunk = &chunk[..(end - at).min(chunk.len() as u64) as usize];
            if chunk.is_empty() {
                break;
            }
            count += chunk.iter().filter(|&&b| counted(b)).count() as u64;
            at += chunk.len() as u64;
        }
        Ok(count)
    }

    pub fn line_start(&mut self, at: u64) -> io::Result<u64> {
        self.skip_back(at, |b| b != b'\n')
    }

    /// The number of the line that holds `at`, from 1.
    pub fn line(&mut self, at: u64) -> io::Result<u64> {
        let (counted, newlines) = (self.counted, self.newlines);
        let between = self.count(at.min(counted), at.max(counted), |b| b == b'\n')?;
        Ok(1 + if at < counted { newlines - between } else { newlines + between })
    }

    /// The column of `at` in characters, from 1.
    pub fn column(&mut self, at: u64) -> io::Result<u64> {
        let start = self.line_start(at)?;
        Ok(1 + self.count(start, at, |b| !is_continuation(b))?)
    }
}
