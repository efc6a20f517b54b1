//! Tells how surely a sentence restricts the input, and cuts it into the clauses that do.

use super::mentions::is_format;
use super::tokens::Token;
use super::{Cue, Section, Sentence, cues, limits, subjects, tokens};

/// One of these stands between two clauses that each promise something.
const JOINTS: [&str; 10] = [
    ", and ",
    " and each ",
    "; ",
    ", no ",
    " and that ",
    " and no ",
    " and neither ",
    "며, ",
    "고, ",
    ", 또한 ",
];
/// A part of a sentence with fewer words is the end of a list, as in "a, b, and c".
const FEWEST_WORDS: usize = 3;

#[derive(Debug, Default)]
pub enum Restriction {
    #[default]
    None,
    /// It stands among the constraints, where Korean statements also put the rules of the task.
    Possible,
    /// An input is legal only if it keeps each of these clauses.
    Certain(Vec<Clause>),
}

#[derive(Debug)]
pub struct Clause {
    cues: Vec<Cue>,
    /// Whether it has a bound, or lists the values that are allowed.
    pub has_bound: bool,
}

impl Clause {
    fn read(text: &str, parameters: &[String]) -> Self {
        let tokens = tokens::split(text, parameters, false);
        let has_bound = !subjects::read(&tokens, &[]).comparisons.is_empty()
            || !limits::listed_numbers(&tokens).is_empty()
            || limits::multiple_of(&tokens).is_some();
        Self { cues: cues::find(text), has_bound }
    }

    pub fn has(&self, cue: Cue) -> bool {
        self.cues.contains(&cue)
    }
}

/// `text` is the sentence before it is made plain.
pub fn read(sentence: &Sentence, text: &str, parameters: &[String]) -> Restriction {
    let is_promise = sentence.has(Cue::Promises)
        || (sentence.section == Section::Output && text.contains("assume"));
    let is_other = sentence.has(Cue::Allows) || sentence.has(Cue::AboutAnswer);
    if sentence.has(Cue::Proves)
        || is_format(&sentence.tokens)
        || (!is_promise && (is_other || !sentence.section.is_about_input()))
    {
        return Restriction::None;
    }
    let is_constraint = sentence.section == Section::Constraints
        && !sentence.has(Cue::Explains)
        && sentence.tokens.len() >= FEWEST_WORDS;
    if !is_promise && !sentence.has(Cue::Restricts) && !sentence.has(Cue::Geometry) {
        return match is_constraint {
            false => Restriction::None,
            true if sentence.tokens.iter().any(Token::is_korean) => Restriction::Possible,
            true => Restriction::Certain(vec![Clause::read(text, parameters)]),
        };
    }
    let clauses = split(text).into_iter().map(|clause| Clause::read(clause, parameters));
    // "It is guaranteed that" holds for all that follows it. Other words hold for their own clause.
    let restricts = |clause: &Clause| {
        !clause.has(Cue::Allows)
            && (is_promise || clause.has(Cue::Restricts) || clause.has(Cue::Geometry))
    };
    Restriction::Certain(clauses.filter(restricts).collect())
}

fn split(text: &str) -> Vec<&str> {
    let mut cuts: Vec<_> =
        JOINTS.iter().flat_map(|joint| text.match_indices(joint)).map(|(at, _)| at).collect();
    cuts.sort_unstable();
    let (mut clauses, mut start) = (Vec::new(), 0);
    let is_clause = |part: &str| part.split_whitespace().nth(FEWEST_WORDS).is_some();
    for cut in cuts {
        if is_clause(&text[start..cut]) && is_clause(&text[cut..]) {
            clauses.push(&text[start..cut]);
            start = cut;
        }
    }
    clauses.push(&text[start..]);
    clauses
}
