//! Expands quotes, variables, `$(command)` and `$((arithmetic))`.

use crate::run::{Shell, Streams};

impl Shell {
    /// What an expansion outside quotes gives is split at spaces.
    pub fn fields(&mut self, word: &str, streams: &Streams) -> Vec<String> {
        let text = self.expand(word, streams);
        if word.contains(['"', '\'']) {
            vec![text]
        } else {
            text.split_whitespace().map(String::from).collect()
        }
    }

    pub fn expand(&mut self, word: &str, streams: &Streams) -> String {
        let (mut text, mut rest, mut quote) = (String::new(), word, None);
        while let Some(c) = rest.chars().next() {
            rest = &rest[c.len_utf8()..];
            match (quote, c) {
                (Some(open), _) if c == open => quote = None,
                (None, '\'' | '"') => quote = Some(c),
                (None | Some('"'), '$') => text += &self.substitute(&mut rest, streams),
                _ => text.push(c),
            }
        }
        text
    }

    /// Takes what follows a `$` from the start of `rest`.
    fn substitute(&mut self, rest: &mut &str, streams: &Streams) -> String {
        let is_in_name = |c: char| c.is_ascii_alphanumeric() || c == '_';
        let length = match rest.chars().next() {
            Some('(') => parentheses_length(rest),
            Some('{') => rest.find('}').map_or(rest.len(), |at| at + 1),
            Some('0'..='9') => 1,
            _ => rest.find(|c| !is_in_name(c)).unwrap_or(rest.len()),
        };
        let taken;
        (taken, *rest) = rest.split_at(length);
        if taken.starts_with("((") {
            let formula = self.expand(taken, streams).replace(' ', "");
            self.sum(&mut formula.as_str()).to_string()
        } else if taken.starts_with('(') {
            let captured = streams.captured();
            let _ = self.run_text(&taken[1..taken.len() - 1], &captured);
            String::from_utf8_lossy(&captured.into_output()).trim_end().to_owned()
        } else {
            let name = taken.trim_matches(['{', '}']);
            let (name, default) = name.split_once(":-").unwrap_or((name, ""));
            self.variable(name).unwrap_or_else(|| default.into())
        }
    }

    fn sum(&self, rest: &mut &str) -> i64 {
        let mut value = self.product(rest);
        while let Some(sign) = take(rest, "+-") {
            let term = self.product(rest);
            value += if sign == '+' { term } else { -term };
        }
        value
    }

    fn product(&self, rest: &mut &str) -> i64 {
        let mut value = self.factor(rest);
        while let Some(sign) = take(rest, "*/%") {
            let factor = self.factor(rest);
            value = match sign {
                '*' => value * factor,
                '/' => value / factor,
                _ => value % factor,
            };
        }
        value
    }

    fn factor(&self, rest: &mut &str) -> i64 {
        match take(rest, "(-") {
            Some('-') => -self.factor(rest),
            Some(_) => {
                let value = self.sum(rest);
                take(rest, ")");
                value
            }
            None => {
                let name;
                (name, *rest) =
                    rest.split_at(rest.find(|c: char| !c.is_alphanumeric()).unwrap_or(rest.len()));
                name.parse().ok().or_else(|| self.variable(name)?.parse().ok()).unwrap_or(0)
            }
        }
    }
}

fn take(rest: &mut &str, signs: &str) -> Option<char> {
    let sign = rest.chars().next().filter(|&c| signs.contains(c))?;
    *rest = &rest[1..];
    Some(sign)
}

fn parentheses_length(text: &str) -> usize {
    let mut depth = 0;
    let closes_all = |c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth == 0
    };
    text.find(closes_all).map_or(text.len(), |at| at + 1)
}
