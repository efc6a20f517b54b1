//! Cuts a sentence into numbers, names, words, quotations and signs.

use super::normalize::DOLLAR;

#[derive(Debug, Clone, PartialEq)]
pub struct Token {
    pub kind: Kind,
    /// A number has no separators, a quotation no quotes, and a word no capital letters.
    pub text: String,
    /// Whether no space stands before it.
    pub is_glued: bool,
    pub in_math: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Number,
    Name,
    Word,
    Quoted,
    Sign,
}

impl Token {
    /// Whether it is one of the words or signs in a list that has spaces between them.
    pub fn is(&self, list: &str) -> bool {
        matches!(self.kind, Kind::Word | Kind::Sign) && list.split(' ').any(|it| it == self.text)
    }

    /// Whether it is a word that begins with one of those in the list.
    pub fn begins(&self, list: &str) -> bool {
        self.kind == Kind::Word && list.split(' ').any(|it| self.text.starts_with(it))
    }

    pub fn is_korean(&self) -> bool {
        self.kind == Kind::Word && self.text.starts_with(is_hangul)
    }
}

pub const COMPARISONS: &str = "< ≤ > ≥ = ≠";

pub fn is_at(tokens: &[Token], at: usize, list: &str) -> bool {
    tokens.get(at).is_some_and(|token| token.is(list))
}

pub fn begins_at(tokens: &[Token], at: usize, list: &str) -> bool {
    tokens.get(at).is_some_and(|token| token.begins(list))
}

fn is_hangul(c: char) -> bool {
    ('가'..='힣').contains(&c)
}

/// `has_lost_powers` says that the page has no exponent, so that `109` may be a pasted 10^9.
pub fn split(sentence: &str, parameters: &[String], has_lost_powers: bool) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::new();
    let (mut rest, mut is_glued, mut in_math) = (sentence, false, false);
    while let Some(first) = rest.chars().next() {
        let after_word =
            is_glued && tokens.last().is_some_and(|it| it.kind != Kind::Sign && !it.is_korean());
        let (kind, text, length) = if first.is_ascii_digit() {
            let (text, length) = number(rest);
            (Kind::Number, text, length)
        } else if let Some((word, digits)) = number_word(rest) {
            (Kind::Number, digits.into(), word.len())
        } else if first.is_ascii_alphabetic() {
            let word = latin_word(rest, parameters);
            (Kind::Word, word.into(), word.len())
        } else if first.is_alphabetic() {
            let length =
                rest.find(|c: char| c.is_ascii() || !c.is_alphabetic()).unwrap_or(rest.len());
            (Kind::Word, rest[..length].into(), length)
        } else if let Some(quoted) = quotation(rest).filter(|_| !after_word) {
            (Kind::Quoted, quoted.replace('$', "").replace(DOLLAR, "$"), quoted.len() + 2)
        } else {
            (Kind::Sign, first.to_string().replace(DOLLAR, "$"), first.len_utf8())
        };
        rest = &rest[length..];
        if first == '$' {
            in_math = !in_math;
        } else if first.is_whitespace() || (first == '~' && in_math) {
            is_glued = false;
        } else {
            tokens.push(Token { kind, text, is_glued, in_math });
            is_glued = true;
        }
    }
    let mut tokens = with_lost_signs(tokens, parameters, has_lost_powers);
    let is_east_asian = sentence.contains(|c| c >= '\u{3040}' && char::is_alphabetic(c));
    for at in 0..tokens.len() {
        if is_name(&tokens, at, parameters, is_east_asian) {
            tokens[at].kind = Kind::Name;
        } else if tokens[at].kind == Kind::Word {
            tokens[at].text.make_ascii_lowercase();
        }
    }
    tokens
}

/// The number at the start of `text`, and its length there. It may have separators, a fraction, an
/// exponent as in `1e9`, or a Korean multiplier as in `100만`.
fn number(text: &str) -> (String, usize) {
    let digits_at =
        |at: usize| text.as_bytes().iter().skip(at).take_while(|it| it.is_ascii_digit()).count();
    let mut end = digits_at(0);
    let may_have_groups = end <= 3 && !text.starts_with('0');
    while may_have_groups && text[end..].starts_with([',', ' ']) && digits_at(end + 1) == 3 {
        end += 4;
    }
    if text[end..].starts_with('.') && digits_at(end + 1) > 0 {
        end += 1 + digits_at(end + 1);
    }
    let mut digits = text[..end].replace([',', ' '], "");
    if text[end..].starts_with('e') && (1..=2).contains(&digits_at(end + 1)) {
        digits += &text[end..=end + digits_at(end + 1)];
        end += 1 + digits_at(end + 1);
    }
    let multipliers =
        [("십", "0"), ("백", "00"), ("천", "000"), ("만", "0000"), ("억", "00000000")];
    for (word, zeros) in multipliers {
        // After a number, 만 also means "only".
        let is_particle = ["만으로", "만큼", "만이"].iter().any(|it| text[end..].starts_with(it))
            && !text[end..].starts_with("만이하");
        if text[end..].starts_with(word) && !is_particle && !digits.contains(['.', 'e']) {
            digits += zeros;
            end += word.len();
        }
    }
    (digits, end)
}

/// The words at the start of `text` that spell a large number, and its digits.
fn number_word(text: &str) -> Option<(&'static str, &'static str)> {
    const WORDS: [(&str, &str); 9] = [
        ("십만", "100000"),
        ("백만", "1000000"),
        ("천만", "10000000"),
        ("일억", "100000000"),
        ("십억", "1000000000"),
        ("one hundred ", "100"),
        ("one thousand", "1000"),
        ("one million", "1000000"),
        ("one billion", "1000000000"),
    ];
    WORDS.into_iter().find(|(word, _)| text.starts_with(word))
}

/// An underscore joins the parts of a name such as `id_list`, but starts the index in `a_i`.
fn latin_word<'a>(text: &'a str, parameters: &[String]) -> &'a str {
    let until = |is_end: fn(char) -> bool| &text[..text.find(is_end).unwrap_or(text.len())];
    let whole = until(|c| !c.is_ascii_alphanumeric() && c != '_');
    let is_one_name =
        parameters.iter().any(|it| it == whole) || whole.split('_').all(|it| it.len() > 1);
    if is_one_name { whole } else { until(|c| !c.is_ascii_alphanumeric()) }
}

/// What stands between the quotes that `text` begins with.
fn quotation(text: &str) -> Option<&str> {
    let quote = text.chars().next().filter(|it| ['"', '\''].contains(it))?;
    let (end, _) = text[1..].char_indices().take(40).skip(1).find(|(_, c)| *c == quote)?;
    Some(&text[1..=end])
}

/// Puts back the `_` of `a1` and `ai`, and the `^` of `105`, which a paste has lost.
fn with_lost_signs(tokens: Vec<Token>, parameters: &[String], has_lost_powers: bool) -> Vec<Token> {
    let has_comparison = tokens.iter().any(|it| it.is("≤ < range"));
    let mut restored: Vec<Token> = Vec::new();
    for token in tokens {
        let follows_dots = restored.iter().rev().take(2).any(|it| it.is("…"));
        let text = token.text.as_str();
        let cut = match (token.kind, text.split_at_checked(1)) {
            (Kind::Word, Some((_, index))) if !parameters.contains(&token.text) => {
                let is_index = (index.parse::<u8>().is_ok() || ["i", "j", "ij"].contains(&index))
                    || (follows_dots && index.len() == 1);
                is_index.then_some((1, "_"))
            }
            (Kind::Number, _) if has_lost_powers && has_comparison => match text.parse::<u32>() {
                Ok(103..=109 | 1010..=1018) => Some((2, "^")),
                Ok(230..=232 | 263) => Some((1, "^")),
                _ => None,
            },
            _ => None,
        };
        let Some((at, sign)) = cut else {
            restored.push(token);
            continue;
        };
        let piece = |kind, text: &str| Token {
            kind,
            text: text.into(),
            is_glued: true,
            in_math: token.in_math,
        };
        let kind = if text[at..].parse::<u8>().is_ok() { Kind::Number } else { Kind::Word };
        restored.push(Token { text: text[..at].into(), ..token.clone() });
        restored.extend([piece(Kind::Sign, sign), piece(kind, &text[at..])]);
    }
    restored
}

/// Whether a Latin word stands for a value.
fn is_name(tokens: &[Token], at: usize, parameters: &[String], is_east_asian: bool) -> bool {
    let token = &tokens[at];
    if token.kind != Kind::Word || !token.text.is_ascii() {
        return false;
    }
    let before = at.checked_sub(1).map(|at| &tokens[at]);
    let after = tokens.get(at + 1);
    let follows = |list| before.is_some_and(|it| it.is(list));
    let precedes = |list| after.is_some_and(|it| it.is(list));
    let is_unit = token.is_glued && before.is_some_and(|it| it.kind == Kind::Number);
    let is_member = token.is_glued && follows(".") && token.is("length size val");
    let is_function = token.is("min max sum abs len") && precedes("(");
    if is_member || is_function || (token.is_glued && follows("'")) || token.is("th return") {
        return false;
    }
    if token.text.len() == 1 && !token.is("a A I") {
        return !(token.is("i e g")
            && precedes(".")
            && after.is_some_and(|it| it.is_glued)
            && is_at(tokens, at + 2, "e g"));
    }
    let is_glued_to_suffix = after.is_some_and(|it| it.is_glued)
        && (precedes("_ [") || (precedes(".") && is_at(tokens, at + 2, "length size val")));
    let is_operand = precedes(COMPARISONS) || follows(COMPARISONS);
    // An article is followed by its noun.
    let is_lone_letter = token.text.len() == 1
        && after.is_none_or(|it| {
            !matches!(it.kind, Kind::Word | Kind::Number | Kind::Quoted)
                || it.is("and or is are")
                || it.text.len() == 1
        })
        && !after.is_some_and(|it| it.in_math && !token.in_math && it.kind != Kind::Sign);
    let is_parameter = parameters.contains(&token.text) && token.text.len() > 1;
    token.in_math
        || is_parameter
        || is_glued_to_suffix
        || is_operand
        || is_lone_letter
        || (is_east_asian && !is_unit)
}
