//! The pairing of classes in `compare`, against an exhaustive search.

use grappe_app::lab::Action;
use grappe_core::random::Random;

use crate::harness::{LabHarness, assert_contains_all};

/// Returns the largest sum of `counts` over the pairings of rows with distinct columns.
fn find_best_diagonal(counts: &[Vec<usize>], used_columns: &[usize]) -> usize {
    let Some((row, other_rows)) = counts.split_first() else { return 0 };
    let free_columns = (0..row.len()).filter(|column| !used_columns.contains(column));
    let sums = free_columns.map(|column| {
        row[column] + find_best_diagonal(other_rows, &[used_columns, &[column]].concat())
    });
    sums.fold(find_best_diagonal(other_rows, used_columns), usize::max)
}

/// Returns the column names and the counts of the cross table, as the user copies it.
fn read_cross_table(harness: &mut LabHarness) -> (Vec<String>, Vec<Vec<usize>>) {
    let text = harness.try_export("copy:agreement").unwrap();
    let mut rows = text.lines().map(|line| line.split('\t').skip(1));
    let names = rows.next().unwrap().map(String::from).collect();
    (names, rows.map(|row| row.map(|cell| cell.parse().unwrap_or(0)).collect()).collect())
}

#[track_caller]
fn assert_diagonal_is_optimal(harness: &mut LabHarness) {
    let (_, counts) = read_cross_table(harness);
    let diagonal: usize = counts.iter().enumerate().filter_map(|(index, row)| row.get(index)).sum();
    assert_eq!(diagonal, find_best_diagonal(&counts, &[]), "{counts:?}");
    let expected = match counts.iter().flatten().sum::<usize>() - diagonal {
        0 => "agree on every individual".to_owned(),
        count => format!("disagree on {count} individual"),
    };
    assert_contains_all(&harness.get_text("explanation"), &[&expected]);
}

#[test]
fn ward_and_single_linkage_have_the_same_class_numbers() {
    let mut harness = LabHarness::from_link("method=compare&data=USArrests&second=single&step=9");
    assert_eq!(read_cross_table(&mut harness).0, ["1", "2", "3", "4"]);
    assert_diagonal_is_optimal(&mut harness);
}

#[test]
fn the_diagonal_is_optimal_for_any_two_class_counts() {
    let mut random = Random::new(1);
    for _ in 0..40 {
        let (k, level_count) = (2 + random.below(4), 2 + random.below(4));
        let rows: String = (0..30)
            .map(|row| format!("r{row},{}.5,g{}\n", random.below(1_000), random.below(level_count)))
            .collect();
        let change = format!("method=compare&second=category&k={k}&step=last");
        let mut harness = LabHarness::with_table(&format!("name,x,group\n{rows}"), &change);
        harness.perform_action(Action::Back, "");
        assert_diagonal_is_optimal(&mut harness);
    }
}

#[test]
fn cuts_agree_only_if_they_are_equal() {
    let mut similar_count = 0;
    for second in ["single", "complete", "average", "weighted"] {
        let link = format!("method=compare&data=USArrests&second={second}");
        let text = LabHarness::from_link(&format!("{link}&step=last")).get_text("explanation");
        let find_sentence = |part| text.split('.').find(|it| it.contains(part)).unwrap_or("");
        for k in 2..=6 {
            let cross = LabHarness::from_link(&format!("{link}&k={k}&step=9"));
            let is_equal = cross.get_text("explanation").contains("agree on every individual");
            assert_eq!(find_sentence("agree on").contains(&k.to_string()), is_equal, "{text}");
        }
        similar_count += usize::from(text.contains("close, but not equal"));
    }
    assert!(similar_count > 0);
}
