//! Lists one folder at a time, with no `stat` but for links.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use walkdir::WalkDir;

use super::{DiscoverError, Warning, names};

pub const SKIPPED: [&str; 4] = ["target", "node_modules", "__pycache__", "__MACOSX"];
const MAX_ENTRIES: usize = 3_000_000;
const MAX_DEPTH: usize = 100;
/// Links that fork and join again multiply a few folders without any loop.
const MAX_LINKS: usize = 50_000;

/// A folder that can be listed.
#[derive(Clone)]
pub struct Folder {
    pub path: PathBuf,
    /// In NFC.
    pub name: String,
    trail: Arc<Trail>,
}

/// Where a folder and those on the way to it really are.
struct Trail {
    real: PathBuf,
    depth: usize,
    above: Option<Arc<Trail>>,
}

impl Folder {
    pub fn at(path: &Path) -> Result<Self, DiscoverError> {
        let real = path.canonicalize().map_err(|cause| DiscoverError::io(path, cause))?;
        let trail = Arc::new(Trail { real, depth: 0, above: None });
        Ok(Self { path: path.into(), name: names::folder_name(path), trail })
    }

    fn lies_in(&self, real: &Path) -> bool {
        std::iter::successors(Some(&self.trail), |trail| trail.above.as_ref())
            .any(|trail| trail.real.starts_with(real))
    }
}

/// Anything that is not a folder. What cannot be read is reported by whoever reads it.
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
    pub fn has(&self, name: &str) -> bool {
        self.files.iter().any(|file| file.is(name))
    }
}

/// Lists folders, and keeps what there is to say of them.
#[derive(Default)]
pub struct Lister {
    pub warnings: Vec<Warning>,
    links: usize,
}

impl Lister {
    /// What `folder` holds, but for hidden files and the folders of tools.
    pub fn list(&mut self, folder: &Folder) -> Result<Listing, DiscoverError> {
        let too_many =
            |limit, what| DiscoverError::TooMany { path: folder.path.clone(), limit, what };
        let depth = folder.trail.depth;
        if depth > MAX_DEPTH {
            return Err(too_many(MAX_DEPTH, "levels of folders"));
        }
        let mut listing = Listing::default();
        for (count, entry) in WalkDir::new(&folder.path).max_depth(1).into_iter().enumerate() {
            if count > MAX_ENTRIES {
                return Err(too_many(MAX_ENTRIES, "files"));
            }
            let entry = match entry {
                Ok(entry) if entry.depth() == 0 || is_hidden(entry.file_name()) => continue,
                Ok(entry) => entry,
                Err(error) => {
                    let cause = error.into_io_error().unwrap_or(io::ErrorKind::Other.into());
                    if depth == 0 {
                        return Err(DiscoverError::io(&folder.path, cause));
                    }
                    self.unreadable(&folder.path, &cause);
                    continue;
                }
            };
            let real = if entry.file_type().is_symlink() {
                self.linked_folder(entry.path())
            } else {
                entry.file_type().is_dir().then(|| folder.trail.real.join(entry.file_name()))
            };
            let Some(real) = real else {
                let name_len = entry.file_name().len();
                listing.files.push(File { path: entry.into_path(), name_len });
                continue;
            };
            let name = names::id(entry.file_name().as_ref());
            if SKIPPED.contains(&&*name) {
                continue;
            }
            if entry.file_type().is_symlink() && folder.lies_in(&real) {
                self.warnings.push(Warning::Loop(entry.into_path()));
                continue;
            }
            let trail =
                Arc::new(Trail { real, depth: depth + 1, above: Some(folder.trail.clone()) });
            listing.folders.push(Folder { path: entry.into_path(), name, trail });
        }
        if self.links > MAX_LINKS {
            return Err(too_many(MAX_LINKS, "links to folders"));
        }
        let conda = listing.folders.iter().any(|folder| folder.name == "conda-meta");
        if depth > 0 && (conda || listing.has("pyvenv.cfg")) {
            return Ok(Listing::default());
        }
        listing.folders.sort_by(|a, b| a.path.as_os_str().cmp(b.path.as_os_str()));
        Ok(listing)
    }

    /// Where a link really leads, if that is a folder.
    fn linked_folder(&mut self, link: &Path) -> Option<PathBuf> {
        let real =
            link.metadata().and_then(|to| to.is_dir().then(|| link.canonicalize()).transpose());
        let real = real.inspect_err(|cause| self.unreadable(link, cause)).ok()??;
        self.links += 1;
        Some(real)
    }

    fn unreadable(&mut self, path: &Path, cause: &io::Error) {
        self.warnings.push(Warning::Unreadable { path: path.into(), cause: cause.to_string() });
    }
}

fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}
