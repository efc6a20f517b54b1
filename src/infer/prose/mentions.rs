//! Collects what a statement shows of the input's layout: its names in order, and what counts what.

use std::collections::HashSet;
use std::ops::Range;

use super::counts::{CountMention, count_at, fixed_lines};
use super::formula::{Reference, expression, reference};
use super::patterns::{Pattern, patterns};
use super::subjects::names_at;
use super::tokens::{Kind, Token, begins_at, is_at};
use super::{Section, Sentence, chains};

/// Aligning takes time for each pair of a name and a value.
const MOST_NAMES: usize = 40;
/// A name after one of these words is that of a value in the input.
const NOUNS: &str =
    "integer integers number numbers character contains 정수 자연수 수 개수 번호 실수";

#[derive(Debug, Default)]
pub struct Mentions {
    /// The names of the input's values, in the order in which it has them.
    pub declared: Vec<Declared>,
    pub counts: Vec<CountMention>,
    /// The names that only number lines or items, such as `i`.
    pub index_names: HashSet<String>,
    pub patterns: Vec<Pattern>,
    /// The numbers in "three lines" or "9개의 줄".
    pub fixed_lines: Vec<usize>,
}

#[derive(Debug)]
pub struct Declared {
    /// The name includes its index where that tells it from others, as in `x_1`.
    pub name: String,
    pub is_indexed: bool,
    pub is_string: bool,
    /// Whether it is said to be the number of something.
    pub is_amount: bool,
    /// Whether it is listed right after the name before it.
    pub is_adjacent: bool,
    /// Whether its sentence lists several things, of which those without a name may come first.
    pub ends_row: bool,
    pub sentence: usize,
    /// The sentences in which the name means this value, since a later line may use it again.
    pub scope: Range<usize>,
}

impl Mentions {
    pub fn of(sentences: &[Sentence]) -> Self {
        let mut mentions = Self { index_names: index_names(sentences), ..Self::default() };
        for (number, sentence) in sentences.iter().enumerate() {
            if sentence.section != Section::Output {
                mentions.patterns.extend(patterns(&sentence.tokens, number));
            }
        }
        let of_input =
            || sentences.iter().enumerate().filter(|(_, it)| it.section == Section::Input);
        let about_input =
            sentences.iter().enumerate().filter(|(_, it)| it.section.is_about_input());
        let has_index =
            |it: &Sentence| it.section == Section::Input || it.tokens.iter().any(|it| it.is("_"));
        let formats: Vec<_> =
            about_input.filter(|(_, it)| is_format(&it.tokens) && has_index(it)).collect();
        mentions.fixed_lines = of_input().flat_map(|(_, it)| fixed_lines(&it.tokens)).collect();
        let mut found = Vec::new();
        if formats.is_empty() {
            of_input().for_each(|(number, it)| mentions.read_prose(&it.tokens, number, &mut found));
        } else {
            formats
                .iter()
                .for_each(|(number, it)| mentions.read_format(&it.tokens, *number, &mut found));
        }
        mentions.declare(found, sentences);
        mentions.counts.truncate(MOST_NAMES);
        mentions
    }

    fn read_format(&mut self, tokens: &[Token], sentence: usize, found: &mut Vec<Occurrence>) {
        let mut at = 0;
        while at < tokens.len() {
            let Some((name, end)) = reference(tokens, at) else {
                at += 1;
                continue;
            };
            // An index such as `N-1` or `H,W` names what counts the rows, and then the columns.
            let letters = name.indices.iter().flat_map(|index| index.matches(char::is_alphabetic));
            let index = expression(tokens, at + 3).filter(|_| is_at(tokens, at + 2, "{"));
            let scale = index
                .and_then(|(it, _)| it.as_linear().map(|(_, times, plus)| (times, plus)))
                .or(Some((1, 0)));
            for letter in letters.filter(|it| !self.index_names.contains(*it)) {
                // The last item gives the count, so it replaces the one before it.
                self.counts
                    .retain(|it| it.name != letter || it.counted.as_ref() != Some(&name.name));
                let counts_lines = !tokens.iter().any(|it| it.is("…"));
                self.counts.push(CountMention {
                    name: letter.into(),
                    counts_lines,
                    scale,
                    counted: Some(name.name.clone()),
                    sentence,
                });
            }
            found.push(Occurrence {
                name,
                sentence,
                introduces: true,
                is_value: true,
                is_string: false,
                is_amount: false,
                is_adjacent: at > 0,
            });
            at = end;
        }
    }

    fn read_prose(&mut self, tokens: &[Token], sentence: usize, found: &mut Vec<Occurrence>) {
        let mut at = 0;
        while at < tokens.len() {
            let follows = |list| at > 0 && tokens[at - 1].is(list);
            let is_string = follows("string strings word words 문자열 단어");
            let is_amount = follows("개수 수 갯수 횟수")
                || tokens[at..]
                    .iter()
                    .take(16)
                    .skip_while(|it| !it.is("the"))
                    .take(3)
                    .any(|it| it.is("number"));
            let is_value = is_string || is_given_at(tokens, at);
            let mut note = |name: &Reference, introduces, is_adjacent| {
                found.push(Occurrence {
                    name: name.clone(),
                    sentence,
                    introduces,
                    is_value,
                    is_string,
                    is_amount,
                    is_adjacent,
                });
            };
            if let Some((count, end)) = count_at(tokens, at) {
                let counts_lines =
                    tokens[end..].iter().take(2).any(|it| it.begins("line row 줄 행"));
                for name in count.vars() {
                    note(name, false, false);
                    self.counts.push(CountMention {
                        name: name.name.clone(),
                        counts_lines,
                        scale: count.as_linear().map(|(_, times, plus)| (times, plus)),
                        counted: None,
                        sentence,
                    });
                }
                at = end;
            } else if let Some((comparisons, end)) = chains::read(tokens, at) {
                let introduces = follows("integer integers number numbers");
                // The first comparison has the lower bound on its left, or else the subject.
                let subjects = comparisons
                    .iter()
                    .filter(|it| it.left.vars().is_empty())
                    .flat_map(|it| it.right.vars());
                subjects.for_each(|name| note(name, introduces, false));
                comparisons
                    .iter()
                    .flat_map(|it| it.vars())
                    .for_each(|name| note(name, false, false));
                at = end;
            } else if let Some((names, end)) = names_at(tokens, at) {
                let is_owner = tokens[at.saturating_sub(3)..at].iter().any(|it| it.is("of in"))
                    && !tokens[at.saturating_sub(2)..at]
                        .iter()
                        .any(|it| it.is("integer integers numbers"));
                // The x of "x-coordinate" is a part of a word.
                let is_prefix = tokens.get(end).is_some_and(|it| it.is("-") && it.is_glued);
                let introduces = !is_owner
                    && !is_prefix
                    && tokens[at].kind == Kind::Name
                    && (!begins_at(tokens, end, "번 째 의") || begins_at(tokens, end + 1, "순서"));
                names
                    .iter()
                    .enumerate()
                    .for_each(|(place, name)| note(name, introduces, place > 0));
                at = end;
            } else {
                at += 1;
            }
        }
    }

    /// Each name takes the place at which it is introduced, or else first mentioned.
    fn declare(&mut self, found: Vec<Occurrence>, sentences: &[Sentence]) {
        let all_names =
            || sentences.iter().filter(|it| it.section.is_about_input()).flat_map(|it| &it.names);
        // In prose, a letter as in `t_a` and `t_b` tells values apart just as a number does.
        let is_prose = found.iter().all(|it| !is_format(&sentences[it.sentence].tokens));
        let is_label = |index: &str| {
            index.parse::<u8>().is_ok()
                || (is_prose && index.len() == 1 && !"ijknN".contains(index))
        };
        let is_numeric = |name: &Reference| matches!(&name.indices[..], [index] if is_label(index));
        let bounded = sentences.iter().flat_map(|it| &it.comparisons).flat_map(|it| it.vars());
        let mut values: HashSet<&str> = bounded.map(|it| &*it.name).collect();
        values.extend(
            found
                .iter()
                .filter(|it| it.is_value || !it.name.indices.is_empty())
                .map(|it| &*it.name.name),
        );
        let counts: Vec<_> = self.counts.iter().map(|it| it.name.clone()).collect();
        values.extend(counts.iter().map(String::as_str));
        // `a_1, …, a_n` is a list, and `x_1, y_1, x_2, y_2` are four values.
        let mut lists: HashSet<&str> = found
            .iter()
            .filter(|it| {
                it.introduces
                    && !it.name.indices.is_empty()
                    && !is_numeric(&it.name)
                    && it.name.indices != ["i"]
            })
            .map(|it| &*it.name.name)
            .collect();
        let has_dots = |it: &&Occurrence| sentences[it.sentence].tokens.iter().any(|it| it.is("…"));
        lists.extend(
            found
                .iter()
                .filter(has_dots)
                .filter(|it| it.introduces && is_numeric(&it.name))
                .map(|it| &*it.name.name),
        );
        let numbered: HashSet<&str> = found
            .iter()
            .filter(|it| is_numeric(&it.name) && it.introduces && !lists.contains(&*it.name.name))
            .map(|it| &*it.name.name)
            .collect();
        let indexed: HashSet<&str> =
            all_names().filter(|it| !it.indices.is_empty()).map(|it| &*it.name).collect();
        let full_name = |name: &Reference| match numbered.contains(&*name.name) {
            true if is_numeric(name) => Some(format!("{}_{}", name.name, name.indices[0])),
            true => name.indices.is_empty().then(|| name.name.clone()),
            false => Some(name.name.clone()),
        };
        let introduced: HashSet<_> =
            found.iter().filter(|it| it.introduces).filter_map(|it| full_name(&it.name)).collect();
        for occurrence in found.iter().filter(|it| values.contains(&*it.name.name)) {
            let Some(name) = full_name(&occurrence.name) else { continue };
            let is_its_place = occurrence.introduces || !introduced.contains(&name);
            let earlier = self.declared.iter().rposition(|it| it.name == name);
            let is_new = earlier.is_none_or(|earlier| {
                self.is_given_again(&self.declared[earlier], occurrence, sentences)
            });
            let is_name = name.is_ascii() && !self.index_names.contains(&name);
            if is_its_place && is_new && is_name && self.declared.len() < MOST_NAMES {
                let scope = match earlier {
                    Some(earlier) => {
                        self.declared[earlier].hand_over(occurrence.sentence, sentences)
                    }
                    None => 0..usize::MAX,
                };
                self.declared.push(Declared {
                    is_indexed: indexed.contains(&*name),
                    is_string: found.iter().any(|it| it.is_string && it.name.name == name),
                    is_amount: occurrence.is_amount,
                    is_adjacent: occurrence.is_adjacent,
                    ends_row: sentences[occurrence.sentence]
                        .tokens
                        .iter()
                        .any(|it| it.is("그리고 and")),
                    sentence: occurrence.sentence,
                    scope,
                    name,
                });
            }
        }
    }

    /// Whether a name stands for a new value, as in "the next q lines contain integers x and y".
    fn is_given_again(&self, earlier: &Declared, again: &Occurrence, all: &[Sentence]) -> bool {
        let since = earlier.sentence + 1..=again.sentence;
        let has_new_lines =
            self.counts.iter().any(|it| it.counts_lines && since.contains(&it.sentence));
        let tokens = &all[again.sentence].tokens;
        let lists_values = tokens.windows(2).any(|it| it[0].is(NOUNS) && it[1].kind == Kind::Name);
        let is_count = self.counts.iter().any(|it| it.name == earlier.name);
        again.introduces && has_new_lines && lists_values && !is_count
    }
}

impl Declared {
    /// Gives the scope of the value that takes its name in the sentence `at`. Where only one of the
    /// two has bounds, they share them.
    fn hand_over(&mut self, at: usize, sentences: &[Sentence]) -> Range<usize> {
        let has_bounds = |part: &[Sentence]| {
            let about_input = part.iter().filter(|it| it.section.is_about_input());
            let comparisons = about_input.flat_map(|it| &it.comparisons);
            comparisons.flat_map(|it| it.vars()).any(|it| it.is_named(&self.name))
        };
        let (has_own, has_later) =
            (has_bounds(&sentences[self.sentence..at]), has_bounds(&sentences[at..]));
        if has_own {
            self.scope.end = at;
        }
        if has_later { at..usize::MAX } else { self.scope.start..usize::MAX }
    }
}

struct Occurrence {
    name: Reference,
    sentence: usize,
    /// Whether the sentence gives the value here, and does not only refer to it.
    introduces: bool,
    /// Whether the words around it show that it is a value, and no letter of a grid or abbreviation.
    is_value: bool,
    is_string: bool,
    is_amount: bool,
    is_adjacent: bool,
}

fn is_given_at(tokens: &[Token], at: usize) -> bool {
    let follows_noun = at > 0 && tokens[at - 1].is(NOUNS);
    let end = names_at(tokens, at).map_or(at, |(_, end)| end);
    let is_given =
        is_at(tokens, end, "이 가") && tokens[end..].iter().take(5).any(|it| it.begins("주어"));
    // Letters with only spaces between them show a row, as in "A B C 세 정수".
    let is_letter =
        |at: usize| tokens.get(at).is_some_and(|it| it.kind == Kind::Name && it.text.len() == 1);
    let is_in_row = is_letter(at) && (is_letter(at + 1) || (at > 0 && is_letter(at - 1)));
    follows_noun
        || (is_in_row && tokens.iter().any(|it| it.begins("정수 자연수")))
        || (is_given && !tokens[end..].iter().take(3).any(|it| it.is("한")))
        || tokens[at].in_math
}

/// Whether a line only lists names, as those of AtCoder's format block do.
pub(super) fn is_format(tokens: &[Token]) -> bool {
    let is_part = |it: &Token| match it.kind {
        Kind::Name | Kind::Number => true,
        Kind::Word => it.text.len() == 1,
        _ => it.is("_ { } , … - + [ ]"),
    };
    tokens.first().is_some_and(|it| it.kind == Kind::Name) && tokens.iter().all(is_part)
}

/// `i`, `j` and `k` are indices unless a sentence introduces them as values.
fn index_names(sentences: &[Sentence]) -> HashSet<String> {
    let mut names: HashSet<String> = ["i", "j"].map(String::from).into();
    for tokens in sentences.iter().filter(|it| it.section == Section::Input).map(|it| &it.tokens) {
        for at in (0..tokens.len()).filter(|&at| tokens[at].is("integer integers 정수")) {
            for name in names_at(tokens, at + 1).map(|(names, _)| names).unwrap_or_default() {
                names.remove(&name.name);
            }
        }
    }
    names
}
