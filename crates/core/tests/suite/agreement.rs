use grappe_core::agreement::{CrossTable, meet};
use proptest::prelude::*;

use crate::arbitrary::create_config;
use crate::reference::{assert_close, load_cases};

#[test]
fn rand_indices_match_mclust() {
    for case in load_cases("agreement") {
        let table = CrossTable::of(&case.get_labels("settings/a"), &case.get_labels("settings/b"));
        let expected =
            [case.get("outputs/rand"), case.get_optional("outputs/adjusted_rand").unwrap_or(1.0)];
        assert_close(
            &[table.pairs().rand(), table.pairs().adjusted_rand()],
            &expected,
            &case.get_id(),
        );
        for (a, row) in (0..).zip(case.get::<Vec<Vec<usize>>>("outputs/cross_table")) {
            assert_eq!((0..row.len() as u32).map(|b| table.count(a, b)).collect::<Vec<_>>(), row);
        }
    }
}

proptest! {
    #![proptest_config(create_config())]

    #[test]
    fn matching_recovers_renumbered_classes(first in prop::collection::vec(0..5_u32, 1..30), shift in 0..5_u32) {
        let second: Vec<u32> = first.iter().map(|label| (label + shift) % 5).collect();
        let table = CrossTable::of(&first, &second);
        prop_assert_eq!(table.pairs().adjusted_rand(), 1.0);
        prop_assert_eq!(second.iter().map(|&it| table.matching()[it as usize] as u32).collect::<Vec<_>>(), first);
    }

    #[test]
    fn meet_joins_the_pairs_that_both_partitions_join(pairs in prop::collection::vec((0..3_u32, 0..3_u32), 1..20)) {
        let (first, second): (Vec<_>, Vec<_>) = pairs.iter().copied().unzip();
        let groups = meet(&first, &second);
        for i in 0..pairs.len() {
            prop_assert!((0..i).all(|j| (groups[i] == groups[j]) == (pairs[i] == pairs[j])));
        }
    }
}
