## import-numpy
import numpy as np

## import-stats
from scipy import stats

## import-hierarchy
from scipy.cluster import hierarchy

## import-distance
from scipy.spatial import distance

## import-cluster
from sklearn import cluster

## import-metrics
from sklearn import metrics

## matrix
«name» = np.array(«values», float).reshape(-1, «column_count»)
«name»_columns = «column_names»

## row-names: import-numpy
row_names = «row_names»

## name-rows

## supplementary-rows
# «script-supplementary-rows»
supplementary_names = «row_names»

## split-rows
x, x_supplementary = np.split(x, [len(row_names)])

## create_factor
# «script-factor»
def create_factor(values, levels):
    return {level: np.array([value == level for value in values]) for level in levels}

## factors: create_factor
«name» = dict(zip(«column_names», [
«factors»
]))

## factor
create_factor(«values», levels=«levels»)

## masses
# «script-masses»
w = np.array(«values», float)

## equal-masses
w = np.ones(len(row_names))

## fill_missing
# «script-fill-missing»
def fill_missing(values, w):
    active = values[:len(w)]
    return np.where(np.isnan(values), w @ np.nan_to_num(active) / (w @ ~np.isnan(active)), values)

## fill: fill_missing
observed = x
x = fill_missing(x, w)

## indicators
# «script-indicators»
x = 1.0 * np.column_stack([mask for answer in answers.values() for mask in answer.values()])

## fit-raw
# «script-raw»

## apply-raw
«target» = «source»

## fit-standard
# «script-standard»
means = np.average(x, 0, w)
deviations = np.sqrt(np.average((x - means) ** 2, 0, w))

## count_individuals
# «script-count-individuals»
def count_individuals(w):
    return np.count_nonzero(w) if w.sum() < 2 else w.sum()

## fit-standard-sample: count_individuals
# «script-standard-sample»
means = np.average(x, 0, w)
deviations = np.sqrt(np.average((x - means) ** 2, 0, w) / (1 - 1 / count_individuals(w)))

## skip-constant
deviations[deviations <= 1e-12 * abs(means)] = np.inf  # «script-constant»

## apply-standard
«target» = («source» - means) / deviations

## fit-logarithmic
# «script-logarithms»

## apply-logarithmic
«target» = np.log(«source»)

## fit-chi-square
# «script-profiles»
row_masses = w * x.sum(1)
shares = w @ x / row_masses.sum()

## apply-chi-square
«target» = «source» / «source».sum(1, keepdims=True) / np.where(shares > 0, np.sqrt(shares), np.inf)

## fit-given
# «script-matrix»
centring = np.eye(len(x)) - 1 / len(x)

## apply-given
values, vectors = np.linalg.eigh(-centring @ «source»**2 @ centring / 2)
«target» = vectors * np.sqrt(values.clip(0))

## coordinates
# «script-listed-coordinates»
«name» = np.array(«values», float).reshape(-1, «column_count»)

## distances-euclidean: import-distance
d = distance.pdist(«points»)

## distances-squared-euclidean: import-distance
d = distance.pdist(«points», "sqeuclidean")

## distances-manhattan: import-distance
d = distance.pdist(«points», "cityblock")

## distances-ratio: import-distance
d = np.exp(distance.pdist(np.log(«points»)))

## distances-jaccard: import-distance
d = distance.pdist(«points» > 0, "jaccard")

## distances-given: import-distance
d = distance.squareform(x)

## ties
# «script-tie-limit»
def get_tie_limit(cost):
    return cost + abs(cost) * 1e-11

def find_first_minimum(costs):
    return np.argmax(costs <= get_tie_limit(np.min(costs, -1, keepdims=True)), -1)

## compute_centres
# «script-centres»
def compute_centres(z, w, classes, k):
    centres = np.full((k, z.shape[1]), np.inf)
    for label in np.unique(classes):
        centres[label] = np.average(z[classes == label], 0, w[classes == label])
    return centres

## compute_within: compute_centres
# «script-within»
def compute_within(z, w, classes):
    centres = compute_centres(z, w, classes, classes.max() + 1)
    return np.average(((z - centres[classes]) ** 2).sum(1), 0, w)

## print_rows
def print_rows(values, names):
    for name, row in zip(names, values):
        print(f"{name}:", *(f"{value:.7g}" for value in row))

## number_by_appearance
def number_by_appearance(classes):
    numbers = {}
    return np.array([numbers.setdefault(label, len(numbers)) for label in classes])

## number-by-appearance: number_by_appearance
classes = number_by_appearance(classes)

## skip-empty-classes
classes = np.unique(classes, return_inverse=True)[1]  # «script-skip-empty»

## category
# «script-category»
[levels] = category.values()
classes = np.argmax(list(levels.values()), 0)

## print-classes
print("classes:", *(classes + 1))
