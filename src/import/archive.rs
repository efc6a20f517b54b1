//! A zip archive. It is unpacked into a temporary folder, and only its cases leave that.

use std::fs::{self, File};
use std::io::{self, Cursor, Read};
use std::path::{Component, Path, PathBuf};

use zip::ZipArchive;
use zip::result::ZipError;

use super::{Found, Source, folder};
use crate::message::{Message, import, system};
use crate::sys::{self, Cancel};
use crate::text::{contents, decode, display};

const MOST_ENTRIES: usize = 100_000;

pub(super) fn read(source: &Source) -> Found {
    if !source.bytes.starts_with(b"PK\x03\x04") && !source.bytes.starts_with(b"PK\x05\x06") {
        return Ok(None);
    }
    // Ctrl-C must not leave the temporary folder behind.
    sys::catch_interrupts()?;
    let temp = tempfile::Builder::new().prefix("banrye-").tempdir()?;
    let root = temp.path().join("archive");
    fs::create_dir(&root)?;
    unpack(&source.bytes, &root)?;
    let inside = |text: &str| text.replace(&format!("{}/", sys::shown(&root)), "");
    let mut imported = folder::cases_in(&root).map_err(|error| error.map_texts(&inside))?;
    imported.notes.iter_mut().for_each(|note| *note = note.map_texts(&inside));
    Ok(Some(imported))
}

fn unpack(bytes: &[u8], root: &Path) -> Result<(), Message> {
    let damaged = |error: ZipError| import::archive_damaged(error.to_string());
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if archive.len() > MOST_ENTRIES {
        return Err(import::too_many_entries(MOST_ENTRIES));
    }
    let too_large = || {
        let [one, all] = [contents::MOST_BYTES, folder::MOST_BYTES].map(display::bytes);
        import::archive_too_large(one, all)
    };
    if archive.decompressed_size().is_some_and(|size| size > folder::MOST_BYTES.into()) {
        return Err(too_large());
    }
    let mut room = folder::MOST_BYTES;
    for index in 0..archive.len() {
        if Cancel::interrupted() {
            return Err(system::interrupted());
        }
        let mut entry =
            archive.by_index(index).map_err(|error| import::entry_unreadable(error.to_string()))?;
        // Windows writes names in the system's code page.
        let name = decode::decode(entry.name_raw())
            .map_or_else(|_| String::from_utf8_lossy(entry.name_raw()).into(), String::from);
        let Some(path) = place(&name)?.filter(|_| entry.is_file()).map(|path| root.join(path))
        else {
            continue;
        };
        let most = room.min(contents::MOST_BYTES);
        if entry.size() > most {
            return Err(too_large());
        }
        // The size that an entry claims may be false.
        let mut write = || {
            fs::create_dir_all(path.parent().unwrap_or(root))?;
            io::copy(&mut (&mut entry).take(most + 1), &mut File::create_new(&path)?)
        };
        let written = write().map_err(|error| import::cannot_unpack(&name, error))?;
        if written > most {
            return Err(too_large());
        }
        room -= written;
    }
    Ok(())
}

/// The path at which to unpack an entry. Folders, macOS's extras and settings files give `None`.
fn place(name: &str) -> Result<Option<PathBuf>, Message> {
    let parts: Vec<_> = name.split(['/', '\\']).collect();
    // On Windows, a part such as `C:a` or `NUL` leads elsewhere too.
    let has_drive =
        |part: &str| matches!(Path::new(part).components().next(), Some(Component::Prefix(_)));
    let is_special = |part: &&str| has_drive(part) || sys::is_reserved(part.as_ref());
    let leaves = parts[0].is_empty()
        || parts[0].ends_with(':')
        || parts.contains(&"..")
        || parts.iter().any(is_special);
    if leaves {
        return Err(import::entry_outside(name));
    }
    let is_useless = parts.contains(&"__MACOSX")
        || name.ends_with(['/', '\\'])
        || name.to_lowercase().ends_with(".toml");
    Ok((!is_useless).then(|| parts.iter().collect()))
}
