//! A seeded mutation fuzzer for the tests of banrye's parsers.
//!
//! By default it tries a fixed number of inputs, and no result depends on the clock.
//! `BANRYE_FUZZ_SECONDS` asks for a long run, which also looks for time that grows faster than the
//! input:
//!
//! ```text
//! BANRYE_FUZZ_SECONDS=180 cargo test --lib fuzz -- --test-threads 1 --nocapture
//! ```
//!
//! An input depends only on the number of its round. A long run writes the current input to
//! `banrye-fuzz-NAME` in the temporary folder, where it stays after a hang or a stack overflow.

use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use fastrand::Rng;

/// A run ends once it has found this many faults.
const MOST_FAULTS: usize = 12;
const MOST_EDITS: usize = 5;
const LONGEST_STRETCH: usize = 24;
/// Growth is measured between inputs of these sizes. Linear time grows eightfold between them.
const SMALL_BYTES: usize = 8 << 10;
const LARGE_BYTES: usize = 64 << 10;
const MOST_GROWTH: u32 = 30;
/// Shorter times are mostly noise.
const LEAST_MEASURED: Duration = Duration::from_millis(200);

pub struct Fuzzer<'a> {
    pub name: &'a str,
    /// The inputs that the edits start from.
    pub seeds: Vec<Vec<u8>>,
    /// The words and signs of the grammar.
    pub tokens: Vec<&'a [u8]>,
    /// How many inputs are tried by default.
    pub quick_rounds: u64,
}

/// Splits a list of tokens that has `¦` between them.
pub fn tokens(list: &str) -> Vec<&[u8]> {
    list.split('¦').map(str::as_bytes).collect()
}

impl Fuzzer<'_> {
    pub fn run_on_text(&self, check: impl Fn(&str)) {
        self.run(|bytes| check(&String::from_utf8_lossy(bytes)));
    }

    /// Gives edited seeds to `check`, which panics on a fault.
    pub fn run(&self, check: impl Fn(&[u8])) {
        let passes = |input: &[u8]| catch_unwind(AssertUnwindSafe(|| check(input))).is_ok();
        let faults = match std::env::var("BANRYE_FUZZ_SECONDS") {
            Ok(seconds) => self.long_run(Duration::from_secs(seconds.parse().unwrap()), &passes),
            Err(_) => {
                let rounds = 0..self.quick_rounds;
                rounds
                    .filter_map(|round| self.try_edits(round, &passes))
                    .take(MOST_FAULTS)
                    .collect()
            }
        };
        assert!(faults.is_empty(), "{}", faults.join("\n"));
    }

    /// Spends two thirds of the time on edits, and the rest on growth. Returns the faults.
    fn long_run(&self, time: Duration, passes: &dyn Fn(&[u8]) -> bool) -> Vec<String> {
        let current_input = std::env::temp_dir().join(format!("banrye-fuzz-{}", self.name));
        let passes = |input: &[u8]| {
            std::fs::write(&current_input, input).unwrap();
            passes(input)
        };
        let (mut edited, mut grown, mut faults) = (0, 0, Vec::new());
        let start = Instant::now();
        while start.elapsed() < time && faults.len() < MOST_FAULTS {
            if start.elapsed() < time * 2 / 3 {
                faults.extend(self.try_edits(edited, &passes));
                edited += 1;
            } else {
                faults.extend(self.try_growth(grown, &passes));
                grown += 1;
            }
        }
        _ = std::fs::remove_file(&current_input);
        eprintln!("{}: {edited} edited inputs, and {grown} at two sizes", self.name);
        faults
    }

    fn seed(&self, rng: &mut Rng) -> &[u8] {
        &self.seeds[rng.usize(..self.seeds.len())]
    }

    /// A token, or a stretch of any seed.
    fn piece(&self, rng: &mut Rng) -> &[u8] {
        if rng.bool() {
            return self.tokens[rng.usize(..self.tokens.len())];
        }
        let seed = self.seed(rng);
        &seed[stretch(seed, rng)]
    }

    /// Edits a seed in a few places, and describes the input if it fails.
    fn try_edits(&self, round: u64, passes: &dyn Fn(&[u8]) -> bool) -> Option<String> {
        let rng = &mut Rng::with_seed(round);
        let mut input = self.seed(rng).to_vec();
        let most_edits = rng.usize(1..=MOST_EDITS);
        for _ in 0..rng.usize(1..=most_edits) {
            let place = stretch(&input, rng);
            let (replaced, piece) = match rng.u8(..8) {
                0 => (place, Vec::new()),
                1 => (place.start..place.start, input[place].repeat(rng.usize(1..4))),
                2 => (place, self.piece(rng).to_vec()),
                3..6 => (word_at(&input, place.start), self.piece(rng).to_vec()),
                _ => (place.start..place.start, self.piece(rng).to_vec()),
            };
            input.splice(replaced, piece);
        }
        (!passes(&input)).then(|| format!("round {round}: {:?}", shown(&input)))
    }

    /// Repeats a piece within a seed up to two sizes, and describes the input if it fails or its
    /// time grows too fast.
    fn try_growth(&self, round: u64, passes: &dyn Fn(&[u8]) -> bool) -> Option<String> {
        let rng = &mut Rng::with_seed(round);
        let seed = self.seed(rng);
        let place = stretch(seed, rng);
        let (before, after) = seed.split_at(place.start);
        let piece = match rng.u8(..3) {
            0 => seed[place].to_vec(),
            1 => self.piece(rng).to_vec(),
            _ => [self.piece(rng), self.piece(rng)].concat(),
        };
        // Equal copies are often dropped early, so half of the rounds put a number into each.
        let number_at = rng.bool().then(|| word_at(&piece, rng.usize(..=piece.len())).end);
        let copy = |number: usize| match number_at {
            Some(at) => [&piece[..at], number.to_string().as_bytes(), &piece[at..]].concat(),
            None => piece.clone(),
        };
        let time = |bytes: usize| {
            let copies = bytes / copy(1000).len().max(1);
            let input = [before, &Vec::from_iter((0..copies).flat_map(copy)), after].concat();
            let start = Instant::now();
            passes(&input).then(|| start.elapsed())
        };
        let [before, one_copy, after] = [before, &copy(1000), after].map(shown);
        let input = format!("{before:?}, many of {one_copy:?}, {after:?}");
        let (Some(small), Some(large)) = (time(SMALL_BYTES), time(LARGE_BYTES)) else {
            return Some(input);
        };
        let is_too_slow = |large: Duration| large > LEAST_MEASURED.max(small * MOST_GROWTH);
        // A busy machine seldom slows the same run twice.
        (is_too_slow(large) && time(LARGE_BYTES).is_some_and(is_too_slow))
            .then(|| format!("{small:.0?} grows to {large:.0?} on {input}"))
    }
}

fn shown(bytes: &[u8]) -> String {
    str::from_utf8(bytes).map_or_else(|_| bytes.escape_ascii().to_string(), String::from)
}

/// A short range of `bytes`, which cuts no character where they are UTF-8.
fn stretch(bytes: &[u8], rng: &mut Rng) -> Range<usize> {
    let start = rng.usize(..=bytes.len());
    let longest = rng.usize(1..=LONGEST_STRETCH);
    let end = bytes.len().min(start + rng.usize(1..=longest));
    match str::from_utf8(bytes) {
        Ok(text) => text.floor_char_boundary(start)..text.ceil_char_boundary(end),
        Err(_) => start..end,
    }
}

/// The ASCII letters and digits around `at`.
fn word_at(bytes: &[u8], at: usize) -> Range<usize> {
    let before = bytes[..at].iter().rev().take_while(|it| it.is_ascii_alphanumeric()).count();
    let after = bytes[at..].iter().take_while(|it| it.is_ascii_alphanumeric()).count();
    at - before..at + after
}
