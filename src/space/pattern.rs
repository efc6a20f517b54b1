//! Splits a string into pieces that each pass a test, and backtracks where a split leads nowhere.

use std::collections::HashSet;

/// The search gives up after it has looked at so many bytes for each byte of the string.
const WORK_PER_BYTE: usize = 256;

/// What is known of a piece before it is read.
pub struct Piece<'a> {
    /// What stands between it and the next piece, if there may be one.
    pub separator: Option<&'a str>,
    pub may_be_last: bool,
    /// The length is counted in bytes.
    pub longest: usize,
}

/// `piece` and `read` take the index of a piece. Shorter pieces are tried first.
pub fn split<'a, T>(
    text: &str,
    piece: impl Fn(usize) -> Piece<'a>,
    read: impl Fn(usize, &str) -> Option<T>,
) -> Option<Vec<T>> {
    let mut work_left = (text.len() + 64) * WORK_PER_BYTE;
    let mut seen = HashSet::new();
    // Each piece that was read has its start and its end on the trail.
    let (mut pieces, mut trail) = (Vec::new(), Vec::new());
    let (mut start, mut end) = (0, 0);
    loop {
        work_left = work_left.checked_sub(1)?;
        let at = pieces.len();
        let Piece { separator, may_be_last, longest } = piece(at);
        if end > text.len() || end - start > longest {
            pieces.pop();
            let (earlier_start, earlier_end) = trail.pop()?;
            (start, end) = (earlier_start, earlier_end + 1);
            continue;
        }
        let is_last = may_be_last && end == text.len();
        let separator =
            separator.filter(|it| text.get(end..).is_some_and(|rest| rest.starts_with(it)));
        // Only a piece that is needed may leave the search where it was.
        let next = separator.map(|it| end + it.len()).filter(|&next| next > start || !may_be_last);
        if is_last || next.is_some() {
            work_left = work_left.checked_sub(end - start)?;
            if let Some(value) = read(at, &text[start..end]) {
                if is_last {
                    pieces.push(value);
                    return Some(pieces);
                }
                if let Some(next) = next.filter(|&next| seen.insert((at, next))) {
                    pieces.push(value);
                    trail.push((start, end));
                    (start, end) = (next, next);
                    continue;
                }
            }
        }
        end += 1;
    }
}
