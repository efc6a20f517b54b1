//! LeetCode's compiler has lambdas that take themselves, which GCC has only from version 14.

use crate::lang::scan::pattern;

/// Puts each such lambda in the terms of `recursion.hpp`, and says whether there was one.
/// `code` is `text` without comments and literals. Every line stays in its place.
pub fn rewrite(text: &mut String, code: &str) -> bool {
    let mut edits = Vec::new();
    for found in pattern!(r"\[[^\[\]]*\]\s*\(\s*(this)\s+(?:const\s+)?auto\b").captures_iter(code) {
        let (Some(head), Some(this)) = (found.get(0), found.get(1)) else { continue };
        let Some(end) = end_of_body(code, this.end()) else { continue };
        edits.extend([
            (head.start()..head.start(), " BANRYE_RECURSIVE("),
            (this.range(), "BANRYE_THIS"),
            (end..end, ")"),
        ]);
    }
    edits.sort_by_key(|(range, _)| range.start);
    for (range, new) in edits.iter().rev() {
        text.replace_range(range.clone(), new);
    }
    !edits.is_empty()
}

/// `from` lies among the parameters, whose default values may have braces too.
fn end_of_body(code: &str, from: usize) -> Option<usize> {
    let mut depth = 1;
    let closes = |letter: char| {
        depth += i32::from("({".contains(letter)) - i32::from(")}".contains(letter));
        letter == '}' && depth == 0
    };
    code[from..].find(closes).map(|at| from + at + 1)
}
