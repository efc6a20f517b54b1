//! What has been read from a package of either format.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use crate::config;
use crate::discover::folder::Lister;
use crate::discover::{names, tolerance};
use crate::message::Message;
use crate::model::{Case, Checker, Group, Package, Settings, Solver, Unjudged};

/// The settings, cases and solvers of a package.
#[derive(Default)]
pub struct PackageContents {
    pub solvers: Vec<Solver>,
    pub unjudged: Vec<Unjudged>,
    pub(super) settings: Settings,
    pub(super) package: Package,
    pub(super) cases: Vec<Case>,
    pub(super) groups: Vec<Group>,
    /// The output validator's arguments, by the ids of the cases that have their own.
    pub(super) arguments: HashMap<Arc<str>, Vec<String>>,
}

impl PackageContents {
    /// The settings, with a `problem.toml` on top. Adds the package's cases to `cases`.
    pub fn finish(
        self,
        lister: &mut Lister,
        overrides: Option<&Path>,
        cases: &mut Vec<Case>,
    ) -> Result<Settings, Message> {
        let Self { settings: mut own, mut package, groups, mut arguments, .. } = self;
        let usual_time = own.limits.time;
        if package.timing.is_some() {
            // No file can give this value, so if it is still there afterwards, no file gave a limit.
            own.limits.time = Duration::MAX;
        }
        let mut settings = match overrides {
            Some(file) => config::problem(file, &own)?,
            None => own.clone(),
        };
        if settings.limits.time == Duration::MAX {
            settings.limits.time = usual_time;
        } else {
            package.timing = None;
        }
        if settings.groups.is_empty() {
            settings.groups = groups;
        }
        if let Some(file) = overrides
            && settings.checker.arguments != own.checker.arguments
        {
            lister.warnings.extend(tolerance::of_flags(&settings.checker.arguments, file));
            arguments.clear();
        }
        cases.extend(self.cases.into_iter().map(|case| {
            let checker = |arguments| Arc::new(Checker { arguments, ..settings.checker.clone() });
            Case { checker: arguments.remove(&case.id).map(checker), ..case }
        }));
        cases.sort_by(|a, b| names::natural(&a.id, &b.id));
        package.timing.iter_mut().for_each(|timing| timing.cases.clone_from(cases));
        settings.package = Some(Arc::new(package));
        Ok(settings)
    }

    /// Notes a submission that has no place among the solvers. `dir` is the package's folder.
    pub(super) fn skip(&mut self, dir: &Path, path: PathBuf, reason: Message) {
        let id = names::id(&names::relative(dir, &path));
        self.unjudged.push(Unjudged::file(path, id, reason));
    }

    /// Keeps every solver from being judged, since the verdicts would mean nothing.
    pub(super) fn refuse(&mut self, reason: Message) {
        self.package.refusal.get_or_insert(reason);
    }
}
