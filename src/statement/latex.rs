//! Lays a LaTeX statement out as plain text, with a line for each paragraph, title and item.

use std::collections::HashMap;

use regex_lite::Captures;

use crate::text::pattern;

/// A longer macro names no bound, and expanding it could make the text hundreds of times as long.
const LONGEST_MACRO: usize = 60;

/// Commands in formulas and within sentences stay, since pasted statements have them too.
pub fn plain(source: &str) -> String {
    let title =
        pattern!(r"\\(?:(?:sub)*section\*?|problemname|begin)\s*\{([^{}]*)\}|\\(Input|Output)File");
    let line_break = pattern!(r"\\item\b|\\end\s*\{[^{}]*\}|\\\\");
    // A line that holds only a comment does not end its paragraph.
    let lines = source.lines().filter(|line| !line.trim_start().starts_with('%'));
    let text = lines.map(|line| without_comment(line).trim()).collect::<Vec<_>>().join("\n");
    let text = with_macros_expanded(&text);
    let text = title.replace_all(&text, "\n\n$1$2\n\n");
    let text = line_break.replace_all(&text, "\n\n");
    let paragraphs = text.split("\n\n").map(str::trim).filter(|it| !it.is_empty());
    paragraphs.map(|paragraph| paragraph.replace(['\n', '~'], " ") + "\n").collect()
}

/// Problem setters often name their bounds, as in `\newcommand{\maxn}{10^5}`.
fn with_macros_expanded(text: &str) -> String {
    let definition = pattern!(
        r"\\(?:newcommand|renewcommand|def)\s*\{?(\\[A-Za-z]+)\}?\s*\{((?:[^{}]|\{[^{}]{0,20}\}){0,40})\}"
    );
    let short = definition.captures_iter(text).filter(|it| it[2].len() <= LONGEST_MACRO);
    let macros: HashMap<_, _> = short.map(|it| (it[1].to_owned(), it[2].to_owned())).collect();
    let expand = |command: &Captures<'_>| {
        macros.get(&command[0]).map_or(&command[0], String::as_str).to_owned()
    };
    pattern!(r"\\[A-Za-z]+").replace_all(&definition.replace_all(text, ""), expand).into_owned()
}

fn without_comment(line: &str) -> &str {
    let mut signs = line.match_indices('%').map(|(at, _)| at);
    &line[..signs.find(|&at| !line[..at].ends_with('\\')).unwrap_or(line.len())]
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_macro_stands_for_its_text() {
        assert_eq!(
            super::plain("\\newcommand{\\top}{10^{5}}\n$n \\le \\top$"),
            "$n \\le 10^{5}$\n"
        );
    }

    #[test]
    fn a_long_macro_is_not_expanded() {
        let source = format!("\\def\\a{{{}}}\\a", "{123456789}".repeat(40));
        assert_eq!(super::plain(&source), "\\a\n");
    }

    #[test]
    fn paragraphs_titles_and_items_each_get_a_line() {
        let source = "A 5\\% tax. % a remark\n% another\nPay it.\n\\section*{Input}\nOne\nline:\n\\item $n$\n";
        assert_eq!(super::plain(source), "A 5\\% tax. Pay it.\nInput\nOne line:\n$n$\n");
    }
}
