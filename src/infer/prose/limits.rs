//! Reads a bound that is given in words, such as "at most 100" or "1 이상".

use super::formula::{Formula, Measure, Reference, expression};
use super::tokens::{Kind, Token, begins_at, is_at};
use crate::infer::expr::{Comparison, Expr, Relation};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    AtLeast,
    Above,
    AtMost,
    Below,
    Exactly,
}

impl Side {
    pub fn compare(self, subject: Formula, limit: Formula) -> Comparison<Reference> {
        match self {
            Self::AtLeast => Comparison::new(limit, Relation::AtMost, subject),
            Self::Above => Comparison::new(limit, Relation::Less, subject),
            Self::AtMost => Comparison::new(subject, Relation::AtMost, limit),
            Self::Below => Comparison::new(subject, Relation::Less, limit),
            Self::Exactly => Comparison::new(subject, Relation::Equal, limit),
        }
    }
}

pub struct Limits {
    pub sides: Vec<(Side, Formula)>,
    /// What the unit after the number says is bounded.
    pub measure: Option<Measure>,
    pub end: usize,
}

/// The words that come before a number. Where one phrase begins another, the longer is first.
const BEFORE: &[(&str, Side)] = &[
    ("at most", Side::AtMost),
    ("at least", Side::AtLeast),
    ("up to", Side::AtMost),
    ("not|t|never exceed|exceeding|exceeds", Side::AtMost),
    ("no|not|t more|greater|larger|bigger|longer|higher than", Side::AtMost),
    ("not|t|never have|contain|be more than", Side::AtMost),
    ("bounded by", Side::AtMost),
    ("no|not|t less|fewer|smaller|shorter|lower than", Side::AtLeast),
    ("less|smaller than or equal to", Side::AtMost),
    ("greater|larger|more than or equal to", Side::AtLeast),
    ("less|smaller|fewer|shorter than", Side::Below),
    ("greater|larger|more than", Side::Above),
    ("최대", Side::AtMost),
    ("최소|적어도", Side::AtLeast),
];

/// The words that come after a number and its unit, without their spaces.
const AFTER: &[(&str, Side)] = &[
    ("이상 보다크거나같 보다같거나크 보다같거나큰 보다작지않 以上", Side::AtLeast),
    ("이하 이내 보다작거나같 보다같거나작 보다크지않 넘지않 초과하지않 以下", Side::AtMost),
    ("미만 보다작 未満", Side::Below),
    ("초과 보다크 보다큰 보다큽", Side::Above),
];

/// The limits whose words begin at `at`.
pub fn read(tokens: &[Token], at: usize) -> Option<Limits> {
    let mut limits =
        range(tokens, at).or_else(|| before(tokens, at)).or_else(|| after(tokens, at))?;
    // The number of decimal places bounds no value.
    let nearby = &tokens[at.saturating_sub(2)..tokens.len().min(limits.end + 4)];
    if nearby.iter().any(|it| it.begins("decimal 소수점")) {
        limits.sides.clear();
    }
    Some(limits)
}

/// A length that is stated exactly, as in "of length n", "exactly 3 letters" or "길이가 3인".
/// `measured` is what the words before it have spoken of.
pub fn exact_length(tokens: &[Token], at: usize, measured: Option<Measure>) -> Option<Limits> {
    let (value, end) = expression(tokens, at)?;
    let follows = |list| at > 0 && tokens[at - 1].is(list);
    // "The number of nodes is n" gives a length its name.
    let is_about_length = measured == Some(Measure::Length)
        || (measured == Some(Measure::Count) && follows("is") && value.as_var().is_some());
    let is_stated =
        follows("length is equals exactly") || begins_at(tokens, end, "입니다 이다 인 이며 이고");
    let measure = unit(tokens, end).filter(|it| *it == Measure::Length);
    let is_exact = (is_about_length && is_stated)
        || (measure.is_some() && (follows("exactly") || begins_at(tokens, end, "글자")));
    is_exact.then(|| Limits {
        sides: vec![(Side::Exactly, value)],
        measure: Some(Measure::Length),
        end,
    })
}

fn before(tokens: &[Token], at: usize) -> Option<Limits> {
    tokens.get(at).filter(|it| it.kind == Kind::Word)?;
    let is_there = |(phrase, _): &&(&str, Side)| {
        let matches =
            |(choices, at): (&str, usize)| choices.split('|').any(|it| is_at(tokens, at, it));
        phrase.split(' ').zip(at..).all(matches)
    };
    let (phrase, side) = BEFORE.iter().find(is_there)?;
    let start = at + phrase.split(' ').count();
    let is_length = begins_at(tokens, start, "길이");
    let (value, end) = expression(tokens, start + usize::from(is_length))?;
    let measure = if is_length { Some(Measure::Length) } else { unit(tokens, end) };
    Some(Limits { sides: vec![(*side, value)], measure, end })
}

fn after(tokens: &[Token], at: usize) -> Option<Limits> {
    let (value, start) = expression(tokens, at)?;
    let words = tokens[start..].iter().take_while(|it| it.kind == Kind::Word).take(3);
    let words: Vec<_> = words.map(|it| it.text.as_str()).collect();
    let text = words.concat();
    // A unit and a particle may come first, but only as the first word or the start of it.
    let first_word = words.first()?.len();
    let unit_ends = text.char_indices().map(|(at, _)| at).take(5).filter(|&at| at <= first_word);
    let (unit_end, side) = unit_ends.into_iter().find_map(|at| {
        let found =
            AFTER.iter().find(|(list, _)| list.split(' ').any(|it| text[at..].starts_with(it)));
        Some((at, found?.1))
    })?;
    if text[..unit_end].ends_with(['은', '는', '의', '에', '가', '이', '과', '와']) {
        return None;
    }
    let end = start + 1 + usize::from(unit_end == first_word);
    Some(Limits { sides: vec![(side, value)], measure: unit(tokens, start), end })
}

/// "between A and B", "from A to B", "A through B", "range [A, B]", "∈ {A, …, B}", "A부터 B까지" or "A~B".
fn range(tokens: &[Token], at: usize) -> Option<Limits> {
    let is_bracketed = is_at(tokens, at, "range interval ∈") && is_at(tokens, at + 1, "[ {");
    let is_introduced = is_at(tokens, at, "between from");
    let start = at + usize::from(is_introduced) + 2 * usize::from(is_bracketed);
    let (low, mut middle) = expression(tokens, start)?;
    // A unit may stand before the particle, as in "1원부터".
    let has = |at: usize, particle| tokens.get(at).is_some_and(|it| it.text.contains(particle));
    let is_korean = has(middle, "부터") || begins_at(tokens, middle, "에서");
    if is_bracketed {
        let dots = tokens[middle..].iter().take(5).position(|it| it.is("…"));
        if is_at(tokens, at + 1, "{") {
            middle += dots? + 1;
        }
        if !is_at(tokens, middle, ",") {
            return None;
        }
    } else if !is_korean
        && !is_at(tokens, middle, if is_introduced { "and to through" } else { "through ~" })
    {
        return None;
    }
    let (high, end) = expression(tokens, middle + 1)?;
    // "From u to v" describes an edge.
    let is_closed = has(end, "까지") || begins_at(tokens, end, "사이");
    // "1일차부터 N일차까지" only numbers the items.
    let numbers_items =
        is_korean && !begins_at(tokens, middle, "부터 번부터 에서") && high.as_var().is_some();
    if (is_korean && !is_closed) || numbers_items || low.as_var().is_some() {
        return None;
    }
    let top = if is_bracketed && is_at(tokens, end, ")") { Side::Below } else { Side::AtMost };
    Some(Limits { sides: vec![(Side::AtLeast, low), (top, high)], measure: unit(tokens, end), end })
}

/// What the word after a number says that the number measures.
fn unit(tokens: &[Token], at: usize) -> Option<Measure> {
    let adjectives = tokens
        .get(at..)?
        .iter()
        .take(3)
        .take_while(|it| it.begins("lower upper small capital latin english"));
    let word = tokens.get(at + adjectives.count())?;
    // In "20개 이하의 소문자로", the noun says what the string is made of.
    let is_made_of = |nouns| {
        let mut later = tokens[at..].iter().take(5);
        word.begins("개") && later.any(|it| it.begins(nouns) && it.text.contains('로'))
    };
    if word.begins("digit 자리") || is_made_of("숫자") {
        Some(Measure::Digits)
    } else if word.begins("character letter symbol 글자")
        || is_made_of("알파벳 소문자 대문자 문자로")
        || word.is("자 자를 자이하 자이상 자이다 자의")
    {
        Some(Measure::Length)
    } else if word.begins("개 명 대 element integers numbers words lines nodes test") {
        Some(Measure::Count)
    } else {
        None
    }
}

/// The numbers of "1, 2 or 3", "0 또는 1", "1, 2, 3 중 하나" or "∈ {0, 1}".
pub fn listed_numbers(tokens: &[Token]) -> Vec<i64> {
    let list_at = |start: usize| {
        let (mut numbers, mut at, mut has_or) = (Vec::new(), start, false);
        while let Some((Expr::Const(number), end)) = expression(tokens, at) {
            numbers.push(i64::try_from(number).ok()?);
            let joints =
                tokens[end..].iter().take_while(|it| it.is(", or 또는 혹은 이나 과 와")).count();
            has_or |= tokens[end..end + joints].iter().any(|it| !it.is(","));
            at = end + joints;
            if joints == 0 {
                break;
            }
        }
        let is_set = (start > 1 && tokens[start - 2].is("∈") && is_at(tokens, at, "}"))
            || begins_at(tokens, at, "중");
        (numbers.len() > 1 && (has_or || is_set)).then_some(numbers)
    };
    (0..tokens.len())
        .filter(|&at| tokens[at].kind == Kind::Number || tokens[at].is("-"))
        .find_map(list_at)
        .unwrap_or_default()
}

/// The number in "a multiple of 3", "divisible by 3" or "3의 배수".
pub fn multiple_of(tokens: &[Token]) -> Option<i128> {
    (0..tokens.len()).filter(|&at| tokens[at].kind == Kind::Number).find_map(|at| {
        let is_english = at > 1 && tokens[at - 2].begins("multiple divisible");
        let is_korean = is_at(tokens, at + 1, "의") && begins_at(tokens, at + 2, "배수");
        tokens[at].text.parse().ok().filter(|&step| step > 1 && (is_english || is_korean))
    })
}

/// The names of the rows and the columns in "m x n".
pub fn dimensions(tokens: &[Token]) -> Option<[String; 2]> {
    let is_side = |it: &Token| it.kind == Kind::Name && it.text.len() == 1;
    let is_there = |it: &&[Token]| {
        is_side(&it[0]) && ["x", "X", "*"].contains(&&*it[1].text) && is_side(&it[2])
    };
    tokens.windows(3).find(is_there).map(|it| [it[0].text.clone(), it[2].text.clone()])
}
