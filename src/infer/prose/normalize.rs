//! Gives LaTeX, Unicode and plain formulas one spelling, and cuts a line into sentences.

use unicode_normalization::UnicodeNormalization;

/// This character stands for a dollar sign that opens no formula.
pub const DOLLAR: char = '\u{ff04}';

/// LaTeX commands, and what each stands for. Any other command is dropped, and its argument kept.
const COMMANDS: &[(&str, &str)] = &[
    ("le leq leqq leqslant", "≤"),
    ("ge geq geqq geqslant", "≥"),
    ("lt", "<"),
    ("gt", ">"),
    ("ne neq", "≠"),
    ("not", "!"),
    ("times cdot ast", "*"),
    ("dots ldots cdots vdots dotsc ddots", "…"),
    ("vert lvert rvert mid", "|"),
    ("in", "∈"),
    ("ell", "l"),
    ("min", " min"),
    ("max", " max"),
    ("sum", " ∑"),
    ("bmod mod", "%"),
    ("quad qquad", " "),
    ("lbrace", "{"),
    ("rbrace", "}"),
    ("sim", "~"),
];

/// The commands that are names of values.
const GREEK: &str = "alpha beta gamma delta Delta epsilon theta lambda mu rho sigma tau phi omega";

/// The spellings of signs, which are replaced in this order.
const SIGNS: &[(&str, &str)] = &[
    ("&lt;", "<"),
    ("&gt;", ">"),
    ("<=", "≤"),
    (">=", "≥"),
    ("≦", "≤"),
    ("≧", "≥"),
    ("⩽", "≤"),
    ("⩾", "≥"),
    ("!=", "≠"),
    ("==", "="),
    ("×", "*"),
    ("·", "*"),
    ("⋅", "*"),
    ("∗", "*"),
    ("−", "-"),
    ("–", "-"),
    ("∣", "|"),
    ("...", "…"),
    ("⋯", "…"),
    ("⋮", "…"),
    ("{,}", ","),
    ("``", "\""),
    ("''", "\""),
    ("“", "\""),
    ("”", "\""),
    ("«", "\""),
    ("»", "\""),
    ("‘", "'"),
    ("’", "'"),
    ("`", "'"),
    ("$$$", "$"),
    ("$$", "$"),
    ("\u{200b}", ""),
];

/// The sentences of a line. Formulas keep the dollar signs around them.
pub fn sentences(line: &str) -> Vec<String> {
    let line = normalize(line);
    let line = line.trim_start_matches(['•', '◦', '▪', ' ']);
    let line = line.strip_prefix("- ").or(line.strip_prefix("* ")).unwrap_or(line);
    let (mut sentences, mut start, mut depth, mut in_math) = (Vec::new(), 0, 0_usize, false);
    for (at, sign) in line.char_indices() {
        match sign {
            '$' => in_math = !in_math,
            '(' | '[' => depth += 1,
            ')' | ']' => depth = depth.saturating_sub(1),
            _ => {}
        }
        let end = at + sign.len_utf8();
        let (before, after) = (&line[start..at], &line[end..]);
        let is_abbreviation = ["i.e", "e.g", "i. e", " i"].iter().any(|it| before.ends_with(it));
        let ends_here = match sign {
            '.' if before.ends_with('다') => true,
            '.' => after.starts_with(' ') && !before.ends_with(' ') && !is_abbreviation,
            _ => sign == '。',
        };
        if ends_here && depth == 0 && !in_math {
            sentences.push(line[start..end].trim().to_owned());
            start = end;
        }
    }
    sentences.push(line[start..].trim().to_owned());
    sentences.retain(|sentence| !sentence.is_empty());
    sentences
}

/// A sentence as the user sees it.
pub fn shown(sentence: &str) -> String {
    let words: Vec<_> = sentence.split_whitespace().collect();
    words.join(" ").replace('$', "").replace(DOLLAR, "$")
}

fn normalize(line: &str) -> String {
    let line: String = with_script_signs(&without_tags(line)).nfkc().collect();
    let line = without_commands(&line, 0).split_whitespace().collect::<Vec<_>>().join(" ");
    let line =
        SIGNS.iter().fold(
            line,
            |line, (from, to)| {
                if line.contains(from) { line.replace(from, to) } else { line }
            },
        );
    if line.matches('$').count() % 2 == 1 { line.replace('$', &DOLLAR.to_string()) } else { line }
}

/// Markdown takes an indented HTML list for code, and so leaves its tags in the text.
fn without_tags(line: &str) -> String {
    let tags = ["li", "code", "strong", "em", "b", "p"];
    let line = tags.iter().fold(line.to_owned(), |line, tag| {
        if line.contains(&format!("</{tag}>")) {
            line.replace(&format!("</{tag}>"), "").replace(&format!("<{tag}>"), "")
        } else {
            line
        }
    });
    line.replace("<sup>", "^{").replace("<sub>", "_{").replace("</sup>", "}").replace("</sub>", "}")
}

/// Marks raised and lowered characters, which Unicode's normalisation makes plain.
fn with_script_signs(line: &str) -> String {
    let sign_of = |c: char| match c {
        '¹' | '²' | '³' | '⁰' | '⁴'..='⁹' | '⁻' => Some('^'),
        '₀'..='₉' | 'ᵢ' | 'ⱼ' | 'ₙ' => Some('_'),
        _ => None,
    };
    let (mut text, mut previous) = (String::new(), None);
    for c in line.chars() {
        text.extend(sign_of(c).filter(|&sign| previous != Some(sign)));
        text.push(c);
        previous = sign_of(c);
    }
    text
}

fn without_commands(line: &str, depth: usize) -> String {
    let (mut text, mut rest) = (String::new(), line);
    while let Some((before, after)) = rest.split_once('\\') {
        text += before;
        let name = &after[..after.bytes().take_while(u8::is_ascii_alphabetic).count()];
        rest = &after[name.len()..];
        if name.is_empty() {
            let mut signs = after.chars();
            text.extend(signs.next().map(|sign| match sign {
                '(' | ')' | '[' | ']' => '$',
                '$' => DOLLAR,
                ',' | ';' | '!' | ':' | '\\' => ' ',
                sign => sign,
            }));
            rest = signs.as_str();
        } else if let Some((_, plain)) =
            COMMANDS.iter().find(|(names, _)| names.split(' ').any(|it| it == name))
        {
            text += plain;
        } else if GREEK.split(' ').any(|it| it == name) {
            text += name;
        } else if depth < 8 {
            let mut argument = || {
                let (inner, after) = braced(rest)?;
                rest = after;
                Some(without_commands(inner, depth + 1))
            };
            text += &match (name, argument()) {
                ("frac" | "dfrac" | "tfrac", Some(top)) => {
                    format!("(({top})/({}))", argument().unwrap_or_default())
                }
                ("texttt" | "mathtt", Some(code)) if !text.ends_with(['`', '\'', '"', '“']) => {
                    format!("\"{code}\"")
                }
                ("footnote" | "label" | "includegraphics", _) => String::new(),
                (_, argument) => argument.unwrap_or_default(),
            };
        }
    }
    text + rest
}

/// What stands between the braces that `text` begins with, and what follows them.
fn braced(text: &str) -> Option<(&str, &str)> {
    let inner = text.trim_start().strip_prefix('{')?;
    let mut depth = 1;
    let (end, _) = inner.char_indices().take(300).find(|(_, c)| {
        depth += i32::from(*c == '{') - i32::from(*c == '}');
        depth == 0
    })?;
    Some((&inner[..end], &inner[end + 1..]))
}
