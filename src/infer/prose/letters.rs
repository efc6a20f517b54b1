//! Reads the alphabet that a sentence names.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::tokens::{Kind, Token, begins_at, is_at};

pub const LOWER: RangeInclusive<char> = 'a'..='z';
pub const UPPER: RangeInclusive<char> = 'A'..='Z';
pub const DIGITS: RangeInclusive<char> = '0'..='9';

#[derive(Debug, Default)]
pub struct Letters {
    /// The letters of the classes that it names, such as "lowercase".
    classes: BTreeSet<char>,
    /// Whether it says "letters", and not of which case.
    has_any_case: bool,
    /// The characters in quotes, with the ranges between them.
    quoted: BTreeSet<char>,
    /// Each list of characters that have no quotes, as in "a, b and c".
    bare: Vec<BTreeSet<char>>,
    /// The longer quotations.
    pub words: Vec<String>,
}

impl Letters {
    pub const CLASSES: [RangeInclusive<char>; 3] = [DIGITS, UPPER, LOWER];

    pub fn read(tokens: &[Token]) -> Self {
        let mut letters = Self::default();
        for (at, token) in tokens.iter().enumerate() {
            letters.read_class(tokens, at);
            let Some(letter) = single(token) else {
                match token.text.chars().collect::<Vec<_>>()[..] {
                    _ if token.kind != Kind::Quoted => {}
                    [first, '-', last] => letters.quoted.extend(span(first, last)),
                    _ => letters.words.push(token.text.clone()),
                }
                continue;
            };
            let is_range = is_at(tokens, at + 1, "to through - ~ 부터 에서");
            let last = tokens.get(at + 2).and_then(single).filter(|_| is_range);
            let range = last.into_iter().flat_map(|last| span(letter, last));
            let list_goes_on = at >= 2 && tokens[at - 1].is(", or and 또는 혹은 와 과 나");
            match letters.bare.last_mut() {
                _ if token.kind == Kind::Quoted => letters.quoted.extend(range.chain([letter])),
                _ if token.is(",")
                    || (token.is("_") && token.is_glued)
                    || is_index(tokens, at)
                    || (token.is(". ( ) [ ]") && token.is_glued)
                    || (token.in_math && token.kind == Kind::Name) => {}
                Some(list) if list_goes_on => list.extend(range.chain([letter])),
                _ => letters.bare.push(range.chain([letter]).collect()),
            }
        }
        letters
    }

    fn read_class(&mut self, tokens: &[Token], at: usize) {
        let token = &tokens[at];
        let is_of_letters =
            || tokens[at + 1..].iter().take(5).any(|it| it.begins("letter case char"));
        if token.begins("lowercase 소문자 대소문자 영소문자 英小文字")
            || (token.is("lower small") && is_of_letters())
        {
            self.classes.extend(LOWER);
        }
        let is_both = token.is("대") && begins_at(tokens, at + 2, "소문자");
        if token.begins("uppercase capital 대문자 대소문자 영대문자 英大文字")
            || is_both
            || (token.is("upper") && is_of_letters())
        {
            self.classes.extend(UPPER);
        }
        if token.begins("digit 숫자 alphanumeric") {
            self.classes.extend(DIGITS);
        }
        if let (Ok(base @ 2..=10), true) =
            (token.text.parse(), begins_at(tokens, at + 1, "진수 진법"))
        {
            self.classes.extend(DIGITS.take(base));
        }
        if token.begins("binary 이진") {
            self.classes.extend(['0', '1']);
        }
        if token.is("spaces space") || token.begins("공백 띄어쓰기") {
            self.classes.insert(' ');
        }
        self.has_any_case |= token.begins("letter alphabet alphanumeric 알파벳 영문 영어");
    }

    pub fn quotes(&self, letter: char) -> bool {
        self.quoted.contains(&letter)
    }

    /// The alphabet that the sentence gives to a text, if that holds every letter that was `seen`.
    pub fn covering(&self, seen: &BTreeSet<char>) -> Option<BTreeSet<char>> {
        let mut listed = self.quoted.clone();
        // A bare letter may be a name, so its list counts only if the examples have half of it.
        let lists = self.bare.iter().filter(|list| {
            list.len() > 1
                && (2 * list.intersection(seen).count() >= list.len()
                    || (is_range(list) && !list.is_disjoint(seen)))
        });
        listed.extend(lists.flatten());
        if listed.len() > 1
            && listed.is_superset(seen)
            && self
                .classes
                .iter()
                .all(|it| *it == ' ' || listed.iter().any(|own| same_class(*own, *it)))
        {
            return Some(listed);
        }
        let mut all = self.classes.clone();
        // In "digits 2 through 9", the range narrows the class.
        if listed.iter().filter(|it| it.is_ascii_digit()).count() > 2 {
            all.retain(|it| !it.is_ascii_digit());
        }
        if self.has_any_case && !all.iter().any(char::is_ascii_alphabetic) {
            let is_seen = |class: &RangeInclusive<char>| seen.range(class.clone()).next().is_some();
            all.extend([LOWER, UPPER].into_iter().filter(is_seen).flatten());
        }
        // Spaces are more often said to separate values than to be in one.
        if !seen.contains(&' ') {
            all.remove(&' ');
        }
        let is_stated = all.len() > 1 || listed.len() > 1;
        all.extend(listed);
        all.extend(
            self.bare.iter().flatten().filter(|it| seen.contains(it) && !it.is_alphanumeric()),
        );
        (is_stated && all.is_superset(seen)).then_some(all)
    }
}

/// Whether the token is the index of a name, or a name with one, as in `s_1`.
fn is_index(tokens: &[Token], at: usize) -> bool {
    let is_glued_sign = |at: usize| tokens.get(at).is_some_and(|it| it.is_glued && it.is("_"));
    is_glued_sign(at + 1) || (at > 0 && is_glued_sign(at - 1))
}

fn is_range(letters: &BTreeSet<char>) -> bool {
    let ends = letters.first().zip(letters.last());
    letters.len() > 2
        && ends.is_some_and(|(&first, &last)| span(first, last).count() == letters.len())
}

fn same_class(first: char, second: char) -> bool {
    Letters::CLASSES.iter().any(|class| class.contains(&first) && class.contains(&second))
}

/// The letters from `first` to `last`, if both are of one class.
fn span(first: char, last: char) -> impl Iterator<Item = char> {
    same_class(first, last).then_some(first..=last).into_iter().flatten()
}

fn single(token: &Token) -> Option<char> {
    let mut letters = token.text.chars();
    letters.next().filter(|it| it.is_ascii() && letters.next().is_none())
}
