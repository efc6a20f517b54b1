use std::hash::{BuildHasher, RandomState};

use fastrand::Rng;

use super::*;

/// The same list of numbers twice: as it is, and packed where it can be.
fn twins(rng: &mut Rng) -> (Vec<i64>, [ChoiceTree; 2]) {
    let pool = &[0, 1, 255, 256, -1][..rng.usize(1..=5)];
    let len = [0, 1, 2, 3, 15, 16, 40][rng.usize(..7)];
    let numbers: Vec<i64> = (0..len).map(|_| pool[rng.usize(..pool.len())]).collect();
    let items: Vec<_> = numbers.iter().copied().map(ChoiceTree::Int).collect();
    (numbers, [ChoiceTree::List(items.clone()), ChoiceTree::packed(items)])
}

#[test]
fn a_packed_list_reads_and_changes_as_the_plain_one() {
    let (mut rng, hasher) = (Rng::with_seed(1), RandomState::new());
    for _ in 0..300 {
        let (numbers, [plain, packed]) = twins(&mut rng);
        let fits_bytes = numbers.iter().all(|&number| u8::try_from(number).is_ok());
        assert_eq!(matches!(packed, ChoiceTree::Packed(_)), fits_bytes);
        assert_eq!(packed.iter().map(ChoiceTree::int).collect::<Vec<_>>(), numbers);
        assert_eq!(packed.items(), plain.items());
        assert_eq!(packed.item(numbers.len()), SIMPLEST);
        assert_eq!((packed.size(), packed.atoms()), (plain.size(), plain.atoms()));
        assert_eq!(hasher.hash_one(&packed), hasher.hash_one(&plain));
        assert!(packed.nudges().eq(plain.nudges()));
    }
}

#[test]
fn packing_changes_no_comparison() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..1000 {
        let ((left, lefts), (right, rights)) = (twins(&mut rng), twins(&mut rng));
        for (a, b) in lefts.iter().flat_map(|a| rights.iter().map(move |b| (a, b))) {
            assert_eq!((a.cmp(b), a == b), (left.cmp(&right), left == right));
            assert_eq!(compare(a, b), compare(&lefts[0], &rights[0]));
            assert!(SIMPLEST < a);
        }
    }
}

#[test]
fn packing_takes_no_room_from_other_trees() {
    assert_eq!(size_of::<ChoiceTree>(), size_of::<Vec<ChoiceTree>>());
}
