//! Parses a script. Words keep their quotes until they are expanded.

use std::iter::Peekable;
use std::vec::IntoIter;

use crate::unknown;

const OPERATORS: [&str; 14] =
    ["&&", "||", ";;", ">&2", "2>", ">>", ";", "\n", "|", "<", ">", ")", "&", "("];
const CLOSING_WORDS: [&str; 8] = ["then", "else", "fi", "do", "done", "esac", "}", ";;"];

pub enum Command {
    Simple(Vec<String>),
    /// A command, an operator such as `<`, and the name of a file.
    Redirected(Box<Command>, String, String),
    /// Two commands, and the `&&`, `||` or `|` between them.
    Joined(Box<Command>, String, Box<Command>),
    List(Vec<Command>),
    /// The condition, and the commands for true and for false.
    If(Box<[Command; 3]>),
    /// The condition and the body.
    While(Box<[Command; 2]>),
    /// The subject, and the patterns and the commands of each arm.
    Case(String, Vec<(Vec<String>, Command)>),
}

pub fn parse(script: &str) -> Command {
    let mut parser = Parser(tokens(script).into_iter().peekable());
    let list = parser.list();
    parser.0.next().map_or(list, |token| unknown(&token))
}

fn tokens(mut rest: &str) -> Vec<String> {
    let mut tokens = Vec::new();
    loop {
        rest = rest.trim_start_matches([' ', '\t']);
        if rest.starts_with('#') {
            rest = &rest[rest.find('\n').unwrap_or(rest.len())..];
        }
        if rest.is_empty() {
            return tokens;
        }
        let operator = OPERATORS.iter().find(|operator| rest.starts_with(**operator));
        let (token, after) =
            rest.split_at(operator.map_or_else(|| word_length(rest), |it| it.len()));
        tokens.push(token.to_owned());
        rest = after;
    }
}

fn word_length(text: &str) -> usize {
    let (mut quote, mut depth) = (None, 0);
    for (at, c) in text.char_indices() {
        match (quote, c) {
            (Some(open), _) if c == open => quote = None,
            (Some(_), _) => {}
            (None, '\'' | '"') => quote = Some(c),
            (None, '(') => depth += 1,
            (None, ')') if depth > 0 => depth -= 1,
            (None, _) if depth == 0 && " \t\n;&|<>)".contains(c) => return at,
            _ => {}
        }
    }
    text.len()
}

struct Parser(Peekable<IntoIter<String>>);

impl Parser {
    fn take(&mut self, wanted: &[&str]) -> Option<String> {
        self.0.next_if(|token| wanted.contains(&token.as_str()))
    }

    fn word(&mut self) -> String {
        self.0.next().unwrap_or_else(|| unknown("a script that ends early"))
    }

    fn skip_separators(&mut self) {
        while self.take(&[";", "\n"]).is_some() {}
    }

    fn list(&mut self) -> Command {
        let mut commands = Vec::new();
        self.skip_separators();
        while self.0.peek().is_some_and(|token| !CLOSING_WORDS.contains(&token.as_str())) {
            commands
                .push(self.joined(&["&&", "||"], |parser| parser.joined(&["|"], Self::command)));
            self.skip_separators();
        }
        Command::List(commands)
    }

    fn list_until(&mut self, closing: &str) -> Command {
        let list = self.list();
        self.take(&[closing]).map_or_else(|| unknown(&format!("a missing {closing}")), |_| list)
    }

    fn joined(&mut self, operators: &[&str], part: fn(&mut Self) -> Command) -> Command {
        let mut left = part(self);
        while let Some(operator) = self.take(operators) {
            left = Command::Joined(left.into(), operator, part(self).into());
        }
        left
    }

    fn command(&mut self) -> Command {
        let mut command = match self.take(&["if", "while", "case", "{"]).as_deref() {
            Some("if") => {
                let (condition, if_true) = (self.list_until("then"), self.list());
                self.take(&["else"]);
                Command::If([condition, if_true, self.list_until("fi")].into())
            }
            Some("while") => {
                Command::While([self.list_until("do"), self.list_until("done")].into())
            }
            Some("case") => self.case(),
            Some(_) => self.list_until("}"),
            None => {
                let next = || self.0.next_if(|token| !OPERATORS.contains(&token.as_str()));
                let words = Vec::from_iter(std::iter::from_fn(next));
                if words.is_empty() { unknown(&self.word()) } else { Command::Simple(words) }
            }
        };
        while let Some(operator) = self.take(&["<", ">", ">>", "2>", ">&2"]) {
            let file = if operator == ">&2" { String::new() } else { self.word() };
            command = Command::Redirected(command.into(), operator, file);
        }
        command
    }

    fn case(&mut self) -> Command {
        let (subject, mut arms) = (self.word(), Vec::new());
        self.take(&["in"]);
        self.skip_separators();
        while self.take(&["esac"]).is_none() {
            let mut patterns = vec![self.word()];
            while self.word() == "|" {
                patterns.push(self.word());
            }
            arms.push((patterns, self.list_until(";;")));
            self.skip_separators();
        }
        Command::Case(subject, arms)
    }
}
