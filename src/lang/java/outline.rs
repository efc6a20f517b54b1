//! The package and the top-level classes of a Java file.

use crate::lang::scan::{self, captured, pattern};

pub struct Outline {
    pub package: Option<String>,
    pub classes: Vec<Class>,
}

pub struct Class {
    pub name: String,
    pub is_public: bool,
    pub has_main: bool,
}

impl Outline {
    pub fn of(text: &str) -> Self {
        let code = scan::mask(text);
        let package = captured(pattern!(r"\bpackage\s+([^;{]+);"), &code).next();
        let header =
            pattern!(r"((?:[\w-]+\s+)*?)\b(?:class|interface|enum|record)\s+([^\s<({]+)[^{]*\{");
        let mut classes = Vec::new();
        let mut from = 0;
        while let Some(found) = header.captures_at(&code, from) {
            let open = found.get(0).map_or(from, |whole| whole.end() - 1);
            from = scan::close_of(&code, open);
            classes.push(Class {
                name: found[2].to_owned(),
                is_public: found[1].split_whitespace().any(|word| word == "public"),
                has_main: pattern!(r"\bvoid\s+main\s*\(").is_match(&code[open..from]),
            });
        }
        Self { package: package.map(|name| name.split_whitespace().collect()), classes }
    }

    /// Of several with a `main`, the one that a judge would start.
    pub fn main_class(&self) -> Option<&Class> {
        self.classes
            .iter()
            .filter(|class| class.has_main)
            .min_by_key(|class| (class.name != "Main", !class.is_public))
    }

    pub fn qualified(&self, class: &str) -> String {
        self.package
            .as_ref()
            .map_or_else(|| class.to_owned(), |package| format!("{package}.{class}"))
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
        assert_eq!(names, [("Pair", false), ("미로", true)]);
        assert_eq!(outline.qualified(&outline.main_class().unwrap().name), "백준.bfs.미로");
    }
}
