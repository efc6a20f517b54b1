//! Text that the user types, at a prompt or in an editor.

use std::io::{self, BufRead};
use std::process::Command;

use anyhow::{Context, ensure};

pub fn at_prompt(what: &str) -> anyhow::Result<Vec<u8>> {
    // Not an empty line: a pasted input may hold one.
    eprintln!("Type the {what}.\nEnd with Ctrl-D on a line of its own.");
    let (mut text, mut stdin) = (Vec::new(), io::stdin().lock());
    while stdin.read_until(b'\n', &mut text)? > 0 {}
    Ok(text)
}

pub fn in_editor(what: &str) -> anyhow::Result<Vec<u8>> {
    let set = |name| std::env::var(name).ok().filter(|value| !value.trim().is_empty());
    let editor = set("VISUAL").or_else(|| set("EDITOR")).unwrap_or_else(|| "vi".into());
    let words = shlex::split(&editor)
        .with_context(|| format!("$EDITOR has a quote that is not closed: {editor}"))?;
    let (program, arguments) = words.split_first().context("$EDITOR names no program")?;
    // The file's name is the prompt.
    let dir = tempfile::tempdir()?;
    let file = dir
        .path()
        .join(format!("{}.txt", what.split(" (").next().unwrap_or(what).replace(' ', "-")));
    std::fs::write(&file, "")?;
    let status = Command::new(program).args(arguments).arg(&file).status();
    let status = status.map_err(|error| {
        anyhow::anyhow!("cannot start the editor {program}: {error}; set $EDITOR")
    })?;
    ensure!(status.success(), "the editor {program} failed ({status}), so nothing was written");
    Ok(std::fs::read(&file)?)
}
