//! Which cases each of a problem's groups has, and what each case scores there.

use globset::{Glob, GlobSet};

use crate::message::{Message, plan};
use crate::model::{
    Award, AwardPolicy, AwardRule, CaseReport, Combine, Group, GroupScore, Platform, Problem,
    Score, Scoring, Tally, Verdict, Warning,
};

const EFFICIENCY: [&str; 2] = ["*[Ee]fficiency*", "*효율성*"];

#[derive(Debug, Default)]
pub struct Groups {
    /// These are the scores before any case is judged. There are none where cases are left out,
    /// since no score is then right.
    pub scores: Vec<GroupScore>,
    /// The groups follow the order of `scores`, and are listed even where that is empty.
    groups: Vec<Members>,
    /// Whether the points of each case are known, even if they are zero.
    knows_worths: bool,
    points_are_percent: bool,
    pub warnings: Vec<Warning>,
}

#[derive(Debug)]
struct Members {
    name: String,
    /// For each of the problem's cases, whether the group has it.
    has: Vec<bool>,
    /// This tells for each of the problem's cases whether it scores in the group.
    scores: Vec<bool>,
    /// This is `None` where the group takes no awards.
    rule: Option<AwardRule>,
}

impl Groups {
    pub fn of(problem: &Problem) -> Self {
        let groups = declared(problem);
        let package = problem.settings.package.as_ref();
        let mut found = Self {
            knows_worths: !groups.is_empty(),
            points_are_percent: package.is_some_and(|it| it.points_are_percent),
            ..Self::default()
        };
        let matched: Vec<_> = groups.iter().map(|group| matching(problem, &group.cases)).collect();
        for (group, own) in groups.into_iter().zip(&matched) {
            let rest =
                || (0..own.len()).map(|case| !matched.iter().any(|other| other[case])).collect();
            let has = if group.cases.is_empty() { rest() } else { own.clone() };
            found.add(problem, group, has);
        }
        if problem.partial {
            found.scores.clear();
            found.warnings.clear();
        }
        found
    }

    fn add(&mut self, problem: &Problem, group: Group, has: Vec<bool>) {
        let Group { name, points, is_unbounded: unbounded, scoring, awards, .. } = group;
        let cases = has.iter().filter(|&&is_member| is_member).count();
        if cases == 0 {
            let message = plan::empty_group(name, &problem.id);
            self.warnings.push(Warning { path: problem.dir.clone(), message });
            return;
        }
        let rule = match (&awards, scoring) {
            (AwardPolicy::Custom(rule, _), _) => Some(*rule),
            (AwardPolicy::Refused, _) => None,
            (AwardPolicy::Plain, Scoring::All) => Some(AwardRule::capped(points, Combine::Min)),
            // A case's share depends on how many the group has, and some may be left out.
            (AwardPolicy::Plain, Scoring::Sum) if problem.partial => {
                self.knows_worths = false;
                return;
            }
            (AwardPolicy::Plain, Scoring::Sum) => {
                Some(AwardRule::capped(points / cases as f64, Combine::Sum))
            }
        };
        let scores = match &awards {
            AwardPolicy::Custom(_, patterns) if !patterns.is_empty() => matching(problem, patterns),
            _ => has.clone(),
        };
        let tally = rule.map(|rule| Tally::new(rule.combine));
        self.groups.push(Members { name: name.clone(), has, scores, rule });
        self.scores.push(GroupScore { name, points, unbounded, scoring, cases, passed: 0, tally });
    }

    /// Whether `award` is all that the problem's case at `index` can get. An error says why a
    /// checker may not give it to that case.
    pub fn is_full(&self, index: usize, award: Option<Award>) -> Result<bool, Message> {
        let award = award.map(|award| self.read(award));
        let mut groups = self.groups.iter().filter(|group| group.scores[index]).peekable();
        let mut is_full = match award {
            None => true,
            Some(Award::Share(share)) => Score { earned: share, most: Some(1.0) }.is_full(),
            // A case outside the groups is worth nothing, but 0 points may still reject it.
            Some(Award::Points(points)) => {
                self.knows_worths && (groups.peek().is_some() || points > 0.0)
            }
        };
        for group in groups {
            let score = group.score(award)?;
            is_full &= award.is_none() || score.is_full();
        }
        Ok(is_full)
    }

    /// Adds the result of the problem's case at `index` to `scores`.
    pub fn count(&self, index: usize, case_report: &CaseReport, scores: &mut [GroupScore]) {
        let award = case_report.award.map(|award| self.read(award));
        let has_passed = case_report.verdict == Verdict::Ac;
        for (score, group) in scores.iter_mut().zip(&self.groups) {
            score.passed += usize::from(has_passed && group.has[index]);
            if group.scores[index]
                && (has_passed || award.is_some())
                && let (Some(tally), Some(rule)) = (&mut score.tally, group.rule)
                && let Ok(own) = group.score(award)
            {
                tally.add(own.earned * rule.weight);
                tally.partial += usize::from(!has_passed);
                tally.has_awards |= award.is_some();
            }
        }
    }

    fn read(&self, award: Award) -> Award {
        match award {
            Award::Points(percent) if self.points_are_percent => Award::Share(percent / 100.0),
            other => other,
        }
    }
}

impl Members {
    /// What an accepted case scores in this group, or why it cannot have `award`.
    fn score(&self, award: Option<Award>) -> Result<Score, Message> {
        let name = &self.name;
        let Some(rule) = self.rule else {
            return match award {
                None => Ok(Score { earned: 0.0, most: None }),
                Some(_) => Err(plan::score_in_pass_fail_group(name)),
            };
        };
        let earned = match (award, rule.worth) {
            (Some(Award::Points(points)), _) => points,
            (Some(Award::Share(share)), Some(worth)) => share * worth,
            (None, Some(worth)) => worth,
            (_, None) => {
                return Err(plan::score_missing(name));
            }
        };
        let score = Score { earned, most: rule.worth };
        match rule.worth {
            Some(worth)
                if rule.is_capped && !(0.0..=worth).contains(&earned) && !score.is_full() =>
            {
                Err(plan::score_out_of_range(earned, name, worth))
            }
            _ => Ok(score),
        }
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
        ..Group::default()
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
