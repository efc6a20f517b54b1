//! The outline of a source file: its classes and functions, as tree-sitter parses them.
//!
//! A language gives a [`Grammar`] that says what its kinds of node are. The walk through the tree,
//! and the rule that picks the function to call, are the same for all languages.

mod entry;
pub mod names;
mod target;
pub mod trials;

use std::collections::HashSet;
use std::ops::Range;

use tree_sitter::{Node, Parser, Tree};

pub use entry::EntryRule;
pub use target::Target;

/// Declarations that are nested deeper than this are not listed.
const MOST_DEPTH: usize = 32;

/// What a language says of its syntax tree.
pub struct Grammar {
    pub language: fn() -> tree_sitter::Language,
    /// The kinds of node whose literals are code, as in a Python annotation in quotes.
    pub unmasked: &'static [&'static str],
    /// The kinds of node that are strings, characters and the like.
    pub literals: &'static [&'static str],
    /// The part of a node that is never compiled, such as the body of an `#if 0`.
    pub dead_code: fn(Node<'_>, &str) -> Option<Range<usize>>,
    /// What a node declares. It is given the code without comments and literals.
    pub declaration: for<'tree> fn(Node<'tree>, &str) -> Declaration<'tree>,
    pub entry_rule: EntryRule,
}

pub enum Declaration<'tree> {
    Function(Function),
    /// A class, with the node that holds its members.
    Class {
        class: Class,
        body: Node<'tree>,
        members_are_public: bool,
    },
    /// A label such as `public:`, which applies to the members after it.
    Access {
        is_public: bool,
    },
    /// A node that declares nothing itself, but whose children may.
    Container,
    None,
}

#[derive(Debug, Clone, Default)]
pub struct Class {
    pub name: String,
    /// The names of the classes around it, from the outermost, and then its own.
    pub path: Vec<String>,
    pub is_public: bool,
    pub range: Range<usize>,
}

#[derive(Debug, Clone, Default)]
pub struct Function {
    pub name: String,
    /// The path of its class. It is empty for a function outside any class. A grammar gives it only
    /// for a method that stands outside its class, as in Go.
    pub owner: Vec<String>,
    pub parameters: Vec<Parameter>,
    /// The type of its result as it is written, or nothing.
    pub result: String,
    pub is_public: bool,
    pub is_static: bool,
    /// The comments between the previous declaration and this one.
    pub comments: String,
    pub range: Range<usize>,
    /// Where its name starts.
    pub name_offset: usize,
}

#[derive(Debug, Clone, Default)]
pub struct Parameter {
    /// It is empty for a pattern such as `[a, b]`.
    pub name: String,
    /// It is empty where the source gives no type.
    pub type_name: String,
    pub has_default: bool,
    /// Whether it takes all further arguments.
    pub is_rest: bool,
}

pub struct Outline {
    pub text: String,
    /// `text` with comments and dead code blanked, and a `0` in place of each literal.
    /// Every offset stays as it was.
    pub code: String,
    /// The program's other files, blanked in the same way, one after another.
    pub other_code: String,
    pub classes: Vec<Class>,
    pub functions: Vec<Function>,
    grammar: &'static Grammar,
    tree: Tree,
}

impl Outline {
    pub fn parse(grammar: &'static Grammar, text: &str) -> Self {
        let tree = parse(grammar, text);
        let mut outline = Self {
            text: text.to_owned(),
            code: mask(grammar, &tree, text),
            other_code: String::new(),
            classes: Vec::new(),
            functions: Vec::new(),
            grammar,
            tree: tree.clone(),
        };
        outline.list_members(tree.root_node(), &[], true, 0);
        outline
    }

    /// Outlines the first of a program's files, and keeps the code of the others beside it.
    pub fn of_program(grammar: &'static Grammar, files: &[super::sources::SourceFile]) -> Self {
        let mut outline = Self::parse(grammar, &files[0].text);
        for file in &files[1..] {
            outline.other_code += &mask(grammar, &parse(grammar, &file.text), &file.text);
            outline.other_code.push('\n');
        }
        outline
    }

    /// The statements and declarations at the top level of the file.
    pub fn top_level(&self) -> Vec<Node<'_>> {
        children(self.tree.root_node())
    }

    /// Whether `pattern` matches in any file of the program.
    pub fn any_file_has(&self, pattern: &regex_lite::Regex) -> bool {
        pattern.is_match(&self.code) || pattern.is_match(&self.other_code)
    }

    /// Whether the parser met something that it does not know. The file may be legal all the same.
    pub fn has_syntax_error(&self) -> bool {
        self.tree.root_node().has_error()
    }

    /// Whether as many brackets close as open.
    pub fn is_balanced(&self) -> bool {
        let count = |bracket| self.code.matches(bracket).count();
        count('{') == count('}') && count('(') == count(')')
    }

    /// Forgets each class that a later one of the same name replaces, and returns where they stand.
    pub fn forget_replaced_classes(&mut self) -> Vec<Range<usize>> {
        let mut seen = HashSet::new();
        let replaced = self.classes.iter().rev().filter(|class| !seen.insert(&class.path));
        let ranges: Vec<_> = replaced.map(|class| class.range.clone()).collect();
        let is_kept = |range: &Range<usize>| !ranges.iter().any(|it| it.contains(&range.start));
        self.classes.retain(|class| is_kept(&class.range));
        self.functions.retain(|function| is_kept(&function.range));
        ranges
    }

    /// Lets each function replace an earlier one of its name, as in a language without overloads.
    /// It takes the earlier one's place, and its comments too, which people seldom repeat.
    pub fn forget_replaced_functions(&mut self) {
        let mut places = std::collections::HashMap::new();
        for mut function in std::mem::take(&mut self.functions) {
            let key = (function.owner.clone(), function.name.clone());
            let place = *places.entry(key).or_insert(self.functions.len());
            match self.functions.get_mut(place) {
                Some(earlier) => {
                    function.comments.insert_str(0, &earlier.comments);
                    *earlier = function;
                }
                None => self.functions.push(function),
            }
        }
    }

    fn list_members(&mut self, parent: Node<'_>, owner: &[String], public: bool, depth: usize) {
        let mut is_public = public;
        // The root of a tree starts at its first token, which may come after spaces.
        let mut previous_end = if depth == 0 { 0 } else { parent.start_byte() };
        for node in children(parent) {
            let comments = previous_end.min(node.start_byte())..node.start_byte();
            previous_end = node.end_byte();
            if depth > MOST_DEPTH || self.code[node.byte_range()].trim_start().is_empty() {
                continue;
            }
            match (self.grammar.declaration)(node, &self.code) {
                Declaration::Function(function) => self.functions.push(Function {
                    owner: [owner, &function.owner].concat(),
                    is_public: is_public && function.is_public,
                    comments: self.text[comments].to_owned(),
                    ..function
                }),
                Declaration::Class { class, body, members_are_public } => {
                    let path = [owner, std::slice::from_ref(&class.name)].concat();
                    self.classes.push(Class { path: path.clone(), ..class });
                    self.list_members(body, &path, members_are_public, depth + 1);
                }
                Declaration::Access { is_public: from_here_on } => is_public = from_here_on,
                Declaration::Container => self.list_members(node, owner, is_public, depth + 1),
                Declaration::None => {}
            }
        }
    }
}

impl Function {
    /// A public function that `node` defines, of which only the name is known so far.
    pub fn named(name: Node<'_>, node: Node<'_>, code: &str) -> Self {
        Self {
            name: code[name.byte_range()].to_owned(),
            name_offset: name.start_byte(),
            range: node.byte_range(),
            is_public: true,
            ..Self::default()
        }
    }

    /// Whether it is a method of the class that LeetCode calls.
    pub fn is_in_solution_class(&self) -> bool {
        self.owner.last().is_some_and(|class| class == "Solution")
    }

    pub fn parameter_names(&self) -> Vec<String> {
        self.parameters.iter().map(|parameter| parameter.name.clone()).collect()
    }
}

impl Class {
    pub fn named(name: &str, node: Node<'_>) -> Self {
        Self { name: name.to_owned(), range: node.byte_range(), ..Self::default() }
    }
}

fn parse(grammar: &Grammar, text: &str) -> Tree {
    let mut parser = Parser::new();
    parser.set_language(&(grammar.language)()).expect("the grammar fits this tree-sitter");
    parser.parse(text, None).expect("a parser with a language and no time limit gives a tree")
}

fn mask(grammar: &Grammar, tree: &Tree, text: &str) -> String {
    let mut code = text.to_owned();
    let mut dead_until = 0;
    let mut pending = vec![tree.root_node()];
    while let Some(node) = pending.pop() {
        let range = node.byte_range();
        if range.is_empty() || range.end <= dead_until || grammar.unmasked.contains(&node.kind()) {
            continue;
        }
        if node.kind().ends_with("comment") {
            blank(&mut code, range, "", "");
        } else if grammar.literals.contains(&node.kind()) {
            blank(&mut code, range, "0", "");
        } else {
            if let Some(dead) = (grammar.dead_code)(node, text) {
                dead_until = dead.end;
                blank(&mut code, dead, "", "");
            }
            let first = pending.len();
            pending.extend(node.named_children(&mut node.walk()));
            pending[first..].reverse();
        }
    }
    code
}

/// Overwrites `range` with spaces between `start` and `end`. Line ends and offsets stay.
pub fn blank(text: &mut String, range: Range<usize>, start: &str, end: &str) {
    let space = |byte| if byte == b'\n' { '\n' } else { ' ' };
    let mut spaces: String = text[range.clone()].bytes().map(space).collect();
    if spaces.len() >= start.len() + end.len() {
        spaces.replace_range(..start.len(), start);
        spaces.replace_range(spaces.len() - end.len().., end);
    }
    text.replace_range(range, &spaces);
}

/// The named children of `node`, without comments.
pub fn children(node: Node<'_>) -> Vec<Node<'_>> {
    let is_code = |child: &Node<'_>| !child.kind().ends_with("comment");
    node.named_children(&mut node.walk()).filter(is_code).collect()
}

/// The text of one of a node's fields, with single spaces. It is empty where the node has none.
pub fn field_text(node: Node<'_>, field: &str, code: &str) -> String {
    let child = node.child_by_field_name(field);
    child.map(|child| single_spaced(&code[child.byte_range()])).unwrap_or_default()
}

pub fn single_spaced(code: &str) -> String {
    code.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Whether `word` stands in `code` as a whole name.
pub fn mentions(code: &str, word: &str) -> bool {
    code.match_indices(word).any(|(at, _)| {
        !code[..at].ends_with(is_name_letter)
            && !code[at + word.len()..].starts_with(is_name_letter)
    })
}

fn is_name_letter(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_' || letter == '$'
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_inside_another_is_no_mention() {
        assert!(mentions("a.solve(1)", "solve"));
        assert!(!mentions("resolve(solve_all)", "solve"));
    }

    #[test]
    fn comments_and_literals_are_blanked_in_place() {
        let text = "char a /* 한\n} */ = '}'; auto b = R\"({)\"; // x\n#if 0\nint c;\n#endif\n";
        let outline = Outline::parse(&crate::lang::cpp::GRAMMAR, text);
        assert_eq!(outline.code.len(), text.len());
        assert_eq!(outline.code.lines().count(), text.lines().count());
        assert_eq!(single_spaced(&outline.code), "char a = 0 ; auto b = 0 ; #if 0 #endif");
    }
}
