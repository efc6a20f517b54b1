//! Which cases each of a problem's groups has.

use globset::{Glob, GlobSet};

use crate::model::{Group, GroupScore, Platform, Problem, Scoring, Warning};

const EFFICIENCY: [&str; 2] = ["*[Ee]fficiency*", "*효율성*"];

#[derive(Debug, Default)]
pub struct Groups {
    /// With nothing passed yet.
    pub scores: Vec<GroupScore>,
    /// For each group, whether it has each of the problem's cases.
    members: Vec<Vec<bool>>,
    pub warnings: Vec<Warning>,
}

impl Groups {
    /// None where the user has named some cases, since a score would then mean nothing.
    pub fn of(problem: &Problem) -> Self {
        let mut found = Self::default();
        let groups = if problem.partial { Vec::new() } else { declared(problem) };
        let matched: Vec<_> = groups.iter().map(|group| matching(problem, &group.cases)).collect();
        for (Group { name, cases, points, scoring }, own) in groups.into_iter().zip(&matched) {
            let rest =
                || (0..own.len()).map(|case| !matched.iter().any(|other| other[case])).collect();
            let members: Vec<bool> = if cases.is_empty() { rest() } else { own.clone() };
            match members.iter().filter(|&&is_member| is_member).count() {
                0 => found.warnings.push(Warning {
                    path: problem.dir.clone(),
                    message: format!("the group {name} of {} has no cases, so it is left out; correct its `cases`", problem.id),
                }),
                cases => {
                    found.scores.push(GroupScore { name, points, scoring, cases, passed: 0 });
                    found.members.push(members);
                }
            }
        }
        found
    }

    /// Counts the problem's case at `index` as passed.
    pub fn pass(&self, index: usize, scores: &mut [GroupScore]) {
        scores
            .iter_mut()
            .zip(&self.members)
            .for_each(|(score, members)| score.passed += usize::from(members[index]));
    }
}

/// Programmers scores out of 100, with half of that for efficiency tests where there are any.
fn declared(problem: &Problem) -> Vec<Group> {
    if !problem.settings.groups.is_empty()
        || problem.settings.platform != Some(Platform::Programmers)
    {
        return problem.settings.groups.clone();
    }
    let group = |name: &str, cases, points| Group {
        name: name.into(),
        cases,
        points,
        scoring: Scoring::Sum,
    };
    let patterns = EFFICIENCY.map(String::from).to_vec();
    let is_efficiency = matching(problem, &patterns);
    match (is_efficiency.contains(&false), is_efficiency.contains(&true)) {
        (true, true) => {
            vec![group("accuracy", Vec::new(), 50.0), group("efficiency", patterns, 50.0)]
        }
        (false, true) => vec![group("efficiency", patterns, 100.0)],
        _ => vec![group("accuracy", Vec::new(), 100.0)],
    }
}

/// A pattern also takes all the cases in a folder that it names.
fn matching(problem: &Problem, patterns: &[String]) -> Vec<bool> {
    let globs = patterns
        .iter()
        .flat_map(|pattern| [pattern.clone(), format!("{}/**", pattern.trim_end_matches('/'))]);
    let set = GlobSet::new(globs.filter_map(|glob| Glob::new(&glob).ok())).unwrap_or_default();
    problem.cases.iter().map(|case| set.is_match(&*case.id)).collect()
}
