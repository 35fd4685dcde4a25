## axes: print_rows
origin = np.average(z, 0, «masses»)
_, roots, vectors = np.linalg.svd(np.sqrt(«masses» / «masses».sum())[:, None] * (z - origin), full_matrices=False)
# «script-orient-axes»
vectors = np.column_stack([
    vector * np.sign(next(value for value in [vector.sum(), *vector] if abs(value) > 1e-9))
    for vector in vectors[:«axis_count»]
])
scores = (z - origin) @ vectors
print_rows([roots[:«axis_count»] ** 2], ["eigenvalues"])

## project-rows: print_rows
print_rows((z_supplementary - origin) @ vectors, supplementary_names)

## project-numbers: fill_missing print_rows
covariances = np.cov(scores.T, fill_missing(numbers, w)[:len(w)].T, aweights=w)
correlations = covariances / np.sqrt(np.outer(covariances.diagonal(), covariances.diagonal()))
print_rows(correlations[scores.shape[1]:, :scores.shape[1]], numbers_columns)

## project-categories: print_rows
for levels in categories.values():
    print_rows([np.average(scores, 0, w * mask[:len(w)]) for mask in levels.values()], levels)

## print-scores
for name, row in zip(row_names[:20], scores):
    print(name, row.round(4))

## orient-first-axis
# «script-orient-first-axis»
scores[:, 0] *= np.sign(scores[«row», 0])

## sort-scores
# «script-sort-scores»
def sort_along_first_axis(points):
    return np.argsort(np.round(points[:, 0] / max(abs(points).max(), 1e-300) * 1e9), kind="stable")

sorted_rows = sort_along_first_axis(scores)
sorted_scores, sorted_masses = scores[sorted_rows], «masses»[sorted_rows]
equal_masses = np.ones(len(scores))

## number-sorted-cut: number_by_appearance
classes = number_by_appearance(classes[np.argsort(sorted_rows)])[sorted_rows]

## start-from-sorted-cut: compute_centres
# «script-consolidate»
centres = compute_centres(sorted_scores, equal_masses, classes, classes.max() + 1)

## number-along-first-axis: compute_centres
# «script-number-along-axis»
centres = compute_centres(sorted_scores, equal_masses, classes, classes.max() + 1)
classes = np.argsort(sort_along_first_axis(centres))[classes][np.argsort(sorted_rows)]
