/// Tries each set of rings to take. Spare arrows go to ring 0.
fn solution(n: i32, info: Vec<i32>) -> Vec<i32> {
    let plan = |taken: u32| {
        let (mut shots, mut gap) = (vec![0; 11], 0);
        for (ring, points) in (1..=10).rev().enumerate() {
            if taken >> ring & 1 == 1 {
                shots[ring] = info[ring] + 1;
                gap += points;
            } else if info[ring] > 0 {
                gap -= points;
            }
        }
        shots[10] = n - shots.iter().sum::<i32>();
        // With the lowest ring first, the greater list wins a tie.
        shots.reverse();
        (gap > 0 && shots[0] >= 0).then_some((gap, shots))
    };
    match (0..1 << 10).filter_map(plan).max() {
        Some((_, shots)) => shots.into_iter().rev().collect(),
        None => vec![-1],
    }
}
