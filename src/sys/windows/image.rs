//! The header of a program's file, in the Portable Executable format.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

/// It is only reserved, and takes memory as far as it is used.
pub const LARGE_STACK: u64 = 1 << 30;

/// Places in the optional header.
const SIZE_OF_IMAGE: usize = 56;
const SIZE_OF_STACK_RESERVE: usize = 72;
/// The first field of the optional header in a 64-bit program.
const PE32_PLUS: [u8; 2] = [0x0b, 0x02];

/// Where the optional header starts.
fn optional_header(image: &[u8]) -> Option<usize> {
    let signature = number_at(image, 0x3c)? as usize;
    let is_image = image.starts_with(b"MZ") && image.get(signature..)?.starts_with(b"PE\0\0");
    let header = signature + 24;
    (is_image && image.len() >= header + SIZE_OF_STACK_RESERVE + 8).then_some(header)
}

fn number_at(image: &[u8], at: usize) -> Option<u32> {
    Some(u32::from_le_bytes(*image.get(at..)?.first_chunk()?))
}

pub fn loaded_size(program: &str) -> Option<u64> {
    let mut start = Vec::new();
    File::open(program).ok()?.take(4096).read_to_end(&mut start).ok()?;
    number_at(&start, optional_header(&start)? + SIZE_OF_IMAGE).map(u64::from)
}

/// A 32-bit program is copied as it is, since each of its threads would reserve the same stack.
pub fn copy_with_large_stack(program: &Path, copy: &Path) -> io::Result<()> {
    let mut image = fs::read(program)?;
    let header = optional_header(&image).ok_or(io::ErrorKind::InvalidData)?;
    if image[header..].starts_with(&PE32_PLUS) {
        image[header + SIZE_OF_STACK_RESERVE..][..8].copy_from_slice(&LARGE_STACK.to_le_bytes());
    }
    fs::write(copy, image)
}
