//! Gathers the rules for one structure, and keeps those that every stored case fits.

use super::candidates::Candidate;
use super::context::Context;
use super::names::Names;
use super::prose::Statement;
use super::rule::{Claim, Finding, Findings, Source};
use super::structure::Structure;
use super::{Inference, Relaxed, describe, observed, stated, unnamed, unread, write};
use crate::model::InputLines;
use crate::space::Space;
use crate::text::value::Value;

/// So many rules are left out, one at a time, in search of the one that no input can keep.
const MOST_RETRIES: usize = 24;

/// The inputs of the stored cases.
pub enum Cases {
    Arguments(Vec<Vec<Value>>),
    Texts(Vec<String>),
}

impl Cases {
    /// Whether a description is well-formed, has an input, and holds every case.
    pub fn fit(&self, lines: &InputLines) -> bool {
        let Ok(space) = Space::parse(lines) else { return false };
        let holds_all = match self {
            Self::Arguments(cases) => cases.iter().all(|case| space.check_values(case).is_ok()),
            Self::Texts(cases) => cases.iter().all(|case| space.check_text(case).is_ok()),
        };
        holds_all && space.example().is_ok()
    }
}

pub struct Draft<'a> {
    structure: Structure,
    statement: &'a Statement,
    names: Names,
    /// These are without the ranges that only the examples give, which depend on the other rules.
    findings: Findings,
}

impl<'a> Draft<'a> {
    pub fn new(candidate: Candidate, statement: &'a Statement) -> Self {
        let Candidate { structure, names } = candidate;
        let context = Context { structure: &structure, statement, names: &names };
        let mut findings = Findings::default();
        if !structure.is_program {
            findings.understood.extend(names.sentences());
        }
        findings.understood.extend(statement.largest_answer.map(|(at, _)| at));
        stated::add(&context, &mut findings);
        let uncertain = unnamed::add(&context, &mut findings);
        unread::note_missing_lines(&context, &mut findings);
        let findings = observed::added_to(findings, &context, &uncertain);
        Self { structure, statement, names, findings }
    }

    fn context(&self) -> Context<'_> {
        Context { structure: &self.structure, statement: self.statement, names: &self.names }
    }

    /// How many sentences have a rule that this structure cannot hold.
    pub fn failures(&self) -> usize {
        self.findings.failed.len()
    }

    /// `None` where the cases fit no description of this structure.
    pub fn finish(mut self, cases: &Cases) -> Option<Inference> {
        if !cases.fit(&self.lines(&self.findings)) {
            self.findings = self.without_misfits(cases)?;
        }
        let complete = self.completed(&self.findings);
        Some(Inference {
            lines: write::lines(&self.structure, &complete),
            rules: describe::rules(&self.structure, self.statement, complete.all.iter()),
            relaxed: self.relaxed(cases),
            unread: unread::all(&self.context(), &complete),
            unbounded: unread::unbounded(&self.context(), &complete),
            several_answers: self.statement.several_answers.clone(),
            tolerance: self.statement.tolerance,
            largest_answer: self.statement.largest_answer.map(|(_, limit)| limit),
            statement_file: None,
        })
    }

    fn completed(&self, findings: &Findings) -> Findings {
        let mut complete = findings.clone();
        let has_unread = !unread::all(&self.context(), findings).is_empty();
        observed::add_seen_ranges(&self.structure, &mut complete, has_unread);
        complete
    }

    fn lines(&self, findings: &Findings) -> InputLines {
        write::lines(&self.structure, &self.completed(findings))
    }

    /// Leaves out one rule, else all of one kind, until the cases fit. A sentence that so loses a
    /// rule counts as not understood.
    fn without_misfits(&self, cases: &Cases) -> Option<Findings> {
        let without = |is_misfit: &dyn Fn(&Finding) -> bool| {
            let mut kept = self.findings.clone();
            for dropped in kept.all.extract_if(.., |it| is_misfit(it)) {
                if let Source::Sentence(at) = dropped.source {
                    kept.failed.insert(at);
                }
            }
            cases.fit(&self.lines(&kept)).then_some(kept)
        };
        let is_basic = |finding: &Finding| match &finding.claim {
            Claim::Compare(comparison) => {
                comparison.vars().len() == 1 && comparison.relation.is_order()
            }
            claim => matches!(claim, Claim::Letters(..)),
        };
        let mut suspects =
            self.findings.all.iter().rev().filter(|it| !is_basic(it)).take(MOST_RETRIES);
        let one = suspects.find_map(|suspect| without(&|it| it == suspect));
        one.or_else(|| without(&|it| !is_basic(it) && !matches!(it.source, Source::Sentence(_))))
            .or_else(|| without(&|it| !is_basic(it)))
            .or_else(|| without(&|it| !matches!(it.claim, Claim::Letters(..))))
    }

    /// First the rules that may hold by chance go. Then, with no statement, the ranges grow.
    fn relaxed(&self, cases: &Cases) -> Vec<Relaxed> {
        let mut kept = self.findings.clone();
        let mut dropped: Vec<_> =
            kept.all.extract_if(.., |it| it.source == Source::Chance).collect();
        let (mut stages, mut previous) = (Vec::new(), self.lines(&self.findings));
        let mut add_stage = |findings: &Findings, dropped: &[Finding]| {
            let lines = write::lines(&self.structure, findings);
            if lines != previous && cases.fit(&lines) {
                previous = lines.clone();
                stages.push(Relaxed {
                    lines,
                    dropped: describe::rules(&self.structure, self.statement, dropped.iter()),
                });
            }
        };
        let narrow = self.completed(&kept);
        add_stage(&narrow, &dropped);
        if !self.statement.is_present() {
            let wide = observed::with_wider_ranges(&self.structure, &narrow);
            dropped.extend(narrow.all.into_iter().filter(|it| !wide.all.contains(it)));
            add_stage(&wide, &dropped);
        }
        stages
    }
}
