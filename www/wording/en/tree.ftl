setting-linkage = Linkage
linkage-ward = Ward
linkage-single = Single
linkage-complete = Complete
linkage-average = Average
linkage-weighted = Weighted average
linkage-centroid = Centroid
linkage-median = Median
setting-heights = Heights
heights-inertia = Inertia lost
heights-squares = Sum of squares
heights-ward-d2 = R’s ward.D2
setting-pace = One click
pace-step = One step

tree-line-start = Start with one class per individual
tree-line-find = Find the cheapest pair
tree-line-merge = Merge it
tree-line-update = Update the costs, and repeat
tree-line-cut = Cut the tree
tree-next-find = find the pair
tree-next-merge = merge the pair
tree-next-whole = make a merge
tree-next-update = update the costs
tree-next-cut = cut the tree

tab-costs = Costs
tab-tree = Tree
panel-tree = The tree
panel-costs = What each merge would cost
panel-cheapest = The cheapest merges
panel-new-costs = The costs of the new class
panel-coming = The coming merges
panel-classes = The classes
column-pair = Pair
column-cost = Cost
listing-cheapest = The { $shown } cheapest of { $count } pairs. The whole matrix appears at { $classes } classes.
listing-coming = The costs of other pairs appear at { $classes } classes.
matrix-legend-point = Point at any cell to see its arithmetic.
matrix-legend-find = Filled: the cheapest. Dashed: the second cheapest.
matrix-legend-update = Coloured: the costs that were just updated.
tree-classes = { $count } { $count ->
        [one] class
       *[other] classes
    }
tree-classes-become = { $count } classes become { $after }

height-inertia = height = inertia lost
height-squares = height = sum of squares gained
height-ward-d2 = height = R’s ward.D2
height-single = height = shortest distance
height-complete = height = longest distance
height-average = height = mean distance
height-weighted = height = weighted mean distance
height-centroid = height = distance between centres
height-median = height = distance between midpoints

measure-inertia = Ward’s cost is the between inertia that a merge loses. It grows with the masses, and with the distance d between the centres.
measure-squares = Ward’s cost is the within sum of squares that a merge adds. It grows with the sizes, and with the distance d between the centres.
measure-ward-d2 = On R’s ward.D2 scale, the cost is the root of twice the sum of squares that a merge adds; d is the distance between the centres.
measure-single = The cost is the distance between the two nearest individuals, one from each class.
measure-complete = The cost is the distance between the two farthest individuals, one from each class.
measure-average = The cost is the mean distance over all pairs of individuals, one from each class.
measure-weighted = The cost is a mean distance in which the two halves of a class count equally, whatever their sizes.
measure-centroid = The cost is the distance between the two centres of gravity.
measure-median = The cost is the distance between two centres, each lying midway between those of its class’s two halves.

tree-start-title = { $count } individuals, { $count } classes
tree-start = Each individual is a class, so all the inertia lies between classes.
tree-pair-title = { $a } with { $b } would cost { $cost }
tree-find-title = The cheapest pair is { $a } with { $b }
tree-second = The second cheapest is { $a } with { $b }, at { $cost }.
tree-tie = This pair ties with { $a } and { $b }: the pair that comes first in the table wins.
tree-tie-free = This pair ties with { $a } and { $b }: either pair would do.
tree-last-pair = It is the only pair left.
tree-merge-title = { $a } joins { $b }
tree-merge = They form { $name }, a class of { $size } individuals, at height { $height }.
tree-gain-ward = The within inertia rises by { $gain }, and no other merge would add less.
tree-gain = The within inertia rises by { $gain }, although this linkage does not look at it.
tree-inversion = This is an inversion: the merge before cost more, { $before }. A new centre can be nearer to a class than both of its parts were.
tree-update-title = New costs for { $name }
tree-update = The Lance-Williams formula needs only the old costs. Here C = { $name }, made of A = { $a } and B = { $b }, faces K = { $k }.
tree-update-many = The costs between { $name } and the { $count } other classes are updated. No other pair changes; this many are left:
tree-cut-title = A cut into { $k } { $k ->
        [one] class
       *[other] classes
    }
tree-cut-root = Drag the cut down to split it.
tree-cut-range = Any height from { $low } to { $high } gives them. Drag the cut to see others.
tree-cut-identical = This cut parts identical individuals: there are fewer distinct points than classes.
tree-cut-tie = Two merges have the same height, so no level line gives { $k } classes. The cut follows the order of the merges.
tree-cut-inversion = Because of an inversion, no level line gives { $k } classes. The cut follows the order of the merges.

tree-start-pairs = There are this many pairs to compare:
offer-hierarchy = Read this tree
offer-compare = Compare with another linkage
