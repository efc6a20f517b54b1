/// The cursor leaves out one run of A's, and walks the shorter side of it twice.
fn solution(name: &str) -> usize {
    let turns = name.bytes().map(|letter| usize::from((letter - b'A').min(b'Z' + 1 - letter)));
    let moves = (0..name.len()).map(|right| {
        let left = name[right + 1..].trim_start_matches('A').len();
        right + left + right.min(left)
    });
    turns.sum::<usize>() + moves.min().unwrap_or(0)
}
