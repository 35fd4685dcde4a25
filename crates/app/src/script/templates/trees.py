## tree-library: import-hierarchy
tree = hierarchy.linkage(d, "«method»")

## costs: import-distance
# «script-costs»
def create_costs(d, w, linkage):
    costs = distance.squareform(d)
    if linkage in ("centroid", "median"):
        costs = costs**2
    if linkage == "ward":
        costs = 2 * np.outer(w, w) / np.add.outer(w, w) * costs**2
    np.fill_diagonal(costs, np.inf)
    return costs

def compute_height(cost, linkage):
    return np.sqrt(cost) if linkage in ("ward", "centroid", "median") else cost

# «script-lance-williams»
def merge_classes(costs, w, a, b, linkage):
    to_a, to_b, between, mass = costs[a], costs[b], costs[a, b], w[a] + w[b]
    merged = {
        "single": lambda: np.minimum(to_a, to_b),
        "complete": lambda: np.maximum(to_a, to_b),
        "average": lambda: (w[a] * to_a + w[b] * to_b) / mass,
        "weighted": lambda: (to_a + to_b) / 2,
        "centroid": lambda: (w[a] * to_a + w[b] * to_b - w[a] * w[b] * between / mass) / mass,
        "median": lambda: (to_a + to_b) / 2 - between / 4,
        "ward": lambda: ((w[a] + w) * to_a + (w[b] + w) * to_b - w * between) / (mass + w),
    }[linkage]()
    costs[a] = costs[:, a] = merged.clip(0)
    costs[b] = costs[:, b] = costs[a, a] = np.inf
    w[a] = mass

## build_tree: ties costs
# «script-build-tree»
def build_tree(d, w, linkage):
    costs, w, tree = create_costs(d, w, linkage), w.copy(), []
    minima, nodes, sizes = costs.min(1), list(range(len(w))), [1] * len(w)
    for step in range(len(w) - 1):
        a = find_first_minimum(minima)
        b = np.argmax(costs[a] <= get_tie_limit(minima.min()))
        sizes[a] += sizes[b]
        tree.append([nodes[a], nodes[b], compute_height(costs[a, b], linkage), sizes[a]])
        stale = [a, b, *np.flatnonzero(np.isfinite(minima) & (np.minimum(costs[a], costs[b]) <= minima))]
        merge_classes(costs, w, a, b, linkage)
        minima = np.minimum(minima, costs[a])
        minima[stale] = costs[stale].min(1)
        nodes[a] = len(w) + step
    return np.array(tree, float)

## tree-function: build_tree
tree = build_tree(d, «masses», "«method»")

## plot-tree

## cut_tree: number_by_appearance
# «script-by-order»
def cut_tree(tree, k):
    row_count = len(tree) + 1
    roots = np.arange(2 * row_count - 1)
    for step in reversed(range(row_count - k)):
        roots[tree[step, :2].astype(int)] = roots[row_count + step]
    return number_by_appearance(roots[:row_count])

## cut-tree: cut_tree
classes = cut_tree(tree, «k»)

## follow_chain: ties costs
# «script-chain»
def follow_chain(d, w, linkage):
    costs, w = create_costs(d, w, linkage), w.copy()
    chain, heights, cost_count = [], [], 0
    while len(heights) < len(w) - 1:
        chain = chain or [0]
        candidates = chain[-2:-1] + list(range(len(w)))
        nearest = candidates[find_first_minimum(costs[chain[-1], candidates])]
        cost_count += len(w) - len(heights) - 1
        if chain[-2:-1] == [nearest]:
            a, b = sorted([chain.pop(), chain.pop()])
            heights.append(compute_height(costs[a, b], linkage))
            merge_classes(costs, w, a, b, linkage)
        else:
            chain = (chain[-1:] if nearest in chain else chain) + [nearest]
    return np.array(heights), cost_count

## chain: follow_chain
heights, cost_count = follow_chain(d, w, "«linkage»")
print("cost_count:", cost_count)

## tree-heights
heights = tree[:, 2]

## heights-squares
heights = heights**2 / 2  # «script-heights-squares»

## heights-inertia
heights = heights**2 / 2 / w.sum()  # «script-heights-inertia»

## print-heights: print_rows
print_rows([heights], ["heights"])

## cophenetic: import-hierarchy
# «script-cophenetic»
tree[:, 2] = heights
print("cophenetic_correlation:", hierarchy.cophenet(tree, d)[0])

## divide_classes: import-distance ties number_by_appearance
# «script-divide»
def divide_classes(d, k):
    d = distance.squareform(d)
    classes = np.zeros(len(d), int)
    for class_count in range(1, k):
        members = [np.flatnonzero(classes == label) for label in np.flatnonzero(np.bincount(classes) > 1)]
        rest = list(members[find_first_minimum([-d[np.ix_(rows, rows)].max() for rows in members])])
        splinter = []
        while len(rest) > 1:
            to_rest = d[np.ix_(rest, rest)].sum(1) / (len(rest) - 1)
            to_splinter = d[np.ix_(rest, splinter)].sum(1) / max(len(splinter), 1)
            index = find_first_minimum(to_splinter - to_rest)
            if splinter and get_tie_limit(to_splinter[index]) >= to_rest[index]:
                break
            splinter.append(rest.pop(index))
        classes[splinter] = class_count
        classes = number_by_appearance(classes)
    return classes

## divisive-function: divide_classes
classes = divide_classes(d, «k»)
