//! Reads a C function's signature: which parameters are arguments, and which are their lengths.

use crate::lang::outline::{self, Function, single_spaced};
use crate::lang::scan::{captured, pattern};
use crate::message::{Message, build as say};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Type {
    /// It has no pointers and no qualifiers.
    pub base: String,
    /// Its levels of pointers and arrays. The one that leads to a node is not counted.
    pub depth: usize,
    /// Whether a pointer leads to a struct, as it does to a node and to a `NestedInteger`.
    pub is_pointer_to_object: bool,
    /// N, in `int a[][N]`.
    pub width: Option<String>,
}

/// What is passed for a parameter. The lengths are those of the last argument before them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Argument,
    Length,
    /// The length that all rows have.
    Width,
    Widths,
    ResultLength,
    ResultWidths,
}

#[derive(Debug)]
pub struct Parameter {
    pub role: Role,
    pub of_type: Type,
    /// It is in lower case and has no `_`, so that `a_size` and `aSize` are alike.
    name: String,
}

#[derive(Debug)]
pub struct Signature {
    pub name: String,
    /// `None` for `void`.
    pub result: Option<Type>,
    pub parameters: Vec<Parameter>,
}

impl Type {
    fn new(written: &str) -> Self {
        let (words, brackets) = written.split_at(written.find('[').unwrap_or(written.len()));
        let noise = pattern!(
            r"\b(?:const|static|inline|extern|register|volatile|_*restrict_*)\b|__attribute__\s*\(.*\)|[*()]"
        );
        let sizes: Vec<_> = captured(pattern!(r"\[([^\]]*)\]"), brackets).collect();
        let depth = words.matches('*').count() + sizes.len();
        let is_table = depth == 2 && (sizes.len() == 2 || words.contains('('));
        let width = sizes.last().filter(|_| is_table).map(|&size| size.to_owned());
        let base = single_spaced(&noise.replace_all(words, " "));
        let is_pointer_to_object = depth > 0 && is_object(&base);
        Self { base, depth: depth - usize::from(is_pointer_to_object), is_pointer_to_object, width }
    }

    /// Spells the type for a message.
    pub fn name(&self) -> String {
        self.base.clone() + &"*".repeat(self.depth + usize::from(self.is_pointer_to_object))
    }

    fn is_integer(&self) -> bool {
        pattern!(r"\b(?:int|long|unsigned|short|s?size_t|u?int\d+_t)\b").is_match(&self.base)
    }
}

impl Signature {
    pub fn of(function: &Function) -> Result<Self, Message> {
        let mut parameters: Vec<Parameter> = Vec::new();
        for parameter in &function.parameters {
            if parameter.name.is_empty() {
                return Err(say::unnamed_parameter(&parameter.type_name, &function.name));
            }
            let of_type = Type::new(&parameter.type_name);
            let name = parameter.name.to_lowercase().replace('_', "");
            let role = role(&name, &of_type, &parameters, function.name != "solution");
            parameters.push(Parameter { role, of_type, name });
        }
        let mut result = Type::new(&function.result);
        if result.base.is_empty() {
            result.base = "int".into();
        }
        let result = Some(result).filter(|result| result.name() != "void");
        Ok(Self { name: function.name.to_owned(), result, parameters })
    }

    pub fn arguments(&self) -> impl Iterator<Item = &Parameter> {
        self.parameters.iter().filter(|it| it.role == Role::Argument)
    }

    /// `function` as a case sees it: without the lengths, and with a `*` for each level of arrays.
    pub fn as_called(&self, function: &Function) -> Function {
        let parameter = |it: &Parameter| outline::Parameter {
            name: it.name.clone(),
            type_name: it.of_type.name(),
            ..Default::default()
        };
        Function {
            parameters: self.arguments().map(parameter).collect(),
            result: self.result.as_ref().map_or("void".into(), Type::name),
            ..function.clone()
        }
    }

    pub fn wants_shape(&self) -> bool {
        self.result.as_ref().is_some_and(|result| result.depth > 0)
    }
}

pub fn is_object(written: &str) -> bool {
    pattern!(r"\b(?:struct|ListNode|TreeNode|Node|NestedInteger)\b").is_match(written)
}

/// People rename parameters, so places and types count as well as names.
fn role(name: &str, of_type: &Type, earlier: &[Parameter], is_leetcode: bool) -> Role {
    if !of_type.is_integer() {
        return Role::Argument;
    }
    let is_of_result = pattern!(r"^(?:ret|res|ans|out|col).*(?:size|len)").is_match(name);
    let is_size = of_type.base == "size_t";
    let array =
        earlier.iter().rfind(|it| it.role == Role::Argument).filter(|it| it.of_type.depth > 0);
    match (array, earlier.last().map(|it| it.role), of_type.depth) {
        (Some(array), Some(Role::Argument), 0) => {
            let is_named = name
                .strip_prefix(&array.name)
                .is_some_and(|rest| pattern!(r"^s?(?:len|size|row|count|cnt)").is_match(rest));
            let is_string = array.of_type.name() == "char*";
            let is_likely = is_size || is_leetcode || matches!(name, "len" | "length" | "size");
            if is_named || (is_likely && !is_string) { Role::Length } else { Role::Argument }
        }
        (Some(array), Some(Role::Length), depth @ (0 | 1))
            if array.of_type.depth > 1 && (is_size || name.contains("col")) =>
        {
            if depth == 0 {
                Role::Width
            } else {
                Role::Widths
            }
        }
        (_, _, 1) if is_of_result => Role::ResultLength,
        (_, _, 2) if is_of_result => Role::ResultWidths,
        _ => Role::Argument,
    }
}

pub fn has_leetcode_parameters(function: &Function) -> bool {
    function.parameters.iter().any(|parameter| {
        parameter.name.ends_with("Size")
            || pattern!(r"\b(?:List|Tree)Node\b").is_match(&parameter.type_name)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lang::outline::Outline;

    fn read(head: &str) -> String {
        let outline = Outline::parse(&crate::lang::c::GRAMMAR, &format!("{head} {{}}"));
        let signature = Signature::of(&outline.functions[0]).unwrap();
        let parameters = signature.parameters.iter().map(|it| match (it.role, &it.of_type.width) {
            (Role::Argument, None) => it.of_type.name(),
            (Role::Argument, Some(width)) => format!("{}[][{width}]", it.of_type.base),
            (role, _) => format!("{role:?}"),
        });
        let result = signature.result.as_ref().map_or("void".into(), Type::name);
        format!("{} -> {result}", parameters.collect::<Vec<_>>().join(", "))
    }

    #[test]
    fn lengths_are_told_from_arguments() {
        for (head, expected) in [
            ("int* solution(int n, int info[], size_t info_len)", "int, int*, Length -> int*"),
            ("int solution(int a[], int k)", "int*, int -> int"),
            ("char *solution(const char* s, size_t n)", "char*, size_t -> char*"),
            (
                "long long solution(int** a, size_t a_rows, size_t a_cols, const char* b[], size_t b_len)",
                "int**, Length, Width, char**, Length -> long long",
            ),
            (
                "void solution(int (*a)[2], int a_len, int b[][3])",
                "int[][2], Length, int[][3] -> void",
            ),
            (
                "static int **f(int **m, int n, int *mColSize, int k, int *returnSize, int **returnColumnSizes)",
                "int**, Length, Widths, int, ResultLength, ResultWidths -> int**",
            ),
            (
                "struct ListNode* f(struct ListNode** lists, int listsSize, struct TreeNode *t, int k)",
                "struct ListNode**, Length, struct TreeNode*, int -> struct ListNode*",
            ),
        ] {
            assert_eq!(read(head), expected);
        }
    }
}
