//! Commands that can be pasted into the system's shell, and are safe to show.

use std::fmt::Write;

use super::display::is_invisible;
use crate::sys::{SHELL, Shell};

pub fn shell_words(words: &[String]) -> String {
    words_for(SHELL, words)
}

/// A program's path, as the first word of a command.
pub fn shell_program(path: &str) -> String {
    let word = shell_words(&[path.into()]);
    // PowerShell would only print a quoted text.
    if SHELL == Shell::PowerShell && word != path { format!("& {word}") } else { word }
}

pub fn words_for(shell: Shell, words: &[String]) -> String {
    let quote = if shell == Shell::Posix { posix_word } else { powershell_word };
    Vec::from_iter(words.iter().map(|word| quote(word))).join(" ")
}

fn posix_word(word: &str) -> String {
    let plain = |c: char| c.is_alphanumeric() || "_-./:,+@%=".contains(c);
    if word.contains(is_invisible) {
        // Octal is used, since older shells know no `\u`, and `\x` may take a third digit.
        let mut quoted = String::from("$'");
        for c in word.chars() {
            match c {
                '\'' | '\\' => quoted.extend(['\\', c]),
                c if is_invisible(c) => {
                    c.to_string().bytes().for_each(|b| _ = write!(quoted, "\\{b:03o}"));
                }
                c => quoted.push(c),
            }
        }
        quoted + "'"
    } else if !word.is_empty() && !word.starts_with('=') && word.chars().all(plain) {
        word.to_owned()
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

/// Most words get double quotes, which `cmd.exe` understands too.
fn powershell_word(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || r"_-./:+=\".contains(c);
    // PowerShell splits a word such as `-a.py` at its dot.
    let is_parameter =
        word.starts_with('-') && !word.starts_with("--") && word.contains(['.', ':']);
    if !word.is_empty() && word.chars().all(is_plain) && !is_parameter {
        word.to_owned()
    } else {
        powershell_text(word)
    }
}

/// Quotes any text for PowerShell, so that it can also be assigned to a variable.
pub fn powershell_text(text: &str) -> String {
    let mut quoted = String::from('"');
    for c in text.chars() {
        match c {
            // Typographic quotes count as plain ones there.
            '$' | '`' | '"' | '“' | '”' | '„' => quoted.extend(['`', c]),
            c if is_invisible(c) => {
                _ = write!(quoted, "$([char]::ConvertFromUtf32({:#x}))", c as u32)
            }
            c => quoted.push(c),
        }
    }
    quoted + "\""
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_quoted_only_as_needed() {
        let words =
            ["cases/조이스틱/1.in", "a b", "it's", "", "$x", "a\n'\u{2005}"].map(String::from);
        let quoted = r"cases/조이스틱/1.in 'a b' 'it'\''s' '' '$x' $'a\012\'\342\200\205'";
        assert_eq!(words_for(Shell::Posix, &words), quoted);
    }

    #[test]
    fn powershell_expands_nothing_in_a_word() {
        let words =
            [r"C:\조이스틱\1.in", "a b", "a,b", "-a.py", "$x`\"”", "a\u{2005}"].map(String::from);
        let quoted = r#"C:\조이스틱\1.in "a b" "a,b" "-a.py" "`$x```"`”" "a$([char]::ConvertFromUtf32(0x2005))""#;
        assert_eq!(words_for(Shell::PowerShell, &words), quoted);
    }
}
