//! Reads a solver's file and the local files that it needs.
//!
//! They are built and run as copies in the cache, in clean UTF-8. So their encoding does not
//! matter, nothing is written beside them, and an edit during a run changes nothing.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use super::Spec;
use crate::message::{Message, build as say};
use crate::model::MB;
use crate::sys::{place, shown};
use crate::text::{decode, display};

const MOST_BYTES: u64 = 16 * MB;
pub const MOST_FILES: usize = 2000;

#[derive(Debug, Default, serde::Serialize, serde::Deserialize)]
pub struct SourceFile {
    /// As the user knows it.
    pub original: PathBuf,
    /// The path of its copy in the build's folder.
    pub copy: String,
    pub text: String,
    /// Whether it is one of the further files of a folder, and no other includes it.
    pub(super) is_member: bool,
}

/// The copies keep their places relative to each other. The first, the solver's own, is renamed:
/// a file called `heapq.py` or `-o.c` is then like any other.
/// `members` are the files of the folder that the program is, if it is one.
pub fn gather(path: &Path, members: &[PathBuf], spec: &Spec) -> Result<Vec<SourceFile>, Message> {
    let mut files = vec![read(path)?];
    let mut places = vec![place(path)];
    let mut seen = HashSet::from([place(path)]);
    for member in members.iter().filter(|member| seen.insert(place(member))) {
        places.push(place(member));
        files.push(SourceFile { is_member: true, ..read(member)? });
    }
    let mut included = HashSet::new();
    let mut next = 0;
    while let Some(file) = files.get(next) {
        for local in (spec.local_files)(&file.original, &file.text) {
            included.insert(place(&local));
            if local.is_file() && seen.insert(place(&local)) {
                places.push(place(&local));
                files.push(read(&local)?);
            }
        }
        if files.len() > MOST_FILES {
            return Err(say::too_many_files(path, MOST_FILES));
        }
        next += 1;
    }

    let own_extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let extension = spec.extensions.first().copied().unwrap_or(&own_extension);
    let root =
        places[0].ancestors().skip(1).find(|dir| places.iter().all(|place| place.starts_with(dir)));
    let root = root.unwrap_or(Path::new("/")).to_owned();
    places[0].set_file_name(format!("_solver.{extension}"));
    for (file, place) in files.iter_mut().zip(&places) {
        file.is_member &= !included.contains(place);
        file.copy = shown(place.strip_prefix(&root).unwrap_or(place));
    }
    Ok(files)
}

/// The file, with no name for its copy yet.
pub fn read(path: &Path) -> Result<SourceFile, Message> {
    let unreadable = |error: std::io::Error| say::cannot_read(path, error);
    let facts = fs::metadata(path).map_err(unreadable)?;
    // Opening a FIFO would wait for a writer, and a device may never end.
    if !facts.is_file() {
        return Err(crate::message::text::not_a_file(path));
    }
    if facts.len() > MOST_BYTES {
        return Err(say::source_too_large(path, display::bytes(MOST_BYTES)));
    }
    // `fs::read` and a bare `File` would ask the system for the size again. Through `take`, the
    // read does not.
    let mut bytes = Vec::with_capacity(facts.len() as usize + 1);
    let file = File::open(path).map_err(unreadable)?;
    file.take(u64::MAX).read_to_end(&mut bytes).map_err(unreadable)?;
    // A comment in some other encoding is no reason to refuse a program.
    let text =
        decode::decode(&bytes).unwrap_or_else(|_| String::from_utf8_lossy(&bytes)).into_owned();
    Ok(SourceFile { original: path.to_owned(), copy: String::new(), text, is_member: false })
}
