//! Undoes what Windows's runtimes do to the line ends that a program writes.

/// Turns each CRLF into LF, and returns how many there were. A program that writes CRLF itself gets
/// a second CR from its runtime, and so keeps its own.
pub fn shorten_line_ends(bytes: &mut Vec<u8>) -> usize {
    let (mut read, mut kept) = (0, 0);
    while let Some(found) = memchr::memchr(b'\r', &bytes[read..]) {
        let is_line_end = bytes.get(read + found + 1) == Some(&b'\n');
        let length = found + usize::from(!is_line_end);
        bytes.copy_within(read..read + length, kept);
        (read, kept) = (read + found + 1, kept + length);
    }
    bytes.drain(kept..read);
    read - kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_cr_before_an_lf_goes() {
        let mut bytes = b"a\r\nb\r\r\n\rc\r\n\nd\r".to_vec();
        assert_eq!(shorten_line_ends(&mut bytes), 3);
        assert_eq!(bytes, b"a\nb\r\n\rc\n\nd\r");
    }
}
