//! The package, the classes and the methods of a Java file.

use std::ops::Range;

use crate::lang::scan::{self, captured, pattern};

/// Classes nested deeper than this are passed over.
const MOST_DEPTH: usize = 8;

pub struct Outline {
    /// Without its comments and literals.
    pub code: String,
    pub package: Option<String>,
    pub classes: Vec<Class>,
}

#[derive(Default)]
pub struct Class {
    /// As the JVM has it: `Outer$Inner`.
    pub name: String,
    /// Only at the top level.
    pub is_public: bool,
    pub methods: Vec<Method>,
    pub whole: Range<usize>,
}

pub struct Method {
    pub name: String,
    pub is_public: bool,
    pub is_static: bool,
    pub has_parameters: bool,
    /// With its modifiers and annotations.
    pub whole: Range<usize>,
}

impl Class {
    pub fn simple_name(&self) -> &str {
        self.name.rsplit('$').next().unwrap_or_default()
    }

    pub fn is_solution(&self) -> bool {
        self.simple_name() == "Solution"
    }
}

impl Outline {
    pub fn of(text: &str) -> Self {
        let code = scan::mask(text);
        let package = captured(pattern!(r"\bpackage\s+([^;{]+);"), &code).next();
        let package = package.map(|name| name.split_whitespace().collect());
        let mut classes = Vec::new();
        read_members(&code, 0..code.len(), &mut Class::default(), &mut classes, 0);
        Self { code, package, classes }
    }

    pub fn methods(&self) -> impl Iterator<Item = (&Class, &Method)> {
        self.classes.iter().flat_map(|class| class.methods.iter().map(move |it| (class, it)))
    }

    /// Of several with a `main`, the one that a judge would start.
    pub fn main_class(&self) -> Option<&Class> {
        let mains = self.methods().filter(|(_, method)| method.name == "main");
        mains.map(|(class, _)| class).min_by_key(|class| (class.name != "Main", !class.is_public))
    }

    /// Whether there is a `main` outside any class, as newer Java allows.
    pub fn has_loose_main(&self) -> bool {
        self.main_class().is_none() && pattern!(r"\bvoid\s+main\s*\(").is_match(&self.code)
    }

    pub fn qualified(&self, class: &str) -> String {
        self.package
            .as_ref()
            .map_or_else(|| class.to_owned(), |package| format!("{package}.{class}"))
    }
}

/// Goes through the blocks in `body`, each of which is told by the words before it.
fn read_members(
    code: &str,
    body: Range<usize>,
    owner: &mut Class,
    classes: &mut Vec<Class>,
    depth: usize,
) {
    let class_header = pattern!(r"\b(?:class|interface|enum|record)\s+([^\s<({]+)");
    let method_header = pattern!(r"[^\s(][\s>\]]+([^\s<>\[\]().=@]+)\s*\(([^()]*)\)[^()=]*$");
    let mut from = body.start;
    while let Some(open) = code.get(from..body.end).and_then(|rest| Some(from + rest.find('{')?)) {
        let header = code[from..open].rsplit(';').next().unwrap_or_default();
        let has = |modifier| header.split_whitespace().any(|word| word == modifier);
        from = scan::close_of(code, open);
        let whole = open - header.len()..from;
        if let Some(name) = captured(class_header, header).next() {
            let name = if depth == 0 { name.to_owned() } else { format!("{}${name}", owner.name) };
            let mut class =
                Class { name, is_public: depth == 0 && has("public"), methods: vec![], whole };
            let place = classes.len();
            if depth < MOST_DEPTH {
                read_members(code, open + 1..from, &mut class, classes, depth + 1);
            }
            classes.insert(place, class);
        } else if let Some(found) = method_header.captures(header)
            && !has("new")
            && &found[1] != owner.simple_name()
        {
            owner.methods.push(Method {
                name: found[1].to_owned(),
                is_public: has("public"),
                is_static: has("static"),
                has_parameters: !found[2].trim().is_empty(),
                whole,
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_class_to_start_past_comments_and_inner_classes() {
        let outline = Outline::of(
            "// class Wrong { void main(\npackage 백준.bfs;\nimport java.util.*;\nclass Pair<A> { class Inner {} }\n\
             public final class 미로 { String s = \"}\"; public static void main(String[] a) {} }",
        );
        let names: Vec<_> =
            outline.classes.iter().map(|class| (&*class.name, class.is_public)).collect();
        assert_eq!(names, [("Pair", false), ("Pair$Inner", false), ("미로", true)]);
        assert_eq!(outline.qualified(&outline.main_class().unwrap().name), "백준.bfs.미로");
    }
}
