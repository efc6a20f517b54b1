//! Reads what a statement says of the input, without yet knowing which value each name stands for.

mod answers;
mod chains;
mod counts;
mod cues;
mod formula;
mod letters;
mod limits;
mod mentions;
mod normalize;
mod patterns;
mod restrictions;
mod sections;
mod subjects;
mod tokens;

pub use counts::CountMention;
pub use cues::Cue;
pub use formula::{Measure, Reference};
pub use letters::Letters;
pub use mentions::{Declared, Mentions};
pub use restrictions::{Clause, Restriction};
pub use sections::Section;
use tokens::Token;

use super::expr::{Comparison, Expr};

/// Reading stops after so many sentences, and a longer sentence is cut. No real page comes close.
const MOST_SENTENCES: usize = 400;
const MOST_TOKENS: usize = 400;
/// Reading also stops before it has more comparisons, since each is later held against all others.
const MOST_COMPARISONS: usize = 400;

#[derive(Debug, Default)]
pub struct Statement {
    pub sentences: Vec<Sentence>,
    /// The first sentence about the input that was cut or not read, since the page is too long.
    pub first_past_limit: Option<String>,
    pub mentions: Mentions,
    /// The sentence that allows several answers.
    pub several_answers: Option<String>,
    pub tolerance: Option<f64>,
    /// The index of the sentence that bounds the answer, and its bound.
    pub largest_answer: Option<(usize, i128)>,
}

#[derive(Debug)]
pub struct Sentence {
    /// The sentence as it is shown, with LaTeX made plain.
    pub text: String,
    pub section: Section,
    /// Its bounds, whether they are formulas or words.
    pub comparisons: Vec<Comparison<Reference>>,
    /// The names in it, in order.
    pub names: Vec<Reference>,
    pub cues: Vec<Cue>,
    pub letters: Letters,
    /// The numbers of a list such as "1, 2 or 3".
    pub listed: Vec<i64>,
    /// The number in "a multiple of 100".
    pub multiple_of: Option<i128>,
    /// The names in "an m x n grid".
    pub dimensions: Option<[String; 2]>,
    pub restriction: Restriction,
    tokens: Vec<Token>,
}

impl Statement {
    /// `parameters` are the names of a function's arguments.
    pub fn read(text: &str, parameters: &[String]) -> Self {
        let has_lost_powers = !text.contains('^');
        let mut parts: Vec<_> = sections::split(text);
        // The story comes first on the page, but must not use up the sentences that are read.
        parts.sort_by_key(|(section, _)| *section == Section::Story);
        let texts = parts.iter().flat_map(|(section, line)| {
            normalize::sentences(line).into_iter().map(|text| (*section, text))
        });
        let mut sentences: Vec<Sentence> = Vec::new();
        let (mut earlier_subject, mut comparisons) = (Vec::new(), 0);
        let mut first_past_limit = None;
        let mut note_past_limit = |section: Section, text: &str| {
            if section.is_about_input() && first_past_limit.is_none() {
                first_past_limit = Some(normalize::shown(text));
            }
        };
        for (section, text) in texts {
            if sentences.len() == MOST_SENTENCES || comparisons > MOST_COMPARISONS {
                note_past_limit(section, &text);
                continue;
            }
            let mut tokens = tokens::split(&text, parameters, has_lost_powers);
            if tokens.len() > MOST_TOKENS {
                note_past_limit(section, &text);
                tokens.truncate(MOST_TOKENS);
            }
            let reading = subjects::read(&tokens, &earlier_subject);
            comparisons += reading.comparisons.len();
            if comparisons > MOST_COMPARISONS {
                note_past_limit(section, &text);
                continue;
            }
            earlier_subject = reading.last_names;
            let sentence = Some(sentences.len());
            let place = |name: &Reference| Reference { sentence, ..name.clone() };
            let place_all = |it: &Comparison<_>| it.substitute(&mut |name| Expr::Var(place(name)));
            let mut sentence = Sentence {
                cues: cues::find(&text),
                letters: Letters::read(&tokens),
                listed: limits::listed_numbers(&tokens),
                multiple_of: limits::multiple_of(&tokens),
                dimensions: limits::dimensions(&tokens),
                text: normalize::shown(&text),
                section,
                comparisons: reading.comparisons.iter().map(place_all).collect(),
                names: reading.names.iter().map(place).collect(),
                restriction: Restriction::None,
                tokens,
            };
            sentence.restriction = restrictions::read(&sentence, &text, parameters);
            sentences.push(sentence);
        }
        let several_answers = answers::several(&sentences).or_else(|| answers::free_order(text));
        let tolerance = answers::tolerance(&sentences);
        let (mentions, largest_answer) = (Mentions::of(&sentences), answers::largest(&sentences));
        Self { mentions, sentences, first_past_limit, several_answers, tolerance, largest_answer }
    }

    /// The sentences of the input's description and of the constraints, with their indices.
    pub fn about_input(&self) -> impl Iterator<Item = (usize, &Sentence)> {
        self.sentences.iter().enumerate().filter(|(_, it)| it.section.is_about_input())
    }

    /// The sentences about the input, followed by the story, where some judges state a bound.
    pub fn with_story(&self) -> impl Iterator<Item = (usize, &Sentence)> {
        self.sentences.iter().enumerate().filter(|(_, it)| it.section != Section::Output)
    }

    /// Whether it describes the input at all.
    pub fn is_present(&self) -> bool {
        self.about_input().next().is_some()
    }

    pub fn input_has(&self, cue: Cue) -> bool {
        self.about_input().any(|(_, sentence)| sentence.has(cue))
    }

    pub fn has(&self, cue: Cue) -> bool {
        self.with_story().any(|(_, sentence)| sentence.has(cue))
    }
}

impl Sentence {
    pub fn has(&self, cue: Cue) -> bool {
        self.cues.contains(&cue)
    }
}
