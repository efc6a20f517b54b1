//! Text that the user types, at a prompt or in an editor.

use std::io::{self, BufRead};
use std::path::MAIN_SEPARATOR;
use std::process::Command;

use super::console;
use crate::message::{Message, cli};
use crate::sys;

/// `follows_prompt` says that the user has just ended another text.
pub fn at_prompt(prompt: &Message, follows_prompt: bool) -> Result<Vec<u8>, Message> {
    // An empty line cannot end the text, since a pasted input may hold one.
    console::say(&mut io::stderr(), prompt)?;
    console::say(&mut io::stderr(), &cli::end_with_ctrl_d(sys::END_OF_INPUT))?;
    let (mut text, mut stdin) = (Vec::new(), io::stdin().lock());
    while stdin.read_until(b'\n', &mut text)? > 0 {}
    if follows_prompt && sys::END_OF_INPUT_LEAVES_ENTER {
        return Ok(without_first_enter(&text).to_vec());
    }
    Ok(text)
}

/// The Enter that sent the Ctrl-Z of the text before arrives as the first line of this one.
fn without_first_enter(text: &[u8]) -> &[u8] {
    text.strip_prefix(b"\r\n").unwrap_or(text)
}

/// The name of the file is all that tells the user what to write.
pub fn in_editor(file_name: &Message) -> Result<Vec<u8>, Message> {
    let set = |name| std::env::var(name).ok().filter(|value| !value.trim().is_empty());
    let editor =
        set("VISUAL").or_else(|| set("EDITOR")).unwrap_or_else(|| sys::USUAL_EDITOR.into());
    // A path on Windows has backslashes, and often spaces, that are meant as they stand.
    let words = match which::which(&editor) {
        Ok(_) => vec![editor.clone()],
        Err(_) => shlex::split(&editor.replace(MAIN_SEPARATOR, "/")).unwrap_or_default(),
    };
    let (program, arguments) = words.split_first().ok_or_else(|| cli::bad_editor(&editor))?;
    let dir = tempfile::tempdir()?;
    let file = dir.path().join(console::words(file_name));
    std::fs::write(&file, "")?;
    // This also finds a wrapper such as `code.cmd`.
    let found = which::which(program).unwrap_or_else(|_| program.into());
    let status = Command::new(found).args(arguments).arg(&file).status();
    let status = status.map_err(|cause| cli::cannot_start_editor(program, cause))?;
    if !status.success() {
        return Err(cli::editor_failed(program, status.to_string()));
    }
    Ok(std::fs::read(&file)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_enter_after_ctrl_z_is_no_line_of_the_next_text() {
        assert_eq!(without_first_enter(b"\r\n3\r\n"), b"3\r\n");
        assert_eq!(without_first_enter(b"\r\n\r\n3\r\n"), b"\r\n3\r\n");
        assert_eq!(without_first_enter(b"3\r\n"), b"3\r\n");
    }
}
