//! Joins words into the one line that a program gets on Windows.

use std::iter::repeat_n;

/// A program that splits it as the C runtime does reads the same words back.
pub fn command_line(words: &[String]) -> String {
    Vec::from_iter(words.iter().map(|word| program_word(word))).join(" ")
}

fn program_word(word: &str) -> String {
    if !word.is_empty() && !word.contains([' ', '\t', '\n', '"', '*', '?']) {
        return word.to_owned();
    }
    // Backslashes are special only before a quote.
    let (mut quoted, mut backslashes) = (String::from('"'), 0);
    for c in word.chars() {
        if c == '"' {
            quoted.extend(repeat_n('\\', backslashes + 1));
        }
        backslashes = if c == '\\' { backslashes + 1 } else { 0 };
        quoted.push(c);
    }
    quoted.extend(repeat_n('\\', backslashes));
    quoted + "\""
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_quoted_as_the_c_runtime_reads_them() {
        let words = [r"C:\a\b.exe", "", "a b", r#"{"k":"\"}"#, r"C:\a b\", "*"].map(String::from);
        assert_eq!(command_line(&words), r#"C:\a\b.exe "" "a b" "{\"k\":\"\\\"}" "C:\a b\\" "*""#);
    }
}
