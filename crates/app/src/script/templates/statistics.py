## print-distances: import-distance
distances = distance.squareform(d)
np.fill_diagonal(distances, «diagonal»)
print(distances[:10, :10].round(4))
print("smallest:", d.min(), "\nlargest:", d.max())
print("row_sum_range:", min(distances @ w), max(distances @ w))

## huygens: compute_within
centres = compute_centres(z, «masses», classes, classes.max() + 1)
origin = np.average(z, 0, «masses»)
print("total:", compute_within(z, «masses», 0 * classes))
print("within:", compute_within(z, «masses», classes))
print("between:", np.average(((centres - origin) ** 2).sum(1)[classes], 0, «masses»))

## test_number: count_individuals
# «script-test-number»
def test_number(values, w, is_member):
    is_known = ~np.isnan(values)
    values, w, is_member = values[is_known], w[is_known], is_member[is_known]
    if is_member.all() or not is_member.any() or np.ptp(values) == 0:
        return np.nan
    gaps, share = values - np.average(values, 0, w), np.average(is_member, 0, w)
    variance = np.average(gaps**2, 0, w) * (1 - share) / share / (count_individuals(w) - 1)
    return np.average(gaps, 0, w * is_member) / np.sqrt(variance)

## describe-numbers: test_number print_rows
for name, values in zip(«columns», «name»[:len(w)].T):
    print_rows([[test_number(values, w, classes == label) for label in np.unique(classes)]], [name])

## test_level: import-stats count_individuals
# «script-test-level»
def test_level(has_level, w, is_member):
    w = w * (count_individuals(w) / w.sum())
    count, size, level_size = (w @ mask for mask in (has_level & is_member, is_member, has_level))
    law, rounded = stats.hypergeom(round(w.sum()), round(size), round(level_size)), round(count)
    p = 2 * min(law.cdf(rounded - 1), law.sf(rounded)) + law.pmf(rounded)
    return np.sign(count * w.sum() - size * level_size) * stats.norm.isf(np.clip(p, 1e-300, 1) / 2)

## describe-categories: test_level print_rows
for name, levels in «name».items():
    known_masses = w * np.any(list(levels.values()), 0)[:len(w)]
    for level, mask in levels.items():
        v_tests = [test_level(mask[:len(w)], known_masses, classes == label) for label in np.unique(classes)]
        print_rows([v_tests], [f"{name}={level}"])

## drop-binned-answers
answers = {name: levels for name, levels in answers.items() if name not in numbers_columns}

## describe-counts: import-stats print_rows
# «script-describe-counts»
counts = np.array([w * (classes == label) @ x for label in np.unique(classes)])
class_totals, column_totals = counts.sum(1, keepdims=True), counts.sum(0)
other_totals = (counts.sum() - column_totals).round()
law = stats.hypergeom(column_totals.round() + other_totals, column_totals.round(), class_totals.round())
is_above = counts * counts.sum() > class_totals * column_totals
tail_ends = np.floor(counts + 1e-7) - is_above
below, above = law.cdf(tail_ends), law.sf(tail_ends)
p = np.where(np.where(is_above, below, above) > 0, 2 * np.minimum(below, above), 1)
print_rows((np.where(is_above, 1, -1) * stats.norm.isf(p.clip(1e-300, 1) / 2)).T, x_columns)

## keep-partition
«name» = classes

## agreement: import-metrics
# «script-agreement»
print(metrics.cluster.contingency_matrix(first, second))
print("adjusted_rand:", metrics.adjusted_rand_score(first, second))
print("first:", *(first + 1))
print("second:", *(second + 1))

## tree-partitions: cut_tree
partitions = [cut_tree(tree, k) for k in range(1, «max_k» + 1)]

## kmeans-partitions: fit_best_kmeans
# «script-starts-by-k»
starts = np.split(np.array(«rows»), «start_count» * np.arange(2, «max_k»).cumsum())
partitions = [np.zeros(len(z), int)] + [
    fit_best_kmeans(z, w, rows.reshape(«start_count», -1), «options») for rows in starts
]

## print-within: compute_within print_rows
print_rows([[compute_within(z, w, classes) for classes in partitions]], ["within"])

## all-rows
sample_rows = np.arange(len(w))

## sample-rows
# «script-sample»
sample_rows = «rows»
z_sample = z[sample_rows]

## silhouette-library: import-distance import-metrics
def compute_silhouette(classes, w):
    return metrics.silhouette_score(distance.squareform(d), classes, metric="precomputed")

## silhouette-function: import-distance
# «script-silhouette»
def compute_silhouette(classes, w):
    is_own = classes[:, None] == np.unique(classes)
    sums, masses = distance.squareform(d) @ (w[:, None] * is_own), w @ is_own
    peer_masses = masses[classes] - np.minimum(w, 1)
    a = sums[is_own] / peer_masses.clip(1e-300)
    b = np.where(is_own, np.inf, sums / masses).min(1)
    return np.average((peer_masses > 0) * (b - a) / np.maximum(a, b).clip(1e-300), 0, w)

## silhouettes: print_rows
silhouettes = [compute_silhouette(classes[sample_rows], w[sample_rows]) for classes in partitions[1:]]
print_rows([silhouettes], ["silhouettes"])

## match-partitions: import-metrics
# «script-match-classes»
def match_classes(previous, classes):
    counts = metrics.cluster.contingency_matrix(previous, classes)
    numbers = np.full(counts.shape[1], -1)
    while counts.max() > 0:
        number, label = np.unravel_index(counts.argmax(), counts.shape)
        numbers[label] = number
        counts[number] = counts[:, label] = 0
    numbers[numbers < 0] = len(counts) + np.arange((numbers < 0).sum())
    return numbers[classes]

classes = partitions[0]
for partition in partitions[1:«k»]:
    classes = match_classes(classes, partition)
