//! A folder of cases, in any layout that banrye knows.

use std::path::Path;

use anyhow::{bail, ensure};

use super::{Found, Imported, Source};
use crate::discover;
use crate::model::{Case, MB, Mode};
use crate::store::{Name, NewCase};
use crate::text::contents::Contents;
use crate::text::display;

/// All cases are held in memory, so that none is written unless all can be read.
pub const MOST_BYTES: u64 = 1024 * MB;

/// These say nothing of a case, so they are left out of its new name.
const PLAIN_FOLDERS: [&str; 7] = ["test", "tests", "data", "in", "input", "testcases", "cases"];

pub(super) fn read(source: &Source) -> Found {
    source.folder.as_deref().map(cases_in).transpose()
}

pub(super) fn cases_in(dir: &Path) -> anyhow::Result<Imported> {
    let mut found = discover::find(&[dir.into()])?;
    found.problems.retain(|problem| !problem.cases.is_empty());
    let problem = match &found.problems[..] {
        [only] => only,
        [] => bail!("it holds no cases, such as 1.in and 1.out"),
        [first, second, ..] => bail!(
            "it holds several problems, such as {} and {}; import one of those folders",
            first.id,
            second.id
        ),
    };
    let mut total = 0;
    let mut read = |path: &Path| {
        let mut contents = Contents::open(path, problem.settings.checker.mode == Mode::Exact)?;
        total += contents.len();
        ensure!(
            total <= MOST_BYTES,
            "its cases are larger than the limit of {}; copy the folder instead",
            display::bytes(MOST_BYTES)
        );
        Ok(contents.bytes()?)
    };
    let case = |case: &Case| {
        Ok(NewCase {
            name: name(case),
            input: read(&case.input)?,
            output: case.expected.as_deref().map(&mut read).transpose()?,
        })
    };
    Ok(Imported {
        cases: problem.cases.iter().map(case).collect::<anyhow::Result<_>>()?,
        notes: found.warnings.iter().map(ToString::to_string).collect(),
        ..Imported::default()
    })
}

fn name(case: &Case) -> Name {
    let mut parts: Vec<_> = case.id.split('/').collect();
    let file = parts.pop();
    parts.retain(|folder| !PLAIN_FOLDERS.iter().any(|plain| folder.eq_ignore_ascii_case(plain)));
    Name::Like(super::file_name(&parts.into_iter().chain(file).collect::<Vec<_>>().join("-")))
}
