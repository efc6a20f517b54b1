//! Reads the clipboard through the program that the desktop has for it.

use std::io;
use std::process::{Command, Stdio};

use crate::message::system as say;

/// Under WSL, the clipboard is that of Windows.
const IN_POWERSHELL: &str = "[Console]::OutputEncoding = [Text.Encoding]::UTF8; Get-Clipboard -Raw";

const READERS: [&[&str]; 5] = [
    &["pbpaste"],
    &["wl-paste", "--no-newline", "--type", "text"],
    &["xclip", "-selection", "clipboard", "-out"],
    &["xsel", "--clipboard", "--output"],
    &["powershell.exe", "-NoProfile", "-Command", IN_POWERSHELL],
];

/// It is empty where the clipboard holds no text.
pub fn clipboard() -> io::Result<Vec<u8>> {
    let mut is_installed = false;
    for reader in READERS {
        let mut command = Command::new(reader[0]);
        // pbpaste writes in the encoding of the locale.
        command.args(&reader[1..]).env("LC_ALL", "en_US.UTF-8").stdin(Stdio::null());
        match command.output() {
            Ok(output) if output.status.success() => return Ok(output.stdout),
            Ok(_) => is_installed = true,
            Err(_) => {}
        }
    }
    if is_installed { Ok(Vec::new()) } else { Err(io::Error::other(say::no_clipboard_reader())) }
}
