## find_best_cuts: ties
# «script-best-cuts»
def find_best_cuts(values, w, k):
    distinct, groups = np.unique(values, return_inverse=True)
    masses = np.bincount(groups, w)
    best = np.full((k + 1, len(distinct) + 1), np.inf)
    best[0, 0] = 0
    firsts = np.zeros((k, len(distinct)), int)
    for last in range(len(distinct)):
        gaps, m = distinct[last::-1] - distinct[last], masses[last::-1]
        squares = (np.cumsum(m * gaps**2) - np.cumsum(m * gaps) ** 2 / np.cumsum(m))[::-1]
        totals = best[:-1, :last + 1] + squares
        firsts[:, last] = find_first_minimum(totals)
        best[1:, last + 1] = totals[np.arange(k), firsts[:, last]]
    bounds = [len(distinct)]
    for count in reversed(range(k)):
        bounds.insert(0, firsts[count, bounds[0] - 1])
    return distinct[bounds[:-1]]

## cuts: find_best_cuts compute_within
classes = np.searchsorted(find_best_cuts(x[:, 0], w, «k»), x[:, 0], "right") - 1
print("explained:", 1 - compute_within(x, w, classes) / compute_within(x, w, 0 * classes))

## find_best_split: ties
# «script-best-split»
def find_best_split(y, w, values, is_category):
    distinct, groups = np.unique(values, return_inverse=True)
    count, masses, means = len(distinct), np.bincount(groups, w), np.average(y, 0, w)
    if count == 1:
        return 0, None
    sums = np.column_stack([masses, *(np.bincount(groups, w * gaps) for gaps in (y - means).T)])
    ranked, subsets = np.arange(count), None
    if is_category:
        level_means = np.bincount(groups, w * y[:, find_first_minimum(-means)]) / masses
        ranked = np.argsort([float(f"{mean:.12g}") for mean in level_means], kind="stable")
    if is_category and count <= 10:
        subsets = np.arange(1, 2**count - 1, 2)[:, None] >> np.arange(count) & 1 > 0
        left = subsets @ sums[ranked]
    else:
        left = sums[ranked].cumsum(0)[:-1]
    gains = (left[:, 1:] ** 2).sum(1) * w.sum() / (left[:, 0] * (w.sum() - left[:, 0]))
    best = find_first_minimum(-gains)
    return gains[best], np.isin(groups, ranked[:best + 1] if subsets is None else ranked[subsets[best]])

## find_segments: find_best_split
# «script-segments»
def find_segments(y, w, predictors, depth, rows):
    if depth == 0 or (y[rows] == y[rows[0]]).all():
        return [rows]
    splits = []
    for predictor in predictors.values():
        is_category = isinstance(predictor, dict)
        values = np.argmax(list(predictor.values()), 0) if is_category else predictor
        splits.append(find_best_split(y[rows], w[rows], values[rows], is_category))
    gain, is_left = splits[find_first_minimum([-gain for gain, _ in splits])]
    if gain <= 1e-12 * (w[rows] @ (y[rows] - np.average(y[rows], 0, w[rows])) ** 2).sum():
        return [rows]
    sides = rows[is_left], rows[~is_left]
    return [segment for side in sides for segment in find_segments(y, w, predictors, depth - 1, side)]

## number-column
np.array(«values», float)

## segmentation: find_segments
classes = np.zeros(len(x), int)
for label, rows in enumerate(find_segments(x, w, predictors, «depth», np.arange(len(x)))):
    classes[rows] = label
