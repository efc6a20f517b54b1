//! What strings are made of: an alphabet, or a few fixed words.

use std::collections::BTreeSet;

use super::Observer;
use crate::infer::prose::{Cue, Letters, Sentence};
use crate::infer::rule::{Claim, Property, Source};
use crate::infer::structure::{Id, Quantity};
use crate::text::value::Value;

const MOST_WORDS: usize = 12;
const MOST_EXAMPLES: usize = 100;
/// Seeing so many letters of a class suggests that all of it is allowed.
const ENOUGH_OF_A_CLASS: usize = 5;

impl Observer<'_> {
    pub(super) fn add_texts(&mut self) {
        let structure = self.context.structure;
        for id in structure.ids().filter(|&id| structure.is_text(id)) {
            if !self.add_pick(id) && !self.add_fixed_words(id) {
                self.add_alphabet(id);
                self.add_ends(id);
            }
            self.add_unequal(id);
        }
    }

    /// Two names in one row, such as a giver and a taker, are not the same.
    fn add_unequal(&mut self, id: Id) {
        let structure = self.context.structure;
        let Some(before) = id
            .checked_sub(1)
            .filter(|&it| structure.is_text(it) && structure.always_differ(&[[it, id]]))
        else {
            return;
        };
        let is_picked = |id| self.findings.picked_from(id).is_some();
        let names_both = |&at: &usize| {
            [before, id]
                .iter()
                .all(|it| self.context.named_in(&self.context.statement.sentences[at]).contains(it))
        };
        let sentence = self.context.stating(Cue::Distinct, id).filter(names_both);
        if sentence.is_some() || (is_picked(before) && is_picked(id)) {
            self.findings
                .add(Claim::Differ(vec![[before, id]]), Self::source(sentence, Source::Examples));
        }
    }

    /// Reads "each path starts with '/'".
    fn add_ends(&mut self, id: Id) {
        let (structure, statement) = (self.context.structure, self.context.statement);
        for (cue, is_last) in [(Cue::Starts, false), (Cue::Ends, true)] {
            let end = |text: &str| if is_last { text.chars().last() } else { text.chars().next() };
            let ends: BTreeSet<_> = structure.texts(id).map(end).collect();
            let (Some(&Some(letter)), 1) = (ends.first(), ends.len()) else { continue };
            let quotes_it = |&at: &usize| statement.sentences[at].letters.quotes(letter);
            // The words of a line are drawn one by one, so its ends cannot be fixed.
            let is_one_word = !structure.texts(id).any(|text| text.contains(' '));
            if let Some(at) =
                self.context.stating(cue, id).filter(|_| is_one_word).filter(quotes_it)
            {
                let cell = Value::Str(letter.into());
                self.findings.add(Claim::End { within: id, cell, is_last }, Source::Sentence(at));
            }
        }
    }

    /// Commands and directions are words that the statement spells out, or that keep recurring.
    fn add_fixed_words(&mut self, id: Id) -> bool {
        let (structure, statement) = (self.context.structure, self.context.statement);
        let mut words: BTreeSet<&str> = structure.texts(id).collect();
        if words.len() > MOST_WORDS
            || words.iter().all(|it| it.chars().count() < 2)
            || self.is_bounded(Quantity::Length(id))
        {
            return false;
        }
        let quotes_one = |(_, it): &(usize, &Sentence)| {
            it.letters.words.iter().any(|word| words.contains(word.as_str()))
        };
        let sentence = statement.about_input().find(quotes_one);
        let is_recurring = structure[id].seen.len() >= 2 * words.len() + 2
            && !self.findings.comparisons().any(|it| it.vars().contains(&&Quantity::Length(id)));
        if sentence.is_none() && !is_recurring {
            return false;
        }
        let quoted = sentence.iter().flat_map(|(_, it)| &it.letters.words);
        words.extend(quoted.filter(|word| !word.contains(' ')).map(String::as_str));
        let source = Self::source(sentence.map(|(at, _)| at), Source::Examples);
        self.findings.add(
            Claim::Among(id, words.into_iter().map(|word| Value::Str(word.into())).collect()),
            source,
        );
        true
    }

    fn add_alphabet(&mut self, id: Id) {
        let (structure, statement) = (self.context.structure, self.context.statement);
        let seen: BTreeSet<char> = structure.texts(id).flat_map(str::chars).collect();
        let is_in_grid =
            structure.list_of(id).is_some_and(|list| self.findings.is(list, Property::Grid));
        let is_brackets = seen.iter().all(|it| "()[]{}".contains(*it)) && !seen.is_empty();
        if is_brackets && structure.texts(id).all(is_balanced) {
            let sentence = self.context.stating(Cue::Balanced, id);
            self.findings
                .add(Claim::Is(id, Property::Balanced), Self::source(sentence, Source::Examples));
        }
        let is_numeral = !seen.is_empty() && seen.iter().all(char::is_ascii_digit);
        if is_numeral
            && !is_in_grid
            && seen.len() > 2
            && !structure.texts(id).any(|it| it.starts_with('0'))
        {
            self.findings.add(Claim::Is(id, Property::NoLeadingZero), Source::Examples);
        }

        // A sentence that names the string is better than one that does not, and the story is last.
        let covers = |(at, sentence): (usize, &Sentence)| {
            let letters = sentence
                .letters
                .covering(&seen)
                .filter(|_| self.context.may_be_about(sentence, id))?;
            Some((
                (
                    !sentence.section.is_about_input(),
                    !self.context.mentions(sentence, id),
                    letters.len(),
                ),
                at,
                letters,
            ))
        };
        // "Digits" in a grid are mostly the few that stand for its kinds of cell.
        let is_of_kinds = is_in_grid && is_numeral && seen.len() <= 4;
        let stated = statement
            .with_story()
            .filter_map(covers)
            .filter(|(.., all)| !is_of_kinds || all.len() < 10)
            .min_by_key(|(rank, ..)| *rank);
        if !is_in_grid && self.has_grammar(id, &seen, stated.is_some()) {
            self.keep_examples(id);
        }
        let is_known = self
            .findings
            .claims()
            .any(|claim| matches!(claim, Claim::Letters(own, _) if *own == id));
        match stated {
            _ if is_known => {}
            Some((_, at, letters)) => {
                self.findings.add(Claim::Letters(id, letters), Source::Sentence(at))
            }
            None => self.findings.add(
                Claim::Letters(id, if is_in_grid { seen } else { widened(seen) }),
                Source::Examples,
            ),
        }
    }

    /// Whether letters at random would not make such a string, as with an expression or a card.
    fn has_grammar(&self, id: Id, seen: &BTreeSet<char>, has_alphabet: bool) -> bool {
        let (structure, statement) = (self.context.structure, self.context.statement);
        let has_signs = seen.iter().any(|it| "+*/()[]{},=<>&|!-.:@#".contains(*it))
            && seen.iter().any(char::is_ascii_alphanumeric);
        let is_code = statement.is_present()
            && !self.is_bounded(Quantity::Length(id))
            && structure
                .texts(id)
                .any(|it| it.contains(char::is_numeric) && it.contains(char::is_alphabetic));
        let insists = |(_, it): (usize, &Sentence)| {
            it.has(Cue::Grammar) && (it.section.is_about_input() || it.has(Cue::Restricts))
        };
        let is_free = has_alphabet || is_prose(structure.texts(id));
        let is_insisted_on = has_signs && statement.with_story().any(insists);
        let is_long = structure.texts(id).any(|it| it.len() > 2);
        (is_long && (is_insisted_on || (has_signs && !is_free))) || (is_code && !is_free)
    }

    fn keep_examples(&mut self, id: Id) {
        let structure = self.context.structure;
        let examples: BTreeSet<_> = structure.texts(id).collect();
        if examples.len() <= MOST_EXAMPLES {
            let values = examples.into_iter().map(|it| Value::Str(it.into())).collect();
            let has_statement = self.context.statement.is_present();
            let source = if has_statement { Source::Examples } else { Source::Chance };
            self.findings.add(Claim::Among(id, values), source);
        }
    }
}

/// The letters that were seen, with each class of which many were.
fn widened(mut seen: BTreeSet<char>) -> BTreeSet<char> {
    for class in Letters::CLASSES {
        if seen.range(class.clone()).count() >= ENOUGH_OF_A_CLASS {
            seen.extend(class);
        }
    }
    seen
}

/// Whether most of the texts are letters, with spaces between their words.
fn is_prose<'a>(texts: impl Iterator<Item = &'a str>) -> bool {
    let all: String = texts.collect();
    all.contains(' ')
        && 4 * all.matches(|it: char| it.is_alphabetic() || it == ' ').count()
            >= 3 * all.chars().count()
}

fn is_balanced(text: &str) -> bool {
    let mut expected = Vec::new();
    let is_in_place = |bracket: char| match "([{".find(bracket) {
        Some(kind) => {
            expected.push([')', ']', '}'][kind]);
            true
        }
        None => expected.pop() == Some(bracket),
    };
    text.chars().all(is_in_place) && expected.is_empty()
}
