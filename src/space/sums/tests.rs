use super::*;

#[test]
fn bisection_finds_the_length_that_a_scan_finds() {
    let mut rng = fastrand::Rng::with_seed(0);
    for _ in 0..5000 {
        let (least_item, least_sum, shortest) = (rng.i64(-5..5), rng.i64(-30..30), rng.i64(0..6));
        let (most_item, most_sum) = (least_item + rng.i64(0..9), least_sum + rng.i64(0..4));
        let sums = Sums { least_item, most_item, least_sum, most_sum, distinct: rng.bool() };
        let (longest, proposed) = (shortest + rng.i64(0..12), rng.i64(0..20));
        let possible = (shortest..=longest).filter(|&len| sums.gap(len) <= 0);
        let nearest = possible.min_by_key(|len| len.abs_diff(proposed));
        assert_eq!(sums.nearest_len(proposed, (shortest, longest)), nearest);
    }
}
