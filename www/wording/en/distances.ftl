pace-step-in-distances = One cell
pace-whole-in-distances = One row
distances-line-cell = Measure each pair
distances-line-closest = Find the closest and the farthest
distances-line-sums = Add up each row
distances-line-variance = Recover the variance
distances-line-standard = Standardise, and compare
distances-next-cell = measure a pair
distances-next-row = fill in a row
distances-next-closest = the closest pair
distances-next-farthest = the farthest pair
distances-next-sums = add up the rows
distances-next-variance = the variance
distances-next-raw = raw neighbours
distances-next-standard = standardise

tab-matrix = Matrix
tab-scaling = Points
panel-matrix = The matrix of distances
panel-neighbours = Each one’s nearest neighbour
column-sum = Sum
column-weighted-sum = Weighted sum
column-standardised = Standardised
distances-hint-arrows = an arrow leads to the nearest neighbour
distances-part = { $shown } of the { $count } individuals are shown. The sums and the extreme pairs cover them all.

define-euclidean = The Euclidean distance is the straight line: the root of the sum of the squared gaps.
define-squared-euclidean = The sum of the squared gaps, with no root. Large gaps weigh far more than small ones.
define-manhattan = The Manhattan distance follows the streets: it adds up the gaps, one variable after another.
define-absolute = The absolute distance is the larger value minus the smaller, in the variable’s unit.
define-ratio = The larger value over the smaller: how many times more. Equal values give 1, so it is not a true distance.
define-logarithmic = The gap between the logarithms. It ranks pairs as the ratio does, and is 0 for equal values.
define-chi-square = Each row becomes its shares p of its own total. A gap in a rare column counts for more: it is divided by that column’s overall share.
define-jaccard = The traits that only one of the two has, over the traits that at least one has. Shared absences do not count.
define-given = The distances are those of the table.

distances-start-title = How far apart are these { $count } individuals?
distances-start = The matrix is symmetric, so each pair is measured once.
distances-cell = From { $a } to { $b }
distances-closest = { $a } and { $b } are the most alike
distances-closest-why = Theirs is the smallest cell off the diagonal. A tree would join them first.
distances-farthest = { $a } and { $b } are the most unlike
distances-farthest-why = Theirs is the largest cell: the diameter of the cloud.
distances-sums-title = { $name } is the most central
distances-sums = Its row has the smallest sum, { $least }. The most isolated is { $name }, at { $most }.
distances-sums-masses = Each distance is multiplied by the mass of the other individual.
distances-variance-masses = Each cell counts as many times as the product of its two masses, and the masses stand for n = { $total } individuals.
distances-variance-title = Squared distances add up to the variance
distances-variance = Squared, the cells sum to { $total }. The gaps to the mean alone give the same, through { $count ->
        [one] the variance
       *[other] the sum of the variances
    } s² = { $variance } (divisor n − 1; with n, it is the inertia, { $inertia }).
distances-raw-title = On raw values, the widest variable decides
distances-raw = { $name } alone makes up { $share } of the squared distances.
distances-standard-title = Standardised, { $count ->
        [0] no individual changes
        [one] 1 individual changes
       *[other] { $count } individuals change
    } neighbour
distances-standard = Each variable is divided by its standard deviation, so all weigh the same.
distances-standard-example = The nearest to { $name } was { $before }, and is now { $after }.
