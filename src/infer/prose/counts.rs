//! Finds what a sentence says there are so many of.

use super::formula::{Formula, expression};
use super::tokens::{Token, begins_at, is_at};

/// A name that says how many there are of something.
#[derive(Debug)]
pub struct CountMention {
    pub name: String,
    pub counts_lines: bool,
    /// The 2 and the -1 of "2n - 1 lines". `None` where the count has several names.
    pub scale: Option<(i128, i128)>,
    /// The name of what it counts, where a format such as `A_1 … A_N` shows that.
    pub counted: Option<String>,
    pub sentence: usize,
}

/// The `n - 1` of "n - 1 lines" or "N-1개의 줄", and where it ends.
pub fn count_at(tokens: &[Token], at: usize) -> Option<(Formula, usize)> {
    let (count, end) = expression(tokens, at).filter(|(count, _)| !count.vars().is_empty())?;
    let is_adjective = |it: &&Token| {
        it.is("space - separated spaced distinct different positive non negative lowercase uppercase latin english small real pairwise more")
    };
    let noun = tokens.get(end + tokens[end..].iter().take(4).take_while(is_adjective).count())?;
    let is_plural = noun.is("lines rows integers numbers characters letters symbols strings words pairs test elements digits values queries");
    let is_nth_line =
        noun.begins("번째 째") && begins_at(tokens, end + 1, "줄") && count.as_var().is_none();
    let is_index = count.vars().iter().all(|it| it.name == "i");
    ((is_plural || noun.begins("개 줄 명의") || is_nth_line) && !is_index).then_some((count, end))
}

pub(super) fn fixed_lines(tokens: &[Token]) -> Vec<usize> {
    const NUMBERS: [&str; 8] = [
        "three 세",
        "four 네",
        "five 다섯",
        "six 여섯",
        "seven 일곱",
        "eight 여덟",
        "nine 아홉",
        "ten 열",
    ];
    let number_at = |at: usize| {
        let is_of_lines = is_at(tokens, at + 1, "lines")
            || begins_at(tokens, at + 1, "줄")
            || (is_at(tokens, at + 1, "개의") && begins_at(tokens, at + 2, "줄"));
        let in_words = NUMBERS.iter().position(|it| tokens[at].is(it)).map(|it| it + 3);
        in_words.or(tokens[at].text.parse().ok()).filter(|_| is_of_lines)
    };
    // "첫째 줄부터 여섯째 줄까지" also says that there are six.
    let starts_at_first = tokens.windows(2).any(|it| it[0].is("첫째") && it[1].begins("줄부터"));
    let last_line_at = |at: usize| {
        let ordinal = tokens[at].text.strip_suffix('째')?;
        let number = NUMBERS.iter().position(|it| it.ends_with(&format!(" {ordinal}")))? + 3;
        (starts_at_first && begins_at(tokens, at + 1, "줄까지")).then_some(number)
    };
    (0..tokens.len()).filter_map(|at| number_at(at).or_else(|| last_line_at(at))).collect()
}
