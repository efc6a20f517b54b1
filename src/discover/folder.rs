//! Lists one folder at a time, with no `stat` but for links.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use super::{error, names};
use crate::config::PROBLEM_FILE;
use crate::message::{Message, discover};
use crate::model::Warning;
use crate::sys;

pub const SKIPPED: [&str; 4] = ["target", "node_modules", "__pycache__", "__MACOSX"];
const MAX_ENTRIES: usize = 3_000_000;
const MAX_DEPTH: usize = 100;
/// Even without a loop, links that fork and join again can make a few folders appear many times.
const MAX_LINKS: usize = 50_000;

/// A folder that can be listed.
#[derive(Clone)]
pub struct Folder {
    pub path: PathBuf,
    /// The name, in Unicode form NFC.
    pub name: String,
    real_paths: Arc<RealPaths>,
}

/// The real paths of a folder and of those that were entered to reach it, to detect loops of links.
struct RealPaths {
    real: PathBuf,
    depth: usize,
    above: Option<Arc<RealPaths>>,
}

impl Folder {
    pub fn at(path: &Path) -> Result<Self, Message> {
        let real = sys::real_path(path).map_err(|cause| error::unreadable(path, cause))?;
        let real_paths = Arc::new(RealPaths { real, depth: 0, above: None });
        Ok(Self { path: path.into(), name: names::folder_name(path), real_paths })
    }

    /// Stands for the missing folder of a problem whose solver and cases all lie beside it.
    pub fn absent(path: &Path) -> Self {
        let real_paths = Arc::new(RealPaths { real: PathBuf::new(), depth: 0, above: None });
        Self { path: path.into(), name: names::folder_name(path), real_paths }
    }

    fn is_absent(&self) -> bool {
        self.real_paths.real.as_os_str().is_empty()
    }

    fn lies_in(&self, real: &Path) -> bool {
        std::iter::successors(Some(&self.real_paths), |real_paths| real_paths.above.as_ref())
            .any(|real_paths| real_paths.real.starts_with(real))
    }
}

/// Any entry that is not a folder. Whoever reads it reports it if it cannot be read.
pub struct File {
    pub path: PathBuf,
    name_len: usize,
}

impl File {
    /// The name, without the cost of parsing the path.
    fn name_bytes(&self) -> &[u8] {
        let path = self.path.as_os_str().as_encoded_bytes();
        &path[path.len() - self.name_len..]
    }

    pub fn name(&self) -> Cow<'_, str> {
        match str::from_utf8(self.name_bytes()) {
            Ok(name) => name.into(),
            Err(_) => names::text(self.path.file_name().unwrap_or_default()),
        }
    }

    pub fn is(&self, name: &str) -> bool {
        self.name_bytes().eq_ignore_ascii_case(name.as_bytes())
    }
}

#[derive(Default)]
pub struct Listing {
    pub files: Vec<File>,
    pub folders: Vec<Folder>,
}

impl Listing {
    pub fn has_settings(&self) -> bool {
        names::SETTINGS_FILES.iter().any(|name| self.has(name))
    }

    pub fn has_problem_settings(&self) -> bool {
        [PROBLEM_FILE, names::ICPC_FILE, names::POLYGON_FILE].iter().any(|name| self.has(name))
    }

    pub fn has(&self, name: &str) -> bool {
        self.files.iter().any(|file| file.is(name))
    }
}

/// Lists folders, and collects the warnings about what they hold.
#[derive(Default)]
pub struct Lister {
    pub warnings: Vec<Warning>,
    /// Where an input has two outputs, the one that is not used and the one that is.
    pub spare_outputs: Vec<(PathBuf, PathBuf)>,
    links: usize,
}

impl Lister {
    /// What `folder` holds, but for hidden files and the folders of tools.
    pub fn list(&mut self, folder: &Folder) -> Result<Listing, Message> {
        let depth = folder.real_paths.depth;
        if depth > MAX_DEPTH {
            return Err(discover::too_many_levels(&folder.path, MAX_DEPTH));
        }
        let mut listing = Listing::default();
        if folder.is_absent() {
            return Ok(listing);
        }
        let entries = match fs::read_dir(&folder.path) {
            Ok(entries) => entries,
            Err(cause) => return self.cannot_list(folder, cause).map(|()| listing),
        };
        for (count, entry) in entries.enumerate() {
            if count >= MAX_ENTRIES {
                return Err(discover::too_many_files(&folder.path, MAX_ENTRIES));
            }
            let (name, kind) = match entry.and_then(|it| Ok((it.file_name(), it.file_type()?))) {
                Ok((name, _)) if is_hidden(&name) => continue,
                Ok(entry) => entry,
                Err(cause) => {
                    self.cannot_list(folder, cause)?;
                    continue;
                }
            };
            let path = joined(&folder.path, &name);
            let real = if kind.is_symlink() {
                self.linked_folder(&path)
            } else {
                kind.is_dir().then(|| folder.real_paths.real.join(&name))
            };
            let Some(real) = real else {
                listing.files.push(File { path, name_len: name.len() });
                continue;
            };
            let name = names::id(name.as_ref());
            if SKIPPED.contains(&&*name) {
                continue;
            }
            if kind.is_symlink() && folder.lies_in(&real) {
                self.warn(&path, discover::link_loop(&path));
                continue;
            }
            let real_paths = Arc::new(RealPaths {
                real,
                depth: depth + 1,
                above: Some(folder.real_paths.clone()),
            });
            listing.folders.push(Folder { path, name, real_paths });
        }
        if self.links > MAX_LINKS {
            return Err(discover::too_many_links(&folder.path, MAX_LINKS));
        }
        let conda = listing.folders.iter().any(|folder| folder.name == "conda-meta");
        if depth > 0 && (conda || listing.has("pyvenv.cfg")) {
            return Ok(Listing::default());
        }
        listing.folders.sort_by(|a, b| a.path.as_os_str().cmp(b.path.as_os_str()));
        Ok(listing)
    }

    /// This is an error for a folder that the user named, and a warning for one below it.
    fn cannot_list(&mut self, folder: &Folder, cause: io::Error) -> Result<(), Message> {
        if folder.real_paths.depth == 0 {
            return Err(error::unreadable(&folder.path, cause));
        }
        self.unreadable(&folder.path, &cause);
        Ok(())
    }

    /// Where a link really leads, if that is a folder.
    fn linked_folder(&mut self, link: &Path) -> Option<PathBuf> {
        let real = match link.metadata() {
            Ok(target) if !target.is_dir() => return None,
            Ok(_) => sys::real_path(link),
            Err(cause) => Err(cause),
        };
        let real = real.inspect_err(|cause| self.unreadable(link, cause)).ok()?;
        self.links += 1;
        Some(real)
    }

    fn unreadable(&mut self, path: &Path, cause: &io::Error) {
        self.warn(path, discover::unreadable(path, cause));
    }

    pub fn warn(&mut self, path: &Path, message: Message) {
        self.warnings.push(Warning { path: path.into(), message });
    }
}

/// Unlike [`Path::join`], it allocates once, and no more than the path needs.
fn joined(folder: &Path, name: &OsStr) -> PathBuf {
    let mut path = PathBuf::with_capacity(folder.as_os_str().len() + 1 + name.len());
    path.extend([folder.as_os_str(), name]);
    path
}

fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}
