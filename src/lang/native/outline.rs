//! Finds the functions of a C, C++ or Rust file in its masked code, and the one to call.

use crate::lang::scan::{self, pattern};
use crate::model::Style;

/// A pair of braces, with what leads up to it.
#[derive(Debug, Clone, Copy)]
pub struct Block<'a> {
    /// All since the block before.
    pub before: &'a str,
    /// The end of that: this block's own declaration.
    pub head: &'a str,
    pub body: &'a str,
}

/// The outermost blocks of `code`.
pub fn blocks(code: &str) -> Vec<Block<'_>> {
    let (mut found, mut previous, mut start, mut at) = (Vec::new(), 0, 0, 0);
    while let Some(&byte) = code.as_bytes().get(at) {
        let is_open = matches!(byte, b'{' | b'(' | b'[');
        let end = if is_open { scan::close_of(code, at) } else { at + 1 };
        if byte == b'{' {
            let (before, head, body) = (&code[previous..at], &code[start..at], &code[at + 1..end]);
            found.push(Block { before, head, body });
            previous = end;
        }
        if matches!(byte, b'{' | b';') {
            start = end;
        }
        at = end;
    }
    found
}

#[derive(Debug, Clone)]
pub struct Function<'a> {
    pub name: &'a str,
    /// What stands before the name, and after the parameters.
    pub prefix: &'a str,
    pub suffix: &'a str,
    pub parameters: Vec<&'a str>,
    pub body: &'a str,
    pub is_public: bool,
}

impl<'a> Function<'a> {
    /// `pattern` captures the name, and ends with the parenthesis that opens the parameters.
    pub fn of(block: Block<'a>, pattern: &regex_lite::Regex) -> Option<Self> {
        let is_own = |found: &regex_lite::Captures<'_>| found[1] != *"__attribute__";
        let found = pattern.captures_iter(block.head).find(is_own)?;
        let (name, open) = (found.get(1)?, found.get(0)?.end());
        let close = scan::close_of(block.head, open - 1);
        Some(Self {
            name: name.as_str(),
            prefix: &block.head[..name.start()],
            suffix: &block.head[close..],
            parameters: split(block.head.get(open..close - 1)?),
            body: block.body,
            is_public: true,
        })
    }

    /// A call to an overload counts, and one to itself does not.
    fn is_used_by(&self, other: &Self) -> bool {
        !std::ptr::eq(self, other) && mentions(other.body, self.name)
    }
}

/// At the commas that are in no brackets.
fn split(list: &str) -> Vec<&str> {
    let mut depth = 0;
    let items = list.split(|letter| {
        depth += i32::from("<([{".contains(letter)) - i32::from(">)]}".contains(letter));
        letter == ',' && depth <= 0
    });
    items.map(str::trim).filter(|item| !matches!(*item, "" | "void")).collect()
}

/// Whether `word` stands in `code` as a whole name.
pub fn mentions(code: &str, word: &str) -> bool {
    let is_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    code.match_indices(word).any(|(at, _)| {
        !code[..at].ends_with(is_name) && !code[at + word.len()..].starts_with(is_name)
    })
}

/// With single spaces.
pub fn tidy(code: &str) -> String {
    code.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// More functions than this are not compared with each other, which takes quadratic time.
const MOST_COMPARED: usize = 200;

/// The function that a judge would call: `solution`, else a public one that no other uses.
/// The first of several, since people keep further attempts below the one that they submitted.
pub fn entry<'a>(functions: &[Function<'a>]) -> Option<Function<'a>> {
    let is_used = |function: &Function<'_>| {
        functions.len() <= MOST_COMPARED && functions.iter().any(|other| function.is_used_by(other))
    };
    let looks_like_a_helper = |function: &Function<'_>| {
        pattern!(r"(?i)^(?:print|show|debug|dump|display|test|swap$|min$|max$|cmp|compare$)")
            .is_match(function.name)
    };
    let rank = |function: &&Function<'_>| {
        (
            function.name != "solution",
            !function.is_public,
            function.parameters.is_empty(),
            looks_like_a_helper(function),
            is_used(function),
        )
    };
    functions.iter().min_by_key(rank).cloned()
}

/// What speaks for and against calling a file's function.
#[derive(Debug, Clone, Copy)]
pub struct Signs {
    pub has_main: bool,
    pub reads_input: bool,
}

impl Signs {
    /// The function to call, or `None` for a whole program. `wanted` says what was looked for.
    pub fn choose<'a>(
        self,
        style: Option<Style>,
        entry: Option<Function<'a>>,
        wanted: &str,
    ) -> Result<Option<Function<'a>>, String> {
        match (style, entry) {
            (Some(Style::Stdio), _) | (None, None) => Ok(None),
            (Some(Style::Function), None) => Err(format!(
                "there is no function to call: define {wanted}, or set style = \"stdio\" in problem.toml"
            )),
            (None, Some(entry))
                if self.has_main && (self.reads_input || entry.parameters.is_empty()) =>
            {
                Ok(None)
            }
            (_, entry) => Ok(entry),
        }
    }
}

/// Code that is not cannot be outlined, and gets no call added: the compiler's words are clearer.
pub fn is_balanced(code: &str) -> bool {
    let count = |letter| code.matches(letter).count();
    count('{') == count('}') && count('(') == count(')')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blocks_have_their_own_declarations_as_heads() {
        let found = blocks("int n; int f(int a = {1}) { if (a) { } } x; struct S { };");
        let heads: Vec<_> = found.iter().map(|block| block.head.trim()).collect();
        assert_eq!(heads, ["int f(int a = {1})", "struct S"]);
    }

    #[test]
    fn parameters_split_only_at_outer_commas() {
        assert_eq!(split("map<int, int> a, (i32, i32) b,"), ["map<int, int> a", "(i32, i32) b"]);
        assert!(split(" void ").is_empty());
    }

    #[test]
    fn a_name_inside_another_is_no_mention() {
        assert!(mentions("a.solve(1)", "solve"));
        assert!(!mentions("resolve(solve_all)", "solve"));
    }
}
