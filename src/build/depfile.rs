//! Reads the reports in which a build's steps list what they read.

use std::fs;
use std::path::Path;

use crate::lang::{Input, Report};
use crate::sys;

pub struct Reported {
    pub read: Vec<Input>,
    /// These need not exist.
    pub looked_at: Vec<Input>,
}

/// All that the reports in `dir`, a build's folder, name outside the cache's builds. The reports
/// are removed.
pub fn take_reported(dir: &Path) -> Reported {
    let take = |report: Report| {
        let file = dir.join(report.file_name());
        let bytes = fs::read(&file).unwrap_or_default();
        let _ = fs::remove_file(file);
        sys::text_of_tool(&bytes)
    };
    let builds = dir.parent().unwrap_or(dir);
    let real_builds = sys::real_path(builds).unwrap_or_else(|_| builds.into());
    // `..` stays in a path, since it may follow a link.
    let outside = |name: &str| {
        let place = sys::place(&dir.join(name));
        let is_cached = place.starts_with(sys::place(builds)) || place.starts_with(&real_builds);
        (!is_cached).then(|| dir.join(name))
    };
    let file = |path: &Path| Input::File(path.display().to_string());

    let depfile = take(Report::Depfile);
    let mut inputs: Vec<_> = variables(&depfile).map(|name| Input::Variable(name.into())).collect();
    for path in prerequisites(&depfile).iter().filter_map(|name| outside(name)) {
        if path.is_dir() {
            inputs.push(Input::at(&path, &[]));
        } else if path.parent().is_some_and(Path::exists) {
            // Otherwise it lay in a temporary folder of the compiler.
            inputs.push(file(&path));
        }
    }

    let linked = take(Report::LinkerDepfile);
    let names = lines_of_rule(&linked).map(String::from).chain(prerequisites(&linked));
    let paths = names.filter_map(|name| outside(&name));
    inputs.extend(paths.filter(|path| path.is_file()).map(|path| file(&path)));

    let paths = take(Report::Paths);
    let looked_at = paths.lines().filter_map(outside).map(|path| Input::at(&path, &[]));
    Reported { read: inputs, looked_at: looked_at.collect() }
}

/// The names after the colon of each rule.
fn prerequisites(depfile: &str) -> Vec<String> {
    let joined = depfile.replace("\\\n", " ");
    let rules = joined.lines().filter(|line| !line.starts_with('#'));
    let mut names = Vec::new();
    for (_, list) in rules.filter_map(|rule| rule.split_once(": ")) {
        // No path holds a NUL, so it can stand for an escaped space.
        let list = list.replace("\\ ", "\0").replace("\\#", "#").replace("$$", "$");
        names.extend(list.split_ascii_whitespace().map(|name| name.replace('\0', " ")));
    }
    names
}

/// GNU linkers put each name on a line of its own, and escape nothing.
fn lines_of_rule(depfile: &str) -> impl Iterator<Item = &str> {
    let lines = depfile.lines().filter(|line| line.starts_with(' '));
    lines.map(|line| line.trim_end_matches('\\').trim())
}

/// The variables that rustc read for `env!`.
fn variables(depfile: &str) -> impl Iterator<Item = &str> {
    depfile.lines().filter_map(|line| line.strip_prefix("# env-dep:")?.split('=').next())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_unescaped_in_every_rule() {
        let depfile = "out: a.c \\\n /x\\ y/\\#$$.h\n\na.c:\nout: b.c\n# env-dep:NAME=a: b\n";
        assert_eq!(prerequisites(depfile), ["a.c", "/x y/#$.h", "b.c"]);
        assert_eq!(Vec::from_iter(variables(depfile)), ["NAME"]);
    }

    #[test]
    fn a_linker_may_leave_its_spaces_unescaped() {
        let depfile = "out: \\\n  /x y/a.o \\\n  b.a\n\n/x y/a.o:\n";
        assert_eq!(Vec::from_iter(lines_of_rule(depfile)), ["/x y/a.o", "b.a"]);
    }
}
