## start-rows
# «script-start-rows»
centres = z[«rows»]

## start-centres
# «script-start-centres»
centres = np.array(«values», float).reshape(-1, z.shape[1])

## visiting-order
# «script-visiting-order»
visiting_order = «rows»

## kmeans-library: import-cluster
# «script-kmeans»
model = cluster.KMeans(len(centres), init=centres, n_init=1, max_iter=«max_passes», tol=0)
classes = model.fit(«points», sample_weight=«masses»).labels_

## run_lloyd_pass: ties compute_centres
# «script-lloyd»
def run_lloyd_pass(fit, z, w, rows):
    k = len(fit["centres"])
    squared = np.column_stack([((z - centre) ** 2).sum(1) for centre in fit["centres"]])
    classes = find_first_minimum(squared)
    fit.update(
        classes=classes, centres=compute_centres(z, w, classes, k), squared=squared,
        sizes=np.bincount(classes, minlength=k), masses=np.bincount(classes, w, k),
    )

## transfer_row
# «script-transfer»
def transfer_row(fit, z, w, row, target):
    for label, sign in (fit["classes"][row], -1), (target, 1):
        fit["sizes"][label] += sign
        fit["masses"][label] += sign * w[row]
        gap = z[row] - fit["centres"][label]
        fit["centres"][label] += sign * w[row] / fit["masses"][label] * gap
    fit["classes"][row] = target

## run_macqueen_pass: ties transfer_row
# «script-macqueen»
def run_macqueen_pass(fit, z, w, rows):
    for row in rows:
        source = fit["classes"][row]
        target = find_first_minimum(((fit["centres"] - z[row]) ** 2).sum(1))
        if target != source and fit["sizes"][source] > 1:
            transfer_row(fit, z, w, row, target)

## compute_hartigan_costs
# «script-hartigan-costs»
def compute_hartigan_costs(fit, z, w, row):
    masses = fit["masses"]
    change = np.where(np.arange(len(masses)) == fit["classes"][row], -w[row], w[row])
    return masses / (masses + change) * ((fit["centres"] - z[row]) ** 2).sum(1)

## run_hartigan_pass: ties transfer_row compute_hartigan_costs
# «script-hartigan»
def run_hartigan_pass(fit, z, w, rows):
    for row in rows:
        source = fit["classes"][row]
        if fit["sizes"][source] > 1:
            costs = compute_hartigan_costs(fit, z, w, row)
            target = find_first_minimum(costs)
            if get_tie_limit(costs[target]) < costs[source]:
                transfer_row(fit, z, w, row, target)

## run_hartigan_wong_pass: ties transfer_row compute_hartigan_costs
# «script-hartigan-wong»
def run_hartigan_wong_pass(fit, z, w, rows):
    if "second" not in fit:
        fit["squared"][np.arange(len(z)), fit["classes"]] = np.inf
        fit.update(second=find_first_minimum(fit["squared"]), visit_count=0, last_changes=0 * fit["sizes"])
    is_quick, has_moved = False, True
    while has_moved:
        has_moved = False
        for row in rows:
            source = fit["classes"][row]
            fit["visit_count"] += not is_quick
            if fit["sizes"][source] == 1:
                continue
            costs = compute_hartigan_costs(fit, z, w, row)
            candidates = [fit["second"][row]]
            if not is_quick:
                # «script-live-classes»
                is_live = fit["visit_count"] <= fit["last_changes"] + len(rows)
                candidates += [label for label in np.flatnonzero(is_live | is_live[source]) if label != source]
            target = fit["second"][row] = candidates[find_first_minimum(costs[candidates])]
            if get_tie_limit(costs[target]) < costs[source]:
                transfer_row(fit, z, w, row, target)
                fit["second"][row] = source
                fit["last_changes"][[source, target]] = fit["visit_count"] - (not is_quick)
                has_moved = True
        is_quick = True

## stop-inertia: compute_within
# «script-stop-inertia»
def should_stop(before, after):
    return "classes" in before and (
        compute_within(z, w, after["classes"]) >= (1 - «tolerance») * compute_within(z, w, before["classes"])
    )

## stop-centres: compute_within
# «script-stop-centres»
def should_stop(before, after):
    moves = after["centres"][after["sizes"] > 0] - before["centres"][after["sizes"] > 0]
    return (moves**2).sum(1).max() <= «tolerance»**2 * compute_within(z, w, np.zeros(len(z), int))

## fit_kmeans: run_lloyd_pass
# «script-fit-kmeans»
def fit_kmeans(z, w, centres, run_pass, max_passes, rows=None, should_stop=None):
    fit, rows = {"centres": centres}, rows or range(len(z))
    if run_pass is not run_lloyd_pass:
        run_lloyd_pass(fit, z, w, rows)
    for _ in range(max_passes):
        before = {key: np.copy(value) for key, value in fit.items()}
        run_pass(fit, z, w, rows)
        if np.array_equal(before.get("classes"), fit["classes"]) or should_stop and should_stop(before, fit):
            break
    return fit["classes"]

## kmeans-function: fit_kmeans
classes = fit_kmeans(«points», «masses», centres, «options»)

## fit_best_kmeans: fit_kmeans compute_within
# «script-best-start»
def fit_best_kmeans(z, w, starts, *arguments, **options):
    runs = [fit_kmeans(z, w, z[rows], *arguments, **options) for rows in starts]
    return runs[find_first_minimum([compute_within(z, w, classes) for classes in runs])]

## starts
# «script-starts»
starts = np.reshape(«rows», (-1, «k»))

## best-kmeans: fit_best_kmeans
classes = fit_best_kmeans(z, w, starts, «options»)

## small-classes: compute_centres
# «script-small-classes»
small = np.unique(classes, return_inverse=True)[1]
small_centres = compute_centres(z, w, small, small.max() + 1)
small_masses = np.bincount(small, w)

## start-from-small-classes
# «script-start-cut»
centres = compute_centres(z, w, classes[small], classes.max() + 1)
