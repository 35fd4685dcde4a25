//! Pairs the classes of two partitions so that they share as many individuals as possible.

use grappe_core::agreement::CrossTable;
use pathfinding::kuhn_munkres::kuhn_munkres;
use pathfinding::matrix::Matrix;

pub struct ClassMatching {
    /// The non-empty classes of each side, in the order that puts the pairs on the diagonal. The
    /// classes that have no counterpart come last.
    pub orders: [Vec<usize>; 2],
    /// For each class of the second side, the index of its counterpart, or else an unused index.
    pub counterparts: Vec<usize>,
}

impl ClassMatching {
    /// Solves the assignment problem on the counts of `table`.
    pub fn new(table: &CrossTable) -> Self {
        let classes = table.sizes.each_ref().map(|sizes| {
            (0..sizes.len()).filter(|&class| sizes[class] > 0).collect::<Vec<usize>>()
        });
        // `kuhn_munkres` needs at most as many rows as columns.
        let is_transposed = classes[0].len() > classes[1].len();
        let get_pair = |(row, column): (usize, usize)| {
            let (first, second) = if is_transposed { (column, row) } else { (row, column) };
            [classes[0][first], classes[1][second]]
        };
        let class_counts = classes.each_ref().map(Vec::len);
        let row_count = class_counts[usize::from(is_transposed)];
        let column_count = class_counts[usize::from(!is_transposed)];
        let counts = Matrix::from_fn(row_count, column_count, |cell| {
            let [first, second] = get_pair(cell);
            table.count(first as u32, second as u32) as i64
        });
        let (_, assignment) = kuhn_munkres(&counts);
        let mut pairs: Vec<[usize; 2]> = assignment.into_iter().enumerate().map(get_pair).collect();
        pairs.sort_unstable();

        let orders = [0, 1].map(|side| {
            let paired: Vec<usize> = pairs.iter().map(|pair| pair[side]).collect();
            let unpaired = classes[side].iter().copied().filter(|class| !paired.contains(class));
            paired.iter().copied().chain(unpaired).collect::<Vec<usize>>()
        });
        let indices = orders[0].iter().copied().chain(table.sizes[0].len()..);
        let mut counterparts = vec![0; table.sizes[1].len()];
        orders[1].iter().zip(indices).for_each(|(&class, index)| counterparts[class] = index);
        Self { orders, counterparts }
    }
}
