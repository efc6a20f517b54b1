//! A solver that is a binary of a Cargo package.
//!
//! The package is copied like any other source, with its workspace and its path dependencies,
//! since Cargo would write `Cargo.lock` into it and goes by modification times.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use toml::{Table, Value};
use walkdir::WalkDir;

use crate::lang::{Blueprint, own_steps, sources, words};
use crate::message::Message;
use crate::model::MB;
use crate::sys;
use crate::text::decode;

pub struct Bin {
    pub name: String,
    /// The absolute path of the package's folder.
    package: PathBuf,
}

impl Bin {
    /// The binary whose root file is `path`, if the nearest package has one.
    pub fn at(path: &Path) -> Option<Self> {
        let place = sys::place(path);
        let (package, manifest) =
            place.ancestors().skip(1).find_map(|dir| Some((dir, manifest_in(dir)?)))?;
        let mut declared = manifest.get("bin").and_then(Value::as_array).into_iter().flatten();
        let is_here = |bin: &&Value| {
            text_at(bin, "path").is_some_and(|at| sys::place(&package.join(at)) == place)
        };
        let parts: Vec<_> = place
            .strip_prefix(package)
            .ok()?
            .iter()
            .map(|part| part.to_str())
            .collect::<Option<_>>()?;
        let name = match (declared.find(is_here), &parts[..]) {
            (Some(bin), _) => text_at(bin, "name")?,
            (None, ["src", "main.rs"]) => text_at(manifest.get("package")?, "name")?,
            (None, ["src", "bin", file]) => file.strip_suffix(".rs")?,
            (None, ["src", "bin", dir, "main.rs"]) => dir,
            (None, _) => return None,
        };
        Some(Self { name: name.to_owned(), package: package.to_owned() })
    }

    pub fn refine(&self, blueprint: &mut Blueprint) -> Result<(), Message> {
        let folders = self.folders();
        let root = self
            .package
            .ancestors()
            .find(|dir| folders.iter().all(|folder| folder.starts_with(dir)));
        let inside = |path: &Path| {
            Path::new(COPIES)
                .join(path.strip_prefix(root.unwrap_or(Path::new("/"))).unwrap_or(path))
                .display()
                .to_string()
        };

        let own = sys::place(&blueprint.path);
        blueprint.sources.truncate(1);
        blueprint.source().copy = inside(&own);
        for path in self.files().into_iter().filter(|path| *path != own) {
            if is_source(&path) {
                let mut file = sources::read(&path)?;
                file.copy = inside(&path);
                blueprint.sources.push(file);
            } else {
                blueprint.link(inside(&path).as_ref(), &path);
            }
        }

        build(blueprint, &inside(&self.package.join("Cargo.toml")), &self.name);
        Ok(())
    }

    pub fn files(&self) -> BTreeSet<PathBuf> {
        self.folders().iter().flat_map(|folder| files_in(folder)).collect()
    }

    /// The package, its workspace, and what they depend on by path.
    fn folders(&self) -> Vec<PathBuf> {
        let is_workspace = |dir: &&Path| {
            manifest_in(dir).is_some_and(|manifest| manifest.contains_key("workspace"))
        };
        let mut folders = vec![self.package.clone()];
        folders.extend(self.package.ancestors().find(is_workspace).map(Path::to_owned));
        let mut next = 0;
        while let Some(folder) = folders.get(next).cloned() {
            let manifest = Value::Table(manifest_in(&folder).unwrap_or_default());
            for dependency in
                paths_in(&manifest).into_iter().map(|path| sys::place(&folder.join(path)))
            {
                if dependency.join("Cargo.toml").is_file() && !folders.contains(&dependency) {
                    folders.push(dependency);
                }
            }
            next += 1;
        }
        folders
    }
}

/// Has Cargo build the binary `name`. `manifest` is a path from the build's folder.
pub fn build(blueprint: &mut Blueprint, manifest: &str, name: &str) {
    let (manifest, bin) = (format!("--manifest-path={{dir}}/{manifest}"), format!("--bin={name}"));
    let command = [
        "{cargo}",
        "rustc",
        "--quiet",
        "--release",
        &manifest,
        &bin,
        "--target-dir={shared}/target",
        "--",
        "-Awarnings",
    ];
    let built = built_path(name) + std::env::consts::EXE_SUFFIX;
    blueprint.recipe.steps = vec![words(&command), words(&[own_steps::COPY, &built, "{binary}"])];
    blueprint.recipe.env.push(("RUSTC".into(), blueprint.toolchain.program.clone()));
    // Dependencies are then compiled once for all solvers.
    blueprint.recipe.shared = Some("cargo".into());
}

/// Where Cargo leaves the binary.
pub fn built_path(name: &str) -> String {
    format!("{{shared}}/target/release/{name}")
}

fn manifest_in(dir: &Path) -> Option<Table> {
    // One that does not parse still marks a package. Cargo will say what is wrong with it.
    Some(decode::read(&dir.join("Cargo.toml"), MB).ok()?.parse().unwrap_or_default())
}

fn text_at<'a>(table: &'a Value, key: &str) -> Option<&'a str> {
    table.get(key)?.as_str()
}

fn paths_in(value: &Value) -> Vec<&str> {
    let below = value.as_table().into_iter().flat_map(Table::values).flat_map(paths_in);
    text_at(value, "path").into_iter().chain(below).collect()
}

/// Where the copies go. Cargo looks for a workspace no higher than `target/package`, so it does not
/// find one that happens to lie above the cache.
const COPIES: &str = "target/package/tree";

/// The sources and manifests. With a build script, which may read any file, also the others.
fn files_in(folder: &Path) -> Vec<PathBuf> {
    let is_output = |name: &str| name == "target" || name.starts_with('.');
    let walk = WalkDir::new(folder).sort_by_file_name().into_iter();
    let entries = walk.filter_entry(move |entry| {
        entry.depth() == 0 || !is_output(&entry.file_name().to_string_lossy())
    });
    let files = entries.flatten().map(|entry| entry.into_path()).filter(|path| path.is_file());
    let (mut files, others): (Vec<_>, Vec<_>) = files.partition(|path| is_source(path));
    if has_build_script(folder) {
        files.extend(others.into_iter().take(sources::MOST_FILES));
    }
    files
}

fn is_source(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "rs")
        || path.file_name().is_some_and(|name| name == "Cargo.toml" || name == "Cargo.lock")
}

fn has_build_script(package: &Path) -> bool {
    let named = || Some(text_at(manifest_in(package)?.get("package")?, "build")?.to_owned());
    package.join(named().as_deref().unwrap_or("build.rs")).is_file()
}
