//! Asks git what has changed.

use std::path::{Path, PathBuf};
use std::process::Command;

use super::Changes;
use crate::message::{Message, cli};
use crate::sys::{self, path_from_bytes};

/// What differs in the work tree of each of `dirs` since it left `reference`, new files included.
pub fn changes_since<'a>(
    reference: &str,
    dirs: impl Iterator<Item = &'a Path>,
) -> Result<Changes, Message> {
    let mut changes = Changes::default();
    let mut tops: Vec<PathBuf> = Vec::new();
    for dir in dirs {
        let dir = sys::real_path(dir)?;
        if tops.iter().any(|top| dir.starts_with(top)) {
            continue;
        }
        let top = path_from_bytes(git(&dir, &["rev-parse", "--show-toplevel"])?.trim_ascii_end());
        let differing = match base_commit(&top, reference)? {
            Some(base) => git(&top, &["diff", "--name-only", "--no-renames", "-z", &base, "--"])?,
            None => git(&top, &["ls-files", "-z"])?,
        };
        let new = git(&top, &["ls-files", "--others", "--exclude-standard", "-z"])?;
        let names = [&differing, &new].into_iter().flat_map(|list| list.split(|&byte| byte == 0));
        names
            .filter(|name| !name.is_empty())
            .for_each(|name| changes.insert(&top.join(path_from_bytes(name))));
        tops.push(top);
    }
    Ok(changes)
}

/// Finds the commit at which the work tree left `reference`. Before the first commit, when every
/// file is new, `HEAD` gives `None`.
fn base_commit(top: &Path, reference: &str) -> Result<Option<String>, Message> {
    let text = |bytes: Vec<u8>| String::from_utf8_lossy(bytes.trim_ascii()).into_owned();
    let name = format!("{reference}^{{commit}}");
    match git(top, &["rev-parse", "--verify", "--end-of-options", &name]).map(text) {
        // A shallow clone may not reach back to where the two parted.
        Ok(commit) => Ok(Some(git(top, &["merge-base", &commit, "HEAD"]).map_or(commit, text))),
        Err(_) if matches!(reference, "HEAD" | "@") => Ok(None),
        Err(_) => Err(cli::unknown_commit(reference)),
    }
}

fn git(dir: &Path, arguments: &[&str]) -> Result<Vec<u8>, Message> {
    let mut command = Command::new("git");
    // A hook in a linked work tree gets this variable, with which git takes any folder for the top.
    if std::env::var_os("GIT_WORK_TREE").is_none() {
        command.env_remove("GIT_DIR");
    }
    let output = command.current_dir(dir).args(arguments).output().map_err(cli::no_git)?;
    if !output.status.success() {
        return Err(cli::no_repository(String::from_utf8_lossy(&output.stderr).trim()));
    }
    Ok(output.stdout)
}
