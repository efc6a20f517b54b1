//! Walks through a sentence, and gives each bound in words the subject that came before it.

use super::chains;
use super::counts::count_at;
use super::formula::{Measure, Reference, reference};
use super::limits::{self, Limits, Side};
use super::tokens::{Kind, Token, begins_at, is_at};
use crate::infer::expr::{Comparison, Expr};

#[derive(Default)]
pub struct Reading {
    pub comparisons: Vec<Comparison<Reference>>,
    pub names: Vec<Reference>,
    /// The names that a "this" or an "it" in the next sentence would mean.
    pub last_names: Vec<Reference>,
}

/// `earlier` are the `last_names` of the sentence before.
pub fn read(tokens: &[Token], earlier: &[Reference]) -> Reading {
    let mut walk = Walk {
        tokens,
        reading: Reading::default(),
        subject: Vec::new(),
        measure: None,
        clause_start: 0,
        has_lower_bound: false,
    };
    walk.begin_unnamed(0);
    let points_back = is_at(tokens, 0, "it this they these both its 이 그 이는 이것은 이들은");
    if points_back && !earlier.is_empty() {
        walk.subject = earlier.to_vec();
    }
    let mut at = if is_at(tokens, 0, "이 그") { 2 } else { usize::from(points_back) };
    while at < tokens.len() {
        at = walk.step(at).max(at + 1);
    }
    walk.reading
}

struct Walk<'a> {
    tokens: &'a [Token],
    reading: Reading,
    subject: Vec<Reference>,
    /// What the words since the subject say is bounded, such as its length.
    measure: Option<Measure>,
    /// Where the last bound or comma was.
    clause_start: usize,
    has_lower_bound: bool,
}

impl Walk<'_> {
    /// Reads what begins at `at`, and tells where it ends.
    fn step(&mut self, at: usize) -> usize {
        let (tokens, token) = (self.tokens, &self.tokens[at]);
        if let Some((comparisons, end)) = chains::read(tokens, at) {
            self.reading.names.extend(comparisons.iter().flat_map(Comparison::vars).cloned());
            self.reading.comparisons.extend(comparisons);
            self.has_lower_bound = true;
            return end;
        }
        let measured = self.measure.or(self.subject.first().map(|it| it.measure));
        if let Some(limits) =
            limits::read(tokens, at).or_else(|| limits::exact_length(tokens, at, measured))
        {
            return self.bound(limits);
        }
        if let Some((_, end)) = count_at(tokens, at) {
            self.clause_start = end;
            self.begin_unnamed(end);
            return end;
        }
        if let Some((names, end)) = names_at(tokens, at) {
            self.reading.names.extend(names.iter().cloned());
            let is_ordinal = begins_at(tokens, end, "번 째")
                || tokens[end..].iter().take(2).any(|it| it.is("th"));
            if !is_ordinal {
                self.reading.last_names = names.clone();
                self.begin_named(names, at);
                self.clause_start = end;
            }
            return self.length_alias(end);
        }
        if let Some(lowest) = lowest_of_kind(tokens, at) {
            self.bound_by_kind(at, lowest);
        } else if token.is("length lengths") || token.begins("길이") {
            // "단어의 길이" has an owner of its own, and a bare "길이는" goes on with the subject.
            if at > 0 && tokens[at - 1].is_korean() && tokens[at - 1].text.ends_with('의') {
                self.begin_unnamed(at);
            }
            let is_of_list = at > 0 && tokens[at - 1].is("배열의 수열의");
            self.measure = Some(if is_of_list { Measure::Count } else { Measure::Length });
        } else if self.is_new_subject(at) {
            self.begin_unnamed(at + 1);
        } else if token.is(", ;") {
            self.clause_start = at;
        }
        at + 1
    }

    /// Whether the token at `at` ends a subject that is a noun, and no name.
    fn is_new_subject(&self, at: usize) -> bool {
        let (token, since) = (&self.tokens[at], &self.tokens[self.clause_start.min(at)..at]);
        if token.is_korean() {
            // These endings make an adjective of a verb.
            let adjectives = [
                "있는", "없는", "않는", "하는", "되는", "지는", "내는", "같은", "작은", "또는",
                "혹은", "로는", "가는",
            ];
            let is_topic = token.text.ends_with(['은', '는'])
                && !adjectives.iter().any(|it| token.text.ends_with(it));
            // In "a의 모든 수는", the noun is a part of the subject.
            let is_owned = since.first().is_some_and(|it| it.is("의 에 배열의"));
            return is_topic && !token.is("은 는 에는") && !is_owned;
        }
        let is_sum = self.subject.first().is_some_and(|it| it.measure == Measure::Sum);
        let has_noun = since.iter().any(|it| it.is("each every all the"));
        token.is("each every")
            || (token.is("is are will does do doesn has have contains consists")
                && has_noun
                && !is_sum)
    }

    /// Takes the names that begin at `at` for the subject.
    fn begin_named(&mut self, mut names: Vec<Reference>, at: usize) {
        let before = &self.tokens[at.saturating_sub(7)..at];
        let is_counted = before.windows(2).any(|it| it[0].is("number") && it[1].is("of"))
            && before.iter().rev().take(3).any(|it| it.is("in"));
        // In "정수와 v는", a noun shares the subject.
        if before.last().is_some_and(|it| {
            it.is_korean() && it.text.chars().count() > 1 && it.text.ends_with(['와', '과'])
        }) {
            names.push(Reference::noun(at));
        }
        (self.subject, self.measure, self.has_lower_bound) =
            (names, is_counted.then_some(Measure::Length), false);
    }

    /// Takes the words up to `end` for a subject that has no name.
    fn begin_unnamed(&mut self, end: usize) {
        let words = &self.tokens[self.clause_start.max(end.saturating_sub(12)).min(end)..end];
        let has = |list| words.iter().any(|it| it.begins(list));
        let counts = |pair: &[Token]| {
            let is_adjective = pair[0].is("각 모든 이 그 두 세 주어지는 개의")
                || pair[0].text.ends_with(['는', '데', '고', '며']);
            (pair[0].is("number amount") && pair[1].is("of"))
                || (pair[1].is("수는 수가") && pair[0].is_korean() && !is_adjective)
        };
        self.measure = if has("sum total 합은 합이 총합") {
            Some(Measure::Sum)
        } else if has("배열의 수열의 array sequence") && has("length 크기") {
            Some(Measure::Count)
        } else if has("length") {
            Some(Measure::Length)
        } else if has("개수는 갯수는 대수는 횟수는") || words.windows(2).any(counts) {
            Some(Measure::Count)
        } else {
            None
        };
        self.subject = vec![Reference::noun(end)];
        self.has_lower_bound = false;
    }

    fn bound(&mut self, limits: Limits) -> usize {
        // In "100 이하의 자연수 N", the name follows its bound.
        let nouns = self.tokens[limits.end.min(self.tokens.len())..]
            .iter()
            .take(3)
            .take_while(|it| it.begins("의 인 같은 않는 자연수 정수 양의"));
        let named_after = names_at(self.tokens, limits.end + nouns.count())
            .filter(|_| self.tokens[limits.end - 1].is_korean());
        if let Some((names, end)) = named_after
            && count_at(self.tokens, end - 1).is_none()
            && begins_at(self.tokens, end, "이 가 을 를")
            && !begins_at(self.tokens, end, "이상 이하")
        {
            self.adopt(names);
        }
        // Of "at least 1 and at most 9 letters", only the second bound has the unit.
        let later = limits::read(self.tokens, limits.end + 1).and_then(|it| it.measure);
        self.measure = limits.measure.or(self.measure).or(later);
        for (side, value) in limits.sides {
            self.add(side, &value);
        }
        self.clause_start = limits.end;
        limits.end
    }

    /// Gives a name to the subject so far, in the bounds that it already has too.
    fn adopt(&mut self, names: Vec<Reference>) {
        let unnamed = self.subject.first().filter(|it| it.is_noun).map(|it| it.name.clone());
        let is_about_it = |it: &mut Comparison<Reference>| {
            it.vars().iter().any(|var| Some(&var.name) == unnamed.as_ref())
        };
        let earlier: Vec<_> = self.reading.comparisons.extract_if(.., is_about_it).collect();
        for (comparison, name) in
            earlier.iter().flat_map(|it| names.iter().map(move |name| (it, name)))
        {
            let mut named =
                |var: &Reference| Expr::Var(if var.is_noun { name } else { var }.clone());
            self.reading.comparisons.push(comparison.substitute(&mut named));
        }
        (self.subject, self.measure) = (names, None);
    }

    fn add(&mut self, side: Side, value: &Expr<Reference>) {
        self.has_lower_bound |= matches!(side, Side::AtLeast | Side::Above);
        let is_absolute = self.tokens.iter().any(|it| it.begins("absolute 절댓값 절대값"));
        let mirrored = match side {
            _ if !is_absolute || self.has_lower_bound => None,
            Side::AtMost => Some(Side::AtLeast),
            Side::Below => Some(Side::Above),
            _ => None,
        };
        for subject in &self.subject {
            let measure = self
                .measure
                .filter(|_| subject.measure == Measure::Itself)
                .unwrap_or(subject.measure);
            let subject = Expr::Var(Reference { measure, ..subject.clone() });
            self.reading.comparisons.push(side.compare(subject.clone(), value.clone()));
            if let Some(mirrored) = mirrored.filter(|_| measure == Measure::Itself) {
                self.reading.comparisons.push(mirrored.compare(subject, value.clone().negated()));
            }
        }
    }

    /// Bounds "a positive integer" from below. A name that follows is its subject.
    fn bound_by_kind(&mut self, at: usize, lowest: i128) {
        let nouns = self.tokens[at + 1..]
            .iter()
            .take(4)
            .take_while(|it| it.begins("integer number real float point 정수 실수 ,"));
        let start = at + 1 + nouns.count();
        if let Some((names, _)) =
            names_at(self.tokens, start).filter(|_| count_at(self.tokens, start).is_none())
        {
            (self.subject, self.measure, self.has_lower_bound) = (names, None, false);
        }
        if !self.has_lower_bound {
            self.add(Side::AtLeast, &Expr::Const(lowest));
        }
    }

    /// Reads the `(N)` of `nums의 길이(N)`, which names a length.
    fn length_alias(&mut self, at: usize) -> usize {
        let is_length = self.subject.first().is_some_and(|it| it.measure == Measure::Length);
        match reference(self.tokens, at + 1) {
            Some((alias, end))
                if is_length && is_at(self.tokens, at, "(") && is_at(self.tokens, end, ")") =>
            {
                self.add(Side::Exactly, &Expr::Var(alias));
                end + 1
            }
            _ => at,
        }
    }
}

/// The lowest value of the kind of number that the word at `at` names.
fn lowest_of_kind(tokens: &[Token], at: usize) -> Option<i128> {
    let token = &tokens[at];
    let near = |offset: isize, list| {
        at.checked_add_signed(offset).is_some_and(|at| begins_at(tokens, at, list))
    };
    if token.is("nonnegative")
        || (token.is("negative") && near(-2, "non"))
        || (token.is("음이") && near(1, "아닌"))
    {
        return Some(0);
    }
    let is_positive = token.begins("자연수")
        || (token.is("positive natural 양의") && near(1, "integer number real float 정수 실수"));
    is_positive.then(|| i128::from(!near(1, "또는 혹은") && !near(-1, "또는 혹은")))
}

/// Names with commas or "and" between them, and where they end. They share a measure that only
/// the first or the last has, as in "A와 B의 길이".
pub fn names_at(tokens: &[Token], start: usize) -> Option<(Vec<Reference>, usize)> {
    let (first, mut end) = reference(tokens, start)?;
    let mut names = vec![first];
    while names.len() < 12 {
        let next = end + tokens[end..].iter().take_while(|it| it.is(", … and 와 과 및")).count();
        let is_name = tokens.get(next).is_some_and(|it| it.kind == Kind::Name);
        let begins_chain = || chains::read(tokens, next).is_some();
        match reference(tokens, next) {
            Some((name, after)) if next > end && is_name && !begins_chain() => {
                names.push(name);
                end = after;
            }
            _ => break,
        }
    }
    let described = names
        .iter()
        .find(|it| it.measure != Measure::Itself || it.indices.contains(&String::new()))
        .cloned();
    for name in names.iter_mut().filter(|it| it.measure == Measure::Itself && it.indices.is_empty())
    {
        if let Some(described) = &described {
            (name.measure, name.indices) = (described.measure, described.indices.clone());
        }
    }
    Some((names, end))
}
