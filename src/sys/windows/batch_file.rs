//! Starts the `.cmd` and `.bat` files that many toolchains have in place of a program.

use std::io;
use std::iter::repeat_n;

/// Has `cmd.exe` run the batch file that is the first word. No word can become a command.
pub fn command_line(words: &[String]) -> io::Result<String> {
    if words.iter().any(|word| word.contains(['\r', '\n'])) {
        return Err(io::ErrorKind::InvalidInput.into());
    }
    let line = Vec::from_iter(words.iter().map(|word| batch_word(word))).join(" ");
    Ok(format!("cmd.exe /d /e:on /v:off /s /c \"{line}\""))
}

fn batch_word(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || r"+-./:@\_".contains(c);
    if !word.is_empty() && word.chars().all(is_plain) {
        return word.to_owned();
    }
    let mut quoted = String::from('"');
    let mut backslashes = 0;
    for c in word.chars() {
        match c {
            // Two quotes keep `cmd.exe` inside the quoted text, and the program reads them as one.
            '"' => quoted.extend(repeat_n('\\', backslashes).chain(['"', '"'])),
            // An empty part of a variable follows, so that this sign starts no variable's name.
            '%' => quoted += "%%cd:~,%",
            _ => quoted.push(c),
        }
        backslashes = if c == '\\' { backslashes + 1 } else { 0 };
    }
    quoted.extend(repeat_n('\\', backslashes));
    quoted + "\""
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_word_becomes_a_command_of_a_batch_file() {
        let words = ["a.cmd", "x&y", "\"&z", "%A%"].map(String::from);
        let line = r#"/c "a.cmd "x&y" """&z" "%%cd:~,%A%%cd:~,%"""#;
        assert!(command_line(&words).unwrap().ends_with(line));
        assert!(command_line(&["a.cmd".into(), "x\ny".into()]).is_err());
    }
}
