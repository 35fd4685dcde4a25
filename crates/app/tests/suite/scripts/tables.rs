//! The invented tables on which the scripts are tested.

use grappe_core::random::Random;

use crate::harness::read_case;

/// Returns the text of the table that `cases.txt` calls `name`.
pub fn create_table(name: &str) -> String {
    match name {
        "awkward" => create_awkward_table(),
        "overlapping" => create_overlapping_table(90, false),
        "gaps" => create_overlapping_table(30, true),
        "long" => create_overlapping_table(1_100, false),
        "sampled" => create_overlapping_table(4_050, false),
        "tied" => create_tied_table(),
        "many-levels" => create_table_with_many_levels(),
        "manhattan-matrix" => create_matrix(|a, b| a.abs() + b.abs()),
        "euclidean-matrix" => create_matrix(f64::hypot),
        _ if name.contains(' ') => name.replace(' ', "\n"),
        _ => read_case(name),
    }
}

/// Returns positive numbers with no ties, under names full of quotes, accents and backslashes.
fn create_awkward_table() -> String {
    let mut random = Random::new(3);
    let names = ["l’Île d'Ré", "\"\"); quit() #", "Noël \\", "=Cœur {x}", "北京 🍇", "a`b$c%s«k»"];
    let levels = ["\"\"); quit() #", "check.names", "é\\n"];
    let mut text =
        "nom;\"l'été \"\"chaud\"\"\";row.names;à\\b;d;clust;class;g;poids;sorte;z`\n".to_owned();
    for row in 0..24 {
        let format_cell = |column| format!(";{:.2}", f64::from(column) * random.between(1.0, 9.0));
        let cells: String = (1..=8).map(format_cell).collect();
        let (name, first, second) = (names[row % 6], levels[row % 3], levels[random.below(3)]);
        text += &format!("\"{name} {row}\"{cells};\"{first}\";\"{second}\"\n");
    }
    text
}

/// Returns answers from 1 to 4, so that most distances are tied and some rows are equal.
fn create_tied_table() -> String {
    let mut random = Random::new(1);
    let format_row = |row| {
        let [a, b, c, mass] = [4, 4, 4, 3].map(|count| 1 + random.below(count));
        format!("r{row},{a},{b},{c},{mass},{}\n", ["u", "v", "w", "x"][random.below(4)])
    };
    format!("name,a,b,c,m,group\n{}", (0..40).map(format_row).collect::<String>())
}

/// Returns `row_count` rows of overlapping classes. With `has_gaps`, each column lacks some cells.
pub fn create_overlapping_table(row_count: usize, has_gaps: bool) -> String {
    let mut random = Random::new(5);
    let format_row = |row: usize| {
        let mut cells = [0.0, 1.0, 2.0, 0.5]
            .map(|slope| format!("{:.5}", 20.0 + slope * (row % 3) as f64 + random.normal()))
            .to_vec();
        cells.push(format!("{:.1}", random.between(1.0, 6.0)));
        cells.extend(
            [["north", "south", "east"][random.below(3)], ["yes", "no"][row % 2]].map(String::from),
        );
        cells.iter_mut().skip(row).take(usize::from(has_gaps)).for_each(String::clear);
        format!("r{row},{}\n", cells.join(","))
    };
    format!("name,a,b,c,e,m,side,vote\n{}", (0..row_count).map(format_row).collect::<String>())
}

/// Returns a category with more levels than a segmentation parts in every way.
fn create_table_with_many_levels() -> String {
    let mut random = Random::new(8);
    let format_row = |row: usize| {
        format!("{},t{},{}\n", random.below(9), row % 13, ["a", "b", "c"][random.below(3)])
    };
    format!("score,town,side\n{}", (0..65).map(format_row).collect::<String>())
}

/// Returns the matrix of distances between points of a grid, where many are tied.
fn create_matrix(measure: fn(f64, f64) -> f64) -> String {
    let points = [(0, 0), (1, 0), (3, 1), (4, 4), (5, 4), (4, 6), (9, 1), (8, 3), (0, 2), (7, 7)];
    let header: String = (0..points.len()).map(|index| format!(",p{index}")).collect();
    let format_row = |(index, a): (usize, &(i32, i32))| {
        let cells = points.map(|b| format!(",{}", measure((a.0 - b.0).into(), (a.1 - b.1).into())));
        format!("p{index}{}\n", cells.concat())
    };
    format!("{header}\n{}", points.iter().enumerate().map(format_row).collect::<String>())
}

/// Returns a small table of the kinds that break libraries: ties, gaps, constants and rare levels.
pub fn create_random_table(random: &mut Random) -> String {
    let row_count = [3, 4, 6, 9, 15, 30][random.below(6)];
    let value_counts: Vec<usize> =
        (0..=random.below(4)).map(|_| [1, 2, 4, 4, 1000][random.below(5)]).collect();
    let level_counts: Vec<usize> = (0..random.below(3)).map(|_| 1 + random.below(4)).collect();
    let (unit, gap_rate) =
        ([1.0, 1.0, 0.1, 1e3, 1e-9][random.below(5)], [0.0, 0.0, 0.1][random.below(3)]);
    let number_names = &["a", "b", "c", "Dim.1"][..value_counts.len()];
    let mut text =
        [&["name", "m"], number_names, &["u", "v"][..level_counts.len()]].concat().join(",");
    for row in 0..row_count {
        text += &format!("\nr{row},{}", 1 + random.below(5));
        let mut cells: Vec<String> = value_counts
            .iter()
            .map(|&count| ((1 + random.below(count)) as f64 * unit).to_string())
            .collect();
        cells.extend(
            level_counts
                .iter()
                .map(|&count| ["y", "n", "r1", "x y"][random.below(count)].to_owned()),
        );
        for cell in cells {
            text += &format!(",{}", if random.uniform() < gap_rate { "" } else { &cell });
        }
    }
    text
}
