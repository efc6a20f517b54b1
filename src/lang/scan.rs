//! Regular expressions, for what tools print and for simple facts about masked code.

pub(super) use crate::text::pattern;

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

#[cfg(test)]
mod tests {
    use super::*;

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
