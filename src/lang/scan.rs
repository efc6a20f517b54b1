//! Looks at source code without parsing it.

/// A regular expression that is compiled when first used.
macro_rules! pattern {
    ($text:literal) => {{
        static PATTERN: std::sync::LazyLock<regex_lite::Regex> = std::sync::LazyLock::new(|| {
            regex_lite::Regex::new($text).expect("the pattern is valid")
        });
        &*PATTERN
    }};
}
pub(super) use pattern;

/// The first group of each match.
pub fn captured<'a>(
    pattern: &'a regex_lite::Regex,
    text: &'a str,
) -> impl Iterator<Item = &'a str> {
    pattern.captures_iter(text).filter_map(|found| Some(found.get(1)?.as_str()))
}

/// The line number in the first mention of `file:LINE` in a stack trace.
pub fn line_in(trace: &str, file: &str) -> Option<u32> {
    trace.split(file).skip(1).find_map(|rest| {
        let rest = rest.strip_prefix(':')?;
        rest[..rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len())].parse().ok()
    })
}

/// Code of the C family with its comments and literals blanked. Every offset stays as it was.
pub fn mask(code: &str) -> String {
    let noise = pattern!(
        r#"(?s)//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\[^\n][^'\n]{0,8}|[^'\\\n])'"#
    );
    blank(noise, code)
}

/// `code` with spaces in place of each match of `noise`. Every offset stays as it was.
pub fn blank(noise: &regex_lite::Regex, code: &str) -> String {
    let blank = |found: &regex_lite::Captures<'_>| -> String {
        found[0].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect()
    };
    noise.replace_all(code, blank).into_owned()
}

/// The offset just past the bracket that closes the one at `open`, in masked code.
pub fn close_of(masked: &str, open: usize) -> usize {
    let mut depth = 0_usize;
    for (offset, byte) in masked.bytes().enumerate().skip(open) {
        match byte {
            b'{' | b'(' | b'[' => depth += 1,
            b'}' | b')' | b']' if depth <= 1 => return offset + 1,
            b'}' | b')' | b']' => depth -= 1,
            _ => {}
        }
    }
    masked.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mask_blanks_comments_and_literals_in_place() {
        assert_eq!(
            mask("a /* 한\n} */ \"\\\"{\" '}' <'b> // x\nc"),
            "a       \n               <'b>     \nc"
        );
    }

    #[test]
    fn line_is_that_of_the_first_mention_with_a_number() {
        assert_eq!(
            line_in(
                "Main.java\n at f(Other.java:3)\n at g(Main.java:12)\n(Main.java:4)",
                "Main.java"
            ),
            Some(12)
        );
    }
}
