//! Runs parsed commands.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Cursor, Read, Write};
use std::rc::Rc;

use crate::syntax::{self, Command};
use crate::{commands, unknown};

/// The script has said `exit`.
pub struct Exit(pub i32);
pub type Status = Result<i32, Exit>;

#[derive(Clone)]
pub struct Streams {
    pub input: Rc<RefCell<dyn Read>>,
    pub output: Rc<RefCell<dyn Write>>,
    errors: Rc<RefCell<dyn Write>>,
    /// What `output` holds, where it is captured.
    buffer: Rc<RefCell<Vec<u8>>>,
}

fn shared<T>(value: T) -> Rc<RefCell<T>> {
    Rc::new(RefCell::new(value))
}

impl Streams {
    pub fn standard() -> Self {
        let (input, output) = (shared(io::stdin()), shared(io::stdout()));
        Self { input, output, errors: shared(io::stderr()), buffer: Rc::default() }
    }

    pub fn captured(&self) -> Self {
        let buffer = shared(Vec::new());
        Self { output: buffer.clone(), buffer, ..self.clone() }
    }

    pub fn into_output(self) -> Vec<u8> {
        self.buffer.take()
    }

    fn redirected(&self, operator: &str, file: &str) -> io::Result<Self> {
        let mut streams = self.clone();
        match operator {
            "<" => streams.input = shared(File::open(file)?),
            ">" => streams.output = shared(File::create(file)?),
            ">>" => streams.output = shared(File::options().append(true).create(true).open(file)?),
            ">&2" => streams.output = self.errors.clone(),
            _ => streams.errors = shared(io::sink()),
        }
        Ok(streams)
    }

    fn complain(&self, error: &io::Error) -> i32 {
        let _ = writeln!(self.errors.borrow_mut(), "sh: {error}");
        1
    }
}

pub struct Shell {
    variables: HashMap<String, String>,
}

impl Shell {
    /// The `arguments` are `$0`, `$1` and so on.
    pub fn new(arguments: Vec<String>) -> Self {
        Self { variables: (0..).map(|number: u32| number.to_string()).zip(arguments).collect() }
    }

    pub fn variable(&self, name: &str) -> Option<String> {
        self.variables.get(name).cloned().or_else(|| std::env::var(name).ok())
    }

    pub fn run_text(&mut self, script: &str, streams: &Streams) -> Status {
        self.run(&syntax::parse(script), streams)
    }

    fn run(&mut self, command: &Command, streams: &Streams) -> Status {
        match command {
            Command::Simple(words) => self.run_simple(words, streams),
            Command::Redirected(command, operator, file) => {
                match streams.redirected(operator, &self.expand(file, streams)) {
                    Ok(redirected) => self.run(command, &redirected),
                    Err(error) => Ok(streams.complain(&error)),
                }
            }
            Command::Joined(left, operator, right) if operator == "|" => {
                let captured = streams.captured();
                self.run(left, &captured)?;
                let input = shared(Cursor::new(captured.into_output()));
                self.run(right, &Streams { input, ..streams.clone() })
            }
            Command::Joined(left, operator, right) => match self.run(left, streams)? {
                code if (code == 0) == (operator == "&&") => self.run(right, streams),
                code => Ok(code),
            },
            Command::List(commands) => {
                commands.iter().try_fold(0, |_, next| self.run(next, streams))
            }
            Command::If(parts) => {
                let [condition, if_true, if_false] = &**parts;
                let is_true = self.run(condition, streams)? == 0;
                self.run(if is_true { if_true } else { if_false }, streams)
            }
            Command::While(parts) => {
                let [condition, body] = &**parts;
                while self.run(condition, streams)? == 0 {
                    self.run(body, streams)?;
                }
                Ok(0)
            }
            Command::Case(subject, arms) => {
                let subject = self.expand(subject, streams).replace('\\', "/");
                let fits = |it: &String| {
                    it.strip_prefix('*').map_or(*it == subject, |end| subject.ends_with(end))
                };
                let arm = arms.iter().find(|(patterns, _)| patterns.iter().any(fits));
                arm.map_or(Ok(0), |(_, command)| self.run(command, streams))
            }
        }
    }

    fn run_simple(&mut self, words: &[String], streams: &Streams) -> Status {
        let mut fields = Vec::new();
        for word in words {
            match word.split_once('=').filter(|_| fields.is_empty()) {
                Some((name, value)) => {
                    let value = self.expand(value, streams);
                    self.variables.insert(name.into(), value);
                }
                None => fields.extend(self.fields(word, streams)),
            }
        }
        let fields = Vec::from_iter(fields.iter().map(String::as_str));
        match fields.strip_prefix(&["exec"]).unwrap_or(&fields) {
            [] => Ok(0),
            ["exit", code] => Err(Exit(code.parse().unwrap_or_else(|_| unknown(code)))),
            ["read", "-r", names @ ..] | ["read", names @ ..] => Ok(self.read(names, streams)),
            ["eval", script] => self.run_text(script, streams),
            [".", file] => self.run_text(&fs::read_to_string(file).unwrap_or_default(), streams),
            command => Ok(commands::run(command, streams)
                .map_or_else(|error| streams.complain(&error), |ok| i32::from(!ok))),
        }
    }

    /// The last name takes the rest of the line.
    fn read(&mut self, names: &[&str], streams: &Streams) -> i32 {
        let (mut line, mut byte) = (Vec::new(), [0]);
        while line.last() != Some(&b'\n')
            && streams.input.borrow_mut().read_exact(&mut byte).is_ok()
        {
            line.extend(byte);
        }
        let text = String::from_utf8_lossy(&line);
        let mut values = text.trim_matches([' ', '\n']).splitn(names.len(), ' ');
        for name in names {
            self.variables.insert((*name).into(), values.next().unwrap_or_default().into());
        }
        i32::from(!text.ends_with('\n'))
    }
}
