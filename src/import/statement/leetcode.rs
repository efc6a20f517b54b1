//! Examples as `Input: nums = [2,7], target = 9` and `Output: [0,1]`.

use super::calls::function;
use super::cells;
use super::rows::{open_lists, split_outside_values};
use crate::import::{Found, Imported};
use crate::message::{Message, import};
use crate::model::Platform;
use crate::statement::page::{Kind, Line, is_name, quoted};
use crate::text::pattern;
use crate::text::value::Value;

const INPUT: &[&str] = &["input", "입력", "输入"];
const OUTPUT: &[&str] = &["output", "출력", "输出"];

/// What follows one of `labels` on the line.
fn after<'a>(labels: &[&str], line: &'a Line) -> Option<&'a str> {
    let text = line.text.trim_start_matches([' ', '\t', '*', '-']).trim_end();
    let label = labels
        .iter()
        .find(|it| text.get(..it.len()).is_some_and(|start| start.eq_ignore_ascii_case(it)))?;
    let rest = text[label.len()..].trim_start_matches(['*', ' ']);
    rest.strip_prefix([':', '：'])
        .map(|it| it.trim_start_matches('*').trim())
        .or(rest.is_empty().then_some(""))
}

/// The name, if there is one, and the value.
fn argument(text: &str) -> (Option<&str>, &str) {
    let named = text.split_once('=').filter(|(name, _)| is_name(name.trim()));
    named.map_or((None, text), |(name, value)| (Some(name.trim()), value))
}

fn is_named(text: &str) -> bool {
    matches!(argument(text), (Some(_), _))
}

/// Whether line `at` begins an example, as opposed to a description of the input.
fn begins(lines: &[Line], at: usize) -> bool {
    match after(INPUT, &lines[at]) {
        Some("") if lines[at].text.contains("입력") => false,
        Some("") => lines[at + 1..].iter().find(|it| !it.is_blank()).is_some_and(|next| {
            is_named(&next.text) || next.text.trim_start().starts_with(['[', '"', '“'])
        }),
        Some(text) => {
            is_named(text) || text.starts_with(|c: char| c.is_ascii_digit() || "[\"“-".contains(c))
        }
        None => false,
    }
}

pub fn is_there(lines: &[Line]) -> bool {
    (0..lines.len()).any(|at| begins(lines, at))
}

/// The lines before the example of a follow-up question, which the judge does not ask.
fn without_follow_up(lines: &[Line]) -> &[Line] {
    let title = pattern!(r"(?i)\A\W*follow[- ]?up examples?\W*\z");
    &lines[..lines.iter().position(|line| title.is_match(&line.text)).unwrap_or(lines.len())]
}

pub fn read(lines: &[Line]) -> Found {
    let lines = without_follow_up(lines);
    let starts: Vec<_> = (0..lines.len()).filter(|at| begins(lines, *at)).collect();
    let (mut parameters, mut calls) = (Vec::<String>::new(), Vec::<Vec<Value>>::new());
    let mut returns_length = false;
    for (index, start) in starts.iter().enumerate() {
        let lines = &lines[*start..starts.get(index + 1).copied().unwrap_or(lines.len())];
        let number = lines[0].number;
        let Some(middle) = lines.iter().position(|line| after(OUTPUT, line).is_some()) else {
            return Err(import::leetcode_no_output(number));
        };
        let (names, mut call) = arguments(&lines[..middle])?;
        let count = calls.first().map_or(call.len(), |first| first.len() - 1);
        if call.len() != count {
            return Err(import::argument_counts_differ(number, call.len(), count));
        }
        if count > 100 {
            return Err(import::too_many_arguments(number));
        }
        if parameters.is_empty() {
            parameters = names;
        } else {
            // A later example may give its arguments in another order.
            let place = |parameter| names.iter().position(|name| name == parameter);
            let order: Vec<_> = parameters.iter().filter_map(place).collect();
            if order.len() == count {
                call = order.into_iter().map(|at| call[at].clone()).collect();
            }
        }
        let output = output(&lines[middle..], parameters.first())?;
        if !calls.is_empty() && output.is_in_place != returns_length {
            return Err(import::outputs_differ_in_kind(number));
        }
        returns_length = output.is_in_place;
        call.push(output.answer);
        calls.push(call);
    }
    if calls.is_empty() {
        return Ok(None);
    }
    let list_methods = list_methods(&calls);
    if list_methods.is_some() {
        parameters.clear();
        calls.iter_mut().for_each(|example| drop_nulls(&mut example[1]));
    }
    let platform = Some(Platform::Leetcode);
    Ok(Some(Imported { returns_length, platform, list_methods, ..function(parameters, &calls) }))
}

/// Older statements write `[null]` for a method that takes no arguments.
fn drop_nulls(arguments: &mut Value) {
    let Value::List(arguments) = arguments else { return };
    for none in arguments.iter_mut().skip(1).filter(|it| it.as_list() == Some(&[Value::Null])) {
        *none = Value::List(Vec::new());
    }
}

/// The methods that return a list. `None` unless each example lists calls on a class, and their results.
fn list_methods(examples: &[Vec<Value>]) -> Option<Vec<String>> {
    let mut methods = Vec::new();
    for example in examples {
        let [Value::List(names), Value::List(_), Value::List(results)] = &example[..] else {
            return None;
        };
        let is_class = names.first()?.as_str()?.starts_with(char::is_uppercase);
        if !is_class || results.first() != Some(&Value::Null) {
            return None;
        }
        let of_lists = names.iter().zip(results).filter(|(_, result)| result.as_list().is_some());
        methods.extend(of_lists.filter_map(|(name, _)| name.as_str().map(String::from)));
    }
    methods.sort();
    methods.dedup();
    Some(methods)
}

/// The names of an example's arguments, if all have one, and their values.
fn arguments(lines: &[Line]) -> Result<(Vec<String>, Vec<Value>), Message> {
    let number = lines[0].number;
    // A tree may be drawn below the values, after an empty line.
    let is_branch = |line: &Line| !line.is_blank() && line.text.chars().all(|c| " /\\".contains(c));
    let gap = lines
        .iter()
        .position(is_branch)
        .and_then(|at| lines[..at].iter().rposition(Line::is_blank));
    let has_values = after(INPUT, &lines[0]).is_some_and(|it| !it.is_empty());
    let end = gap.filter(|_| has_values).unwrap_or(lines.len());
    let rest = lines[1..end].iter().map(|line| line.text.trim());
    let text = after(INPUT, &lines[0])
        .into_iter()
        .chain(rest)
        .collect::<Vec<_>>()
        .join("\n")
        .replace("=\n", "=");
    let pieces = split_outside_values(&text, |c| ",\n，".contains(c))
        .into_iter()
        .filter(|it| !it.trim().is_empty());
    let (names, texts): (Vec<_>, Vec<_>) = pieces.map(argument).unzip();
    let values = texts.iter().map(|text| parse(text, number)).collect::<Result<Vec<_>, _>>()?;
    let names: Option<Vec<_>> = names.into_iter().map(|name| name.map(String::from)).collect();
    Ok((names.unwrap_or_default(), values))
}

struct Output {
    answer: Value,
    /// Whether the answer is the start of the first argument, whose length the function returns.
    is_in_place: bool,
}

/// The value that starts on the first line, and goes on while a list is open.
fn output(lines: &[Line], first_parameter: Option<&String>) -> Result<Output, Message> {
    let rest = lines[1..].iter().map(|line| line.text.trim());
    let (mut text, mut open) = (String::new(), 0);
    for piece in after(OUTPUT, &lines[0]).into_iter().chain(rest) {
        text += piece;
        open += open_lists(piece);
        if open <= 0 && !text.is_empty() {
            break;
        }
    }
    let number = lines[0].number;
    let pieces = split_outside_values(&text, |c| c == ',');
    if !pieces[1..].iter().any(|piece| is_named(piece)) {
        let answer = in_words(&text).map_or_else(|| parse(&text, number), Ok)?;
        return Ok(match first_items(&answer, lines) {
            Some(answer) => Output { answer, is_in_place: true },
            None => Output { answer, is_in_place: false },
        });
    }
    // `2, nums = [1,2,_]` shows an argument after the call, with `_` for what does not count.
    let (name, list) = argument(pieces[1]);
    let items = list.trim().strip_suffix(']').map(|it| it.trim_end_matches(['_', ',', ' ']));
    let answer = items.and_then(|items| cells::value(&format!("{items}]")).ok());
    let length = pieces[0].trim().parse::<usize>().ok();
    let is_first = pieces.len() == 2 && name == first_parameter.map(String::as_str);
    match answer
        .filter(|answer| is_first && length.is_some() && answer.as_list().map(<[_]>::len) == length)
    {
        Some(answer) => Ok(Output { answer, is_in_place: true }),
        None => Err(import::in_place_output(number, quoted(&text))),
    }
}

/// The judge describes where a cycle starts, where two lists meet, and a length that is returned.
fn in_words(text: &str) -> Option<Value> {
    let node = pattern!(
        r"(?i)\A(?:tail connects to node index|intersected at|reference of the node with value =)\W*?(-?\d+)\W*\z"
    );
    let length = pattern!(r"\AReturn (\d+), and the first");
    match text.to_lowercase().trim_end_matches('.') {
        "no cycle" => Some(Value::from(-1)),
        "no intersection" => Some(Value::Null),
        _ => Value::parse(&node.captures(text).or(length.captures(text))?[1]).ok(),
    }
}

/// Where the output is a length, and its explanation gives the items that an argument starts with.
fn first_items(length: &Value, lines: &[Line]) -> Option<Value> {
    let start = pattern!(
        r"first (?:\w+ )?(?:character|element|item)s? of [\w ]{1,30} should be:?\s*(\[.*\])"
    );
    let lines = lines.iter().take_while(|line| line.kind != Kind::Heading);
    let items = lines
        .filter_map(|line| start.captures(&line.text))
        .find_map(|it| cells::value(&it[1]).ok())?;
    (length.as_i64() == Some(items.as_list()?.len() as i64)).then_some(items)
}

fn parse(text: &str, line: usize) -> Result<Value, Message> {
    // Older statements write 32 bits as they are, or after the number that they stand for.
    if let Some(bits) = pattern!(r"\A(?:\d+ \()?([01]{32})\)?\z").captures(text.trim()) {
        return Ok(Value::from(i64::from_str_radix(&bits[1], 2).unwrap_or_default()));
    }
    // A bare `#` ends a level of a tree.
    let is_levels = pattern!(r"\A\[[-\d, ]+#[-\d, #]*\]\z").is_match(text.trim());
    let text = &if is_levels { text.replace('#', "\"#\"") } else { text.to_owned() };
    cells::value(text.trim()).map_err(|error| {
        import::at_line(line, import::bad_value(quoted(text), &error.cause, &error.fix))
    })
}
