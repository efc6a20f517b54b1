//! Puts class files into jars and folders.

use std::collections::{BTreeMap, HashSet};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{MAIN_SEPARATOR, Path};

use walkdir::WalkDir;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::lang::Bundle;
use crate::message::build as say;

const MANIFEST: &str = "META-INF/MANIFEST.MF";

/// Class files by their path in a jar.
type Classes = BTreeMap<String, Vec<u8>>;

/// The build's own classes are never replaced. `dir` is the build's folder.
pub fn add(bundle: &Bundle, dir: &Path) -> io::Result<()> {
    let mut classes = Classes::new();
    for library in bundle.libraries.iter().rev().map(Path::new) {
        let named = |error| io::Error::other(say::cannot_read(library, error));
        if library.is_dir() {
            classes.extend(in_folder(library).map_err(named)?);
        } else if library.is_file() {
            classes.extend(in_jar(library).map_err(named)?);
        }
    }
    classes.retain(|name, _| !name.starts_with("META-INF/") && name != "module-info.class");
    let output = dir.join(&bundle.output);
    if output.is_dir() { add_to_folder(&output, classes) } else { add_to_jar(&output, classes) }
}

/// Makes a jar of the classes in `folder`, and of its manifest. Nothing is compressed, so that it
/// loads quickly.
pub fn pack(folder: &Path, jar: &Path) -> io::Result<()> {
    let manifest = (MANIFEST.to_owned(), fs::read(folder.join(MANIFEST))?);
    let mut writer = ZipWriter::new(File::create(jar)?);
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, bytes) in [manifest].into_iter().chain(in_folder(folder)?) {
        writer.start_file(name, stored)?;
        writer.write_all(&bytes)?;
    }
    writer.finish()?;
    Ok(())
}

fn in_folder(folder: &Path) -> io::Result<Classes> {
    let mut classes = Classes::new();
    for entry in WalkDir::new(folder).follow_links(true).into_iter().flatten() {
        let name = entry.path().strip_prefix(folder).unwrap_or(entry.path()).to_string_lossy();
        if entry.file_type().is_file() && name.ends_with(".class") {
            classes.insert(name.replace(MAIN_SEPARATOR, "/"), fs::read(entry.path())?);
        }
    }
    Ok(classes)
}

fn in_jar(jar: &Path) -> io::Result<Classes> {
    let mut archive = ZipArchive::new(File::open(jar)?)?;
    let mut classes = Classes::new();
    for index in 0..archive.len() {
        let mut entry = archive.by_index(index)?;
        // A name that would lead out of the folder has no enclosed form.
        if let Some(name) = entry.enclosed_name().filter(|_| entry.is_file()) {
            let mut bytes = Vec::new();
            entry.read_to_end(&mut bytes)?;
            classes.insert(name.to_string_lossy().replace(MAIN_SEPARATOR, "/"), bytes);
        }
    }
    Ok(classes)
}

fn add_to_folder(folder: &Path, classes: Classes) -> io::Result<()> {
    for (name, bytes) in classes {
        let path = folder.join(name);
        if !path.exists() {
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, bytes)?;
        }
    }
    Ok(())
}

fn add_to_jar(jar: &Path, classes: Classes) -> io::Result<()> {
    let own: HashSet<String> = in_jar(jar)?.into_keys().collect();
    let mut writer = ZipWriter::new_append(File::options().read(true).write(true).open(jar)?)?;
    for (name, bytes) in classes.into_iter().filter(|(name, _)| !own.contains(name)) {
        writer.start_file(name, SimpleFileOptions::default())?;
        writer.write_all(&bytes)?;
    }
    writer.finish()?;
    Ok(())
}
