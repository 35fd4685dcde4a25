//! Every setting, declared once. Attributes, links, controls and `docs/attributes.md` come from here.

use grappe_core::gap::{Frame, Rule};
use grappe_core::kmeans::{Algorithm, MAX_PASSES, Stop};
use grappe_core::metric::Distance;
use grappe_core::scaling::Scale;
use grappe_core::tree::{Linkage, WardScale};
use strum::VariantNames;

use super::setting::Accepts::*;
use super::setting::Kind::{Choice, Integer};
pub use super::setting::{Accepts, Kind, Scope, Setting};
use crate::factors::Analysis;

macro_rules! settings {
    ($(
        $(#[doc = $description:literal])+
        $(#[example($example:literal)])?
        $item:ident: $name:literal, $kind:expr, $default:literal, $scope:ident, $topic:ident;
    )*) => {
        $(
            $(#[doc = $description])+
            pub static $item: Setting = Setting { name: $name, kind: $kind, default: $default, scope: Scope::$scope };
        )*
        /// In the order in which they are applied: a setting may reset those after it.
        pub static ALL: &[&Setting] = &[$(&$item),*];
        #[cfg(test)]
        pub(super) static DOCUMENTATION: &[Documentation] = &[$(Documentation {
            setting: &$item,
            topic: Topic::$topic,
            description: concat!($($description),+),
            example: concat!($($example)?),
        }),*];
    };
}

/// The section of `docs/attributes.md` that describes a setting.
#[cfg(test)]
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Topic {
    View,
    Data,
    Import,
    Preparation,
    Classes,
    KMeans,
    Trees,
    Factors,
    Choice,
    OtherMethods,
    Course,
    /// Only the lab writes the setting, so the reference omits it.
    Internal,
}

#[cfg(test)]
pub(super) struct Documentation {
    pub setting: &'static Setting,
    pub topic: Topic,
    pub description: &'static str,
    /// The attributes of a `<grappe-lab>` that uses the setting.
    pub example: &'static str,
}

/// What `compare` can put on a side.
const RUNS: &[&str] = &[
    "ward",
    "single",
    "complete",
    "average",
    "weighted",
    "centroid",
    "median",
    "lloyd",
    "macqueen",
    "hartigan",
    "hartigan-wong",
    "category",
];

const PARTS: &[&str] = &[
    "header",
    "methods",
    "settings",
    "tools",
    "explanation",
    "algorithm",
    "chart",
    "inertia",
    "timeline",
    "guess",
    "teacher",
];

const EXERCISES: &[&str] = &[
    "distances",
    "standardise",
    "kmeans",
    "merge",
    "dendrogram",
    "cut",
    "ultrametric",
    "huygens",
    "ward",
    "axes",
    "classes",
    "silhouette",
    "profile",
];

settings! {
    /// The view that the lab shows. [The methods](element.md#methods) lists the steps of each.
    #[example(r#"method="tree""#)]
    METHOD: "method", Kind::Method, "kmeans", Lab, View;

    /// A [built-in table](tables.md#built-in-tables). Without any table, the method opens on its
    /// own example.
    #[example(r#"data="iris""#)]
    DATA: "data", Kind::Dataset, "", Lab, Data;

    /// The number of points of a generated table.
    #[example(r#"data="moons" points="60""#)]
    POINTS: "points", Integer(10, 100_000), "135", Lab, Data;

    /// The seed that draws a generated table.
    #[example(r#"data="blobs" sample="7""#)]
    SAMPLE: "sample", Kind::Seed, "1", Lab, Data;

    /// A small table, as CSV text. It sets `data` to `paper`.
    #[example(r#"method="tree" table="name,x,y&#10;A,0,0&#10;B,3,4&#10;C,9,1""#)]
    TABLE: "table", Kind::Text, "", Preset, Data;

    /// The id of the stored analysis that a link refers to.
    WORK: "work", Kind::Text, "", Table, Internal;

    /// The name of the workbook's sheet to read. By default, it is the first that is rich in
    /// numbers.
    #[example(r#"src="towns.xlsx" sheet="2024""#)]
    SHEET: "sheet", Kind::Sheet, "", Content, Import;

    /// The character between the cells of a text file.
    #[example(r#"src="towns.csv" separator="semicolon""#)]
    SEPARATOR: "separator", Choice(&["auto", "tab", "semicolon", "comma", "bar", "spaces"]), "auto", Table, Import;

    /// The decimal mark of a text file.
    #[example(r#"src="towns.csv" decimal="comma""#)]
    DECIMAL: "decimal", Choice(&["auto", "point", "comma"]), "auto", Table, Import;

    /// Whether the first row holds the names of the columns.
    #[example(r#"src="towns.csv" header="no""#)]
    HEADER: "header", Choice(&["auto", "yes", "no"]), "auto", Table, Import;

    /// Whether rows of totals are set aside, or kept as individuals.
    #[example(r#"src="towns.csv" totals="keep""#)]
    TOTALS: "totals", Choice(&["aside", "keep"]), "aside", Table, Import;

    /// Edits to the table, joined by `&`. `c3.1=4.5` sets the cell of row 3 and column 1. `r3=Nice`
    /// names a row, `h1=rain` names a column, `p1=mass` sets its role, `o2=1` leaves a row out, and
    /// `t=` transposes. Rows and columns count from 0.
    #[example(r#"data="ruspini" changes="c3.1=4.5&r3=Nice""#)]
    CHANGES: "changes", Kind::Pairs, "", Content, Data;

    /// Whether a row with a missing value is dropped, or filled with the column's mean.
    #[example(r#"src="towns.csv" missing="mean""#)]
    MISSING: "missing", Choice(&["drop", "mean"]), "drop", Table, Preparation;

    /// The columns to analyse. By default, they are the table's active ones.
    #[example(r#"data="USArrests" columns="Murder|Assault""#)]
    COLUMNS: "columns", Kind::Columns(Numbers), "", Content, Preparation;

    /// The column that holds the rows' masses, or `-` for equal masses. By default, it is the
    /// table's own, if it has one.
    #[example(r#"data="incomes" method="tree" mass="-""#)]
    MASS: "mass", Kind::Column(Numbers), "", Content, Preparation;

    /// The distance between rows in `distances`, `tree`, `hierarchy`, `chain`, `divisive` and the
    /// views that read a tree. `ca` and `mca` always use the chi-square distance, and the other
    /// methods the Euclidean one.
    #[example(r#"method="tree" linkage="average" distance="manhattan""#)]
    DISTANCE: "distance", Choice(Distance::VARIANTS.split_at(Distance::Given as usize).0), "euclidean", Table, Preparation;

    /// Edits to the points of a table of two columns, joined by `;`. `m3:1.5,2` moves row 3,
    /// `a:0,1` adds a point, and `r7` removes row 7. Rows count from 0. These edits apply after
    /// `changes`, in every view.
    #[example(r#"data="blobs" edits="m3:1.5,2;a:0,1;r7""#)]
    EDITS: "edits", Kind::Edits, "", Content, Data;

    /// How the columns are scaled: `standard` divides the variance by n, and `standard-sample` by n
    /// − 1. A built-in table has its own default, but `pca` and `hcpc` standardise unless told
    /// otherwise.
    #[example(r#"data="USArrests" scale="none""#)]
    SCALE: "scale", Choice(Scale::VARIANTS), "standard", Table, Preparation;

    /// The column on the horizontal axis, among more than two. By default, the cloud is drawn on
    /// the first factor plane.
    #[example(r#"data="USArrests" x="Murder""#)]
    X: "x", Kind::Column(Active), "", Content, View;

    /// The column on the vertical axis, among more than two.
    #[example(r#"data="USArrests" x="Murder" y="Assault""#)]
    Y: "y", Kind::Column(Active), "", Content, View;

    /// The number of classes. A built-in table has its own default, and `hcpc` chooses k as
    /// FactoMineR does.
    #[example(r#"data="iris" k="4""#)]
    K: "k", Integer(1, 100), "3", Preset, Classes;

    /// How the first centres are chosen: random individuals, k-means++, or by hand.
    #[example(r#"start="plus-plus""#)]
    START: "start", Choice(&["random", "plus-plus", "hand"]), "random", Preset, KMeans;

    /// The seed of the random start, and of the reference tables of `choose`.
    #[example(r#"seed="42""#)]
    SEED: "seed", Kind::Seed, "1", Lab, KMeans;

    /// The starting centres, in the table's units. A `;` ends each centre.
    #[example(r#"data="ruspini" k="2" centres="20,60;100,110""#)]
    CENTRES: "centres", Kind::Points, "", Content, KMeans;

    /// The variant of k-means. `hartigan-wong` is R's default, and `hartigan` is the same without
    /// quick transfers.
    #[example(r#"algorithm="macqueen""#)]
    ALGORITHM: "algorithm", Choice(Algorithm::VARIANTS), "lloyd", Lab, KMeans;

    /// In Lloyd's algorithm, whether all points are assigned in one step, or each point that
    /// changes class has its own.
    #[example(r#"assign="each""#)]
    ASSIGN: "assign", Choice(&["all", "each"]), "all", Lab, KMeans;

    /// The seed that shuffles the rows, for the algorithms that take them one at a time. 0 keeps
    /// the table's order.
    #[example(r#"algorithm="macqueen" order="5""#)]
    ORDER: "order", Kind::Seed, "0", Table, KMeans;

    /// When k-means stops: no point changes class, the inertia or the centres change by less than
    /// `tolerance`, or `passes` are done.
    #[example(r#"stop="inertia""#)]
    STOP: "stop", Choice(Stop::VARIANTS), "classes", Lab, KMeans;

    /// The relative change, in percent, under which `stop="inertia"` and `stop="centres"` stop.
    #[example(r#"stop="centres" tolerance="5""#)]
    TOLERANCE: "tolerance", Choice(&["0.1", "1", "5", "20"]), "1", Lab, KMeans;

    /// The number of passes of `stop="passes"`.
    #[example(r#"stop="passes" passes="2""#)]
    PASSES: "passes", Integer(1, MAX_PASSES), "3", Lab, KMeans;

    /// The number of runs that `starts` compares.
    #[example(r#"method="starts" starts="10""#)]
    STARTS: "starts", Integer(2, 200), "25", Lab, KMeans;

    /// The column that `cuts` divides into classes.
    #[example(r#"method="cuts" data="USArrests" variable="Assault""#)]
    VARIABLE: "variable", Kind::Column(Numbers), "", Content, OtherMethods;

    /// In `cuts`, the largest value on the left of the user's own cut.
    #[example(r#"method="cuts" data="USArrests" variable="Assault" cut="120""#)]
    CUT: "cut", Kind::Points, "", Content, OtherMethods;

    /// The linkage or the k-means algorithm on the left of `compare`.
    #[example(r#"method="compare" first="complete""#)]
    FIRST: "first", Choice(RUNS.split_at(RUNS.len() - 1).0), "ward", Lab, OtherMethods;

    /// The run on the right of `compare`, or `category` for the levels of a column.
    #[example(r#"method="compare" second="lloyd""#)]
    SECOND: "second", Choice(RUNS), "single", Preset, OtherMethods;

    /// The scaling of the right side of `compare`.
    #[example(r#"method="compare" second="ward" second-scale="none""#)]
    SECOND_SCALE: "second-scale", Choice(&["same", "none", "standard"]), "same", Table, OtherMethods;

    /// The column whose levels are the classes, for `by="category"` and `second="category"`. By
    /// default, it is the first category.
    #[example(r#"method="profiles" data="iris" by="category" category="Species""#)]
    CATEGORY: "category", Kind::Column(Categories), "", Content, Classes;

    /// The number of small classes that `mixed` makes first. It is lowered to half the rows.
    #[example(r#"method="mixed" small="30""#)]
    SMALL: "small", Integer(2, 500), "20", Lab, OtherMethods;

    /// The column that `segmentation` predicts.
    #[example(r#"method="segmentation" data="iris" target="Species""#)]
    TARGET: "target", Kind::Column(Any), "", Content, OtherMethods;

    /// The columns that `segmentation` may split on.
    #[example(r#"method="segmentation" data="USArrests" target="Murder" predictors="Assault|Rape""#)]
    PREDICTORS: "predictors", Kind::Columns(Any), "", Content, OtherMethods;

    /// The number of levels of splits in `segmentation`.
    #[example(r#"method="segmentation" depth="3""#)]
    DEPTH: "depth", Integer(1, 4), "2", Lab, OtherMethods;

    /// The factor analysis that `hcpc` starts with.
    #[example(r#"method="hcpc" data="hair-eye" analysis="ca""#)]
    ANALYSIS: "analysis", Choice(Analysis::VARIANTS), "pca", Table, Factors;

    /// The rows that are projected on the axes, but take no part in making them.
    #[example(r#"method="pca" data="USArrests" supplementary-rows="Alaska|Hawaii""#)]
    ASIDE: "supplementary-rows", Kind::Columns(Rows), "", Content, Factors;

    /// The angle, in degrees, of the axis that the user turns in `pca`.
    #[example(r#"method="pca" angle="45" step="3""#)]
    ANGLE: "angle", Integer(0, 179), "100", Lab, Factors;

    /// The rotation, in degrees, of a picture in three dimensions.
    #[example(r#"method="hcpc" turn="300" step="last""#)]
    TURN: "turn", Integer(0, 359), "335", Lab, Factors;

    /// The elevation, in degrees, of a picture in three dimensions.
    #[example(r#"method="hcpc" tilt="60" step="last""#)]
    TILT: "tilt", Integer(0, 90), "25", Lab, Factors;

    /// The number of the horizontal axis of the factor plane.
    #[example(r#"method="pca" across="3""#)]
    ACROSS: "across", Integer(1, 999), "1", Table, Factors;

    /// The number of the vertical axis of the factor plane.
    #[example(r#"method="pca" up="3""#)]
    UP: "up", Integer(1, 999), "2", Table, Factors;

    /// The number of axes that `hcpc` keeps. By default, it keeps them all.
    #[example(r#"method="hcpc" axes="3""#)]
    AXES: "axes", Integer(1, 999), "", Table, Factors;

    /// Whether `hcpc` refines the cut of its tree with k-means.
    #[example(r#"method="hcpc" consolidate="no""#)]
    CONSOLIDATE: "consolidate", Choice(&["yes", "no"]), "yes", Lab, Factors;

    /// The source of the classes that `profiles` and `huygens` read. `best` is k-means from many
    /// starts.
    #[example(r#"method="profiles" data="iris" by="tree""#)]
    BY: "by", Choice(&["hcpc", "best", "kmeans", "tree", "divisive", "mixed", "category"]), "hcpc", Preset, Classes;

    /// The names of the classes, by the hash of their members.
    NAMES: "names", Kind::Pairs, "", Content, Internal;

    /// Whether the lab shows the report instead of the steps.
    #[example(r#"method="hcpc" report="yes""#)]
    REPORT: "report", Choice(&["no", "yes"]), "no", Lab, View;

    /// Whether the report has its automatic sentences.
    #[example(r#"method="hcpc" report="yes" sentences="no""#)]
    SENTENCES: "sentences", Choice(&["yes", "no"]), "yes", Lab, View;

    /// The comments of the report, by figure.
    COMMENTS: "comments", Kind::Pairs, "", Content, Internal;

    /// Whether `choose` compares partitions from k-means or cuts of a tree.
    #[example(r#"method="choose" family="tree""#)]
    FAMILY: "family", Choice(&["kmeans", "tree"]), "kmeans", Lab, Choice;

    /// The largest number of classes that `choose` tries.
    #[example(r#"method="choose" max-k="5""#)]
    MAX_K: "max-k", Integer(2, 20), "8", Lab, Choice;

    /// The number of reference tables of the gap statistic.
    #[example(r#"method="choose" references="10""#)]
    REFERENCES: "references", Integer(2, 500), "50", Lab, Choice;

    /// The power of the distances in the gap statistic.
    #[example(r#"method="choose" power="1""#)]
    POWER: "power", Choice(&["2", "1"]), "2", Lab, Choice;

    /// Whether the reference tables fill a box along the principal axes or along the variables.
    #[example(r#"method="choose" box="variables""#)]
    BOX: "box", Choice(Frame::VARIANTS), "axes", Lab, Choice;

    /// The rule that reads a number of classes from the gap.
    #[example(r#"method="choose" rule="first-max""#)]
    RULE: "rule", Choice(Rule::VARIANTS), "tibshirani", Lab, Choice;

    /// The row, from 0, whose silhouette is worked out.
    #[example(r#"method="choose" picked="70""#)]
    PICKED: "picked", Integer(0, 1_000_000), "", Table, Choice;

    /// Up to three rows, from 0, whose distances `hierarchy` reads on the tree.
    #[example(r#"method="hierarchy" leaves="0,4,7""#)]
    LEAVES: "leaves", Kind::Points, "", Table, Trees;

    /// How the cost of merging two classes is computed. A built-in table has its own default.
    #[example(r#"method="tree" linkage="single""#)]
    LINKAGE: "linkage", Choice(Linkage::VARIANTS), "ward", Preset, Trees;

    /// The scale of Ward's heights: the inertia lost, the sum of squares, or that of R's `ward.D2`.
    #[example(r#"method="tree" heights="ward-d2""#)]
    HEIGHTS: "heights", Choice(WardScale::VARIANTS), "inertia", Lab, Trees;

    /// With `whole`, one click makes a whole row, pass, merge or split.
    #[example(r#"method="tree" pace="whole""#)]
    PACE: "pace", Choice(&["step", "whole"]), "step", Lab, View;

    /// The magnification of the tree.
    #[example(r#"method="tree" data="iris" zoom="4""#)]
    ZOOM: "zoom", Integer(1, 16_384), "1", Table, Trees;

    /// The position, from 1, of the leaf in the middle of a magnified tree. 0 follows the steps.
    #[example(r#"method="tree" data="iris" zoom="4" leaf="100""#)]
    LEAF: "leaf", Integer(0, 1_000_000), "0", Table, Trees;

    /// Whether the student guesses each step first, in `kmeans`, `tree`, `chain`, `cuts` and `pca`.
    #[example(r#"guess="yes""#)]
    GUESS: "guess", Choice(&["no", "yes"]), "no", Lab, View;

    /// The panels to show, separated by spaces. A step that has none of them shows all of its own.
    #[example(r#"method="tree" panels="points tree""#)]
    PANELS: "panels", Kind::Text, "", Lab, View;

    /// The steps that can be reached. By default, all can.
    #[example(r#"method="tree" steps="3-9""#)]
    STEPS: "steps", Kind::Span, "", Preset, View;

    /// The built-in lesson to open.
    #[example(r#"lesson="kmeans""#)]
    LESSON: "lesson", Choice(&["distances", "kmeans", "trees", "pca", "classes"]), "", Lab, Course;

    /// The Markdown of a teacher's lesson.
    LESSON_TEXT: "lesson-text", Kind::Text, "", Lab, Internal;

    /// The only sections of the lesson that are assigned. By default, the student can reach them
    /// all, and the other lessons.
    #[example(r#"lesson="trees" sections="2-3""#)]
    SECTIONS: "sections", Kind::Span, "", Lab, Course;

    /// The section at which the lesson opens.
    #[example(r#"lesson="trees" section="2""#)]
    SECTION: "section", Integer(1, 999), "1", Lab, Course;

    /// The page of that section at which the lesson opens.
    #[example(r#"lesson="kmeans" section="1" page="2""#)]
    PAGE: "page", Integer(1, 999), "1", Lab, Course;

    /// The kinds of exercise that are assigned. By default, all are.
    #[example(r#"kinds="ward huygens""#)]
    KINDS: "kinds", Kind::Words(EXERCISES), "", Lab, Course;

    /// The exercise to open. With `kinds`, the default is the first of them.
    #[example(r#"exercise="ward""#)]
    EXERCISE: "exercise", Choice(EXERCISES), "distances", Lab, Course;

    /// The student's name or number, which seeds the exercises with `salt` and `version`. `03` is
    /// `3`.
    #[example(r#"exercise="ward" student="12""#)]
    STUDENT: "student", Kind::Text, "", Lab, Course;

    /// The teacher's code, which gives a group its own exercises.
    #[example(r#"exercise="ward" salt="group-b""#)]
    SALT: "salt", Kind::Text, "", Lab, Course;

    /// Which of a student's versions of the exercise is shown.
    #[example(r#"exercise="ward" version="2""#)]
    VERSION: "version", Integer(1, 1_000_000), "1", Lab, Course;

    /// The number of versions in the printed sheets and the Moodle bank.
    #[example(r#"exercise="ward" versions="30""#)]
    VERSIONS: "versions", Integer(1, 100), "4", Lab, Course;

    /// Whether the solution is offered after the hints, withheld, or open from the start.
    #[example(r#"exercise="ward" solutions="no""#)]
    SOLUTIONS: "solutions", Choice(&["yes", "no", "open"]), "yes", Lab, Course;

    /// The speed of the animations, as a multiple of the normal one.
    #[example(r#"speed="2""#)]
    SPEED: "speed", Choice(&["0.5", "1", "2", "4", "8"]), "1", Lab, View;

    /// With `no`, each picture is shown as a table of up to 500 rows.
    #[example(r#"pictures="no""#)]
    PICTURES: "pictures", Choice(&["yes", "no"]), "yes", Lab, View;

    /// The language. By default, it is the browser's.
    #[example(r#"lang="fr""#)]
    LANG: "lang", Kind::Language, "", Lab, View;

    /// The parts of the lab to hide. Without `tools`, points cannot be edited.
    #[example(r#"hide="header methods""#)]
    HIDE: "hide", Kind::Words(PARTS), "", Lab, View;
}

pub fn find(name: &str) -> Option<&'static Setting> {
    ALL.iter().copied().find(|setting| setting.name == name)
}
