// Indices and labels count from 0. A refusal throws a `GrappeError`.

export interface GrappeError extends Error {
  /** Stable, and the same in every language. */
  code: string;
}

/** Something that was assumed, or left out. */
export interface Note {
  code: string;
  message: string;
}

export type Role = "active" | "supplementary" | "mass" | "ignored";

export type Column =
  | { name: string; kind: "number"; role: Role; values: Float64Array }
  | { name: string; kind: "category"; role: Role; values: (string | null)[] };

/** A missing number is NaN, and a missing category is null. Roles and values may be changed. */
export interface Table {
  rowNames: string[];
  columns: Column[];
  notes: Note[];
}

/** A table's active number columns, an array of rows, or values in row order. */
export type Data =
  Table | ArrayLike<number>[] | ArrayLike<number> | { values: ArrayLike<number>; width: number };

export interface Language {
  /** The language of errors and notes. English by default. */
  lang?: "en" | "fr";
}

export interface ReadOptions extends Language {
  /** A workbook's sheet, by name or by index. By default, the first that is rich in numbers. */
  sheet?: string | number;
  /** Detected by default. */
  separator?: "tab" | "semicolon" | "comma" | "bar" | "spaces";
  /** The decimal mark. Detected by default. */
  decimal?: "point" | "comma";
  /** Whether the first row names the columns. Detected by default. */
  header?: boolean;
  /** Keeps rows of totals as individuals. */
  keepTotals?: boolean;
}

/** The last five take raw values only. With `"given"`, the data are the square matrix itself. */
export type Distance =
  | "euclidean"
  | "squared-euclidean"
  | "manhattan"
  | "absolute"
  | "ratio"
  | "logarithmic"
  | "chi-square"
  | "jaccard"
  | "given";

export interface AnalysisOptions extends Language {
  /** `"none"` by default. `"standard"` divides by n, and `"standard-sample"` by n − 1. */
  scale?: "none" | "standard" | "standard-sample";
  /** `"euclidean"` by default, or `"given"` for a table that is a distance matrix. */
  distance?: Distance;
  /** One positive number a row, or a column's name. A row of mass 2 counts as two copies of it. */
  masses?: ArrayLike<number> | string;
  /** The columns to use, by name or by index. They are taken in the table's order. */
  columns?: (string | number)[];
  /** What to do with a row that lacks a value. `"refuse"` by default. `"mean"` fills in weighted means. */
  missing?: "refuse" | "drop" | "mean";
}

export interface Analysis {
  /** The rows of the data that were used. The result's own indices are places in this list. */
  rows: Uint32Array;
  notes: Note[];
}

export type Linkage =
  "ward" | "single" | "complete" | "average" | "weighted" | "centroid" | "median";

export interface Tree extends Analysis {
  linkage: Linkage;
  /** Merge s joins nodes `merges[2s]` and `merges[2s + 1]` into node n + s. Nodes below n are rows. */
  merges: Uint32Array;
  /** On the scale of R's `hclust`, with `ward.D2` for Ward. */
  heights: Float64Array;
  /** The leaves from left to right. */
  order: Uint32Array;
  /** For Ward: the inertia that each merge loses. They sum to the total inertia. */
  losses?: Float64Array;
}

export interface KMeansOptions extends AnalysisOptions {
  /** Required, unless `centres` is given. */
  k?: number;
  /** `"hartigan"`, the plain sweep, by default. `"hartigan-wong"` is R's default algorithm. */
  algorithm?: "lloyd" | "macqueen" | "hartigan" | "hartigan-wong";
  /** k-means++ starts, of which the best is kept. 25 by default. */
  starts?: number;
  /** 1 by default. */
  seed?: number;
  /** The one start to run from, after scaling. */
  centres?: ArrayLike<number>[];
  /** 500 by default. */
  maxIterations?: number;
  /** An earlier stop than when no point changes class. */
  stop?: "classes" | "inertia" | "centres" | "passes";
  /** For `stop`: a share of the within inertia, or of the root of the total. 0.01 by default. */
  tolerance?: number;
  /** The seed of a shuffled order of the rows. 0, the default, keeps their order. */
  order?: number;
}

export interface Partition extends Analysis {
  labels: Uint32Array;
  /** After scaling. */
  centres: number[][];
  /** In the units of the data, unless the distance works on logarithms or profiles. */
  rawCentres?: number[][];
  sizes: Uint32Array;
  /** Classes that lost all their points. Each keeps its last centre. */
  emptyClasses: Uint32Array;
  /** The plain sum of squares within the classes. */
  withinSS: number;
  classSS: Float64Array;
  totalSS: number;
  /** Passes made, counting the last one, which changes nothing. */
  iterations: number;
  converged: boolean;
  stoppedBy: NonNullable<KMeansOptions["stop"]>;
}

export function readTable(
  source: string | ArrayBuffer | ArrayBufferView<ArrayBuffer> | Blob,
  options?: ReadOptions,
): Promise<Table & { /** The sheets of a workbook that hold anything. */ sheets: string[] }>;

/** Ward's linkage by default. */
export function agglomerate(data: Data, options?: AnalysisOptions & { linkage?: Linkage }): Tree;

/** The classes left by the first n − k merges, numbered in order of appearance. */
export function cut(tree: Pick<Tree, "merges">, k: number, options?: Language): Uint32Array;

export function kmeans(data: Data, options: KMeansOptions): Partition;

/** One run from each of `starts` seeds in a row. */
export function kmeansStarts(
  data: Data,
  options: Omit<KMeansOptions, "centres"> & { k: number; start?: "plus-plus" | "random" },
): Analysis & {
  /** The distinct partitions, best first. */
  outcomes: { labels: Uint32Array; withinSS: number; count: number; seeds: Uint32Array }[];
  /** Rows with the same number here are together in every run. */
  stableGroups: Uint32Array;
};

/** k-means into `small` classes (50 by default), Ward on their centres, a cut, then Lloyd. */
export function mixed(
  data: Data,
  options: AnalysisOptions & { k: number; small?: number; seed?: number },
): Partition & {
  /** Each row's leaf in the tree. */
  smallLabels: Uint32Array;
  tree: Omit<Tree, keyof Analysis>;
  /** Before consolidation. */
  cutLabels: Uint32Array;
};

/** Pairs (0, 1), (0, 2), …, (1, 2), …, as in R's `dist`. */
export function distances(data: Data, options?: AnalysisOptions): Float64Array;

/** The tree of `agglomerate`, by a chain of neighbours, with the costs that each looks at. */
export function chain(
  data: Data,
  options?: AnalysisOptions & { linkage?: Exclude<Linkage, "centroid" | "median"> },
): Tree & { looked: number; lookedByTextbook: number };

/** R's `diana`. The last merge is the first split, and a height is a diameter. */
export function divisive(
  data: Data,
  options?: AnalysisOptions,
): Omit<Tree, "linkage" | "losses"> & { coefficient: number };

/** The height at which each pair first meets, in the order of `distances`. */
export function cophenetic(
  tree: Pick<Tree, "merges" | "heights">,
  options?: Language,
): Float64Array;

/** Pass the options that the tree was built with. NaN if the distances never vary. */
export function copheneticCorrelation(
  data: Data,
  tree: Pick<Tree, "merges" | "heights">,
  options?: AnalysisOptions,
): number;

export interface Anova extends Analysis {
  /** The mean of each class. NaN for a class whose rows were all dropped. */
  centres: Float64Array;
  sizes: Uint32Array;
  withinSS: number;
  betweenSS: number;
  totalSS: number;
  /** Between over total. */
  explained: number;
  df: [between: number, within: number];
  /** NaN if nothing varies within the classes, or if there is only one. */
  f: number;
  p: number;
}

/** Numbers, taken in increasing order, or strings, taken in order of appearance. */
export type Labels = ArrayLike<number> | (string | null)[];

/** The exact best k classes of one variable. They go up with its values. */
export function optimalCuts(
  values: Data,
  k: number,
  options?: AnalysisOptions,
): Anova & { labels: Uint32Array };

export function anova(
  values: Data,
  labels: Labels,
  options?: AnalysisOptions,
): Anova & { classes: (number | string)[] };

export function compare(
  first: Labels,
  second: Labels,
  options?: Language,
): {
  /** A row for each class of the first, and a column for each class of the second. */
  crossTable: number[][];
  rowClasses: (number | string)[];
  columnClasses: (number | string)[];
  /** The row that each column is matched with. One that is left over gets a later number. */
  matching: Uint32Array;
  rand: number;
  adjustedRand: number;
};

export interface Segment {
  rows: Uint32Array;
  weight: number;
  /** For a number as target. */
  mean?: number;
  /** For a category: the share of each of `levels`. */
  shares?: number[];
  ss: number;
  /** `levels` or values under `threshold` go to the first child. Children are places in `nodes`. */
  split?: {
    variable: string;
    levels?: [string[], string[]];
    threshold?: number;
    gain: number;
    children: [number, number];
  };
}

export interface SegmentationOptions
  extends Pick<AnalysisOptions, "masses" | "missing" | "columns" | "lang"> {
  target: string | number;
  /** Or `columns`. By default the categories or, where there are none, the active numbers. */
  predictors?: (string | number)[];
  /** 2 by default. */
  depth?: number;
  /** The fewest rows in a segment that is split (2), and on each side of a split (1). */
  minSplit?: number;
  minLeaf?: number;
}

/** `labels` numbers the nodes that are not split, in their order. */
export function segmentation(
  table: Table,
  options: SegmentationOptions,
): Analysis & { nodes: Segment[]; labels: Uint32Array; levels?: string[]; explained: number };

/** One row for each point, and in it one value for each axis. */
export interface Placed {
  coordinates: Float64Array[];
  cos2: Float64Array[];
  /** In percent. 0 for a point that is supplementary. */
  contributions: Float64Array[];
  /** For the variables of a PCA. */
  correlations?: Float64Array[];
}

export type NamedPlaced = Placed & { names: string[] };

/** Axes with no inertia are left out. */
export interface Factors extends Analysis {
  eigenvalues: Float64Array;
  percent: Float64Array;
  /** One unit vector for each axis. */
  eigenvectors: Float64Array[];
  masses: Float64Array;
  /** The rows. */
  individuals: Placed;
  /** The columns, or for an MCA the categories. */
  variables: NamedPlaced;
  supplementary: {
    individuals: NamedPlaced;
    variables: NamedPlaced;
    /** `eta2` is NaN for a category with missing cells. */
    categories: (NamedPlaced & { name: string; eta2: Float64Array; vTests: Float64Array[] })[];
  };
}

/** `scale` is `"standard"` by default. */
export interface PcaOptions extends AnalysisOptions {
  supplementaryRows?: (string | number)[];
  /** By default, all of a table's columns that are neither used nor ignored. */
  supplementaryColumns?: (string | number)[];
}

export function pca(data: Data, options?: PcaOptions): Factors;

/** A column of totals is left out, with a note, unless `columns` names it. */
export function ca(
  data: Data,
  options?: Pick<AnalysisOptions, "columns" | "missing" | "lang">,
): Factors;

/** On the categories and the active numbers that are codes, such as answers from 1 to 5. Where there
 * are fewer than two categories, on all the active numbers. A note names the columns left out. */
export function mca(
  data: Data,
  options?: Pick<AnalysisOptions, "columns" | "masses" | "missing" | "lang">,
): Factors;

export interface HcpcOptions extends PcaOptions {
  analysis?: "pca" | "ca" | "mca";
  /** All by default. FactoMineR keeps 5. */
  axes?: number;
  /** `suggestedK` by default. */
  k?: number;
  /** True by default. */
  consolidate?: boolean;
}

/** Classes are numbered along the first axis. */
export function hcpc(
  data: Data,
  options?: HcpcOptions,
): Analysis & {
  pca: Factors;
  axes: number;
  tree: Omit<Tree, keyof Analysis>;
  /** The inertia that a second class gains, then a third, and so on. */
  gains: Float64Array;
  suggestedK: number;
  largestJumpK: number;
  k: number;
  sizes: Uint32Array;
  /** Before consolidation, and after. */
  cutLabels: Uint32Array;
  labels: Uint32Array;
  moved: Uint32Array;
};

export function silhouette(
  data: Data,
  labels: Labels,
  options?: AnalysisOptions,
): Analysis & {
  widths: Float64Array;
  mean: number;
  a: Float64Array;
  b: Float64Array;
  /** Places in `classes`. */
  neighbours: Uint32Array;
  classes: (number | string)[];
  /** NaN for a class whose rows were all dropped. */
  classMeans: Float64Array;
};

export interface GapOptions extends AnalysisOptions {
  /** 10 by default. It must be under the number of distinct points. */
  maxK?: number;
  /** 100 by default. */
  references?: number;
  /** Of k-means, on each table. 10 by default. */
  starts?: number;
  seed?: number;
  /** Cuts a tree in place of k-means. */
  linkage?: Linkage;
  /** 2 by default; R's default is 1. */
  power?: 1 | 2;
  box?: "axes" | "variables";
  /** Tibshirani's by default; R's default is `"first-max"`. */
  rule?: "tibshirani" | "first-max" | "global-max";
}

/** Each array starts at k = 1. */
export function gap(
  data: Data,
  options?: GapOptions,
): Analysis & {
  gaps: Float64Array;
  errors: Float64Array;
  k: number;
  logW: Float64Array;
  expectedLogW: Float64Array;
};

export interface DescribeOptions extends AnalysisOptions {
  /** The analysis that made the classes. `"ca"` tests the counts as FactoMineR's `descfreq` does, and
   * `"mca"` tests coded numbers as categories. By default `"pca"`, or `"mca"` with no active number. */
  analysis?: "pca" | "ca" | "mca";
}

/** Tests are on the table's own values. `scale` and `columns` set the space of the paragons. */
export function describe(
  data: Data,
  labels: Labels,
  options?: DescribeOptions,
): Analysis & {
  classes: (number | string)[];
  /** Every number column, in order. The next four have one value for each. After a CA, the
   * columns that it used, and then those that are not active. For the former, means are shares of the
   * counts, and `eta2`, `pValues` and the deviations are NaN. */
  variables: string[];
  eta2: Float64Array;
  pValues: Float64Array;
  means: Float64Array;
  deviations: Float64Array;
  /** For each class, one value for each variable. */
  vTests: Float64Array[];
  vPValues: Float64Array[];
  classMeans: Float64Array[];
  classDeviations: Float64Array[];
  /** For each class, one value for each level. */
  categories: {
    name: string;
    levels: string[];
    chiSquare: number;
    df: number;
    p: number;
    vTests: Float64Array[];
    vPValues: Float64Array[];
    shares: Float64Array[];
  }[];
  /** For each class, up to five rows: the nearest to its centre, and the farthest from the others. */
  paragons: { rows: Uint32Array; distances: Float64Array }[];
  distinctive: { rows: Uint32Array; distances: Float64Array }[];
};
