setting-first = Compare
setting-second = with
setting-category = Category
setting-scale-in-compare = Scale of the first
setting-second-scale = Scale of the second
second-scale-same = The same
second-scale-none = Raw values
second-scale-standard = Standardised (n)
run-ward = Ward
run-single = Single linkage
run-complete = Complete linkage
run-average = Average linkage
run-weighted = Weighted average
run-centroid = Centroid linkage
run-median = Median linkage
run-lloyd = k-means (Lloyd)
run-macqueen = k-means (MacQueen)
run-hartigan = k-means (Hartigan)
run-hartigan-wong = k-means (Hartigan-Wong)
run-category = A known category
compare-line-frame = Run both, step for step
compare-line-cross = Cross the two partitions
compare-line-index = Count the pairs that both keep
compare-line-top = Try the other linkages
compare-next-frame = advance both
compare-next-cross = cross them
compare-next-index = count the pairs
compare-next-top = the top of the tree
tab-first = First
tab-second = Second
tab-agreement = Agreement
panel-cross = The cross table
panel-top = Does the top of the tree survive?
symbol-ari = ARI
compare-legend = Rows: { $first }. Columns: { $second }, matched so that agreement lies on the diagonal.
compare-hidden = Only { $count } classes a side are shown.
compare-top-legend = Adjusted Rand index with the same cut of { $name }. Filled from { $least } up.

compare-at-classes = { $name } at { $count } { $count ->
        [one] class
       *[other] classes
    }
compare-at-pass = { $name } at pass { $pass }
compare-settled = { $name } settled at pass { $pass }
compare-frame-title = { $first }; { $second }
compare-frame = Each class has the colour of the one that it will end in, matched across the two sides. The index is 1 for equal partitions, and about 0 by chance.
compare-cross-title = { $count ->
        [0] The two agree on every individual
        [one] The two disagree on 1 individual
       *[other] The two disagree on { $count } individuals
    }
compare-cross = Those off the diagonal are ringed; point at a cell to see its own. The share on the diagonal is:
compare-index-title = The adjusted Rand index is { $index }
compare-index = Both put { $both } pairs of individuals together. Chance would give { $chance } with these class sizes, and full agreement { $most }.
compare-top-all = The top of the tree survives this change
compare-top-some = Only part of the top of the tree survives
compare-top-none = The top of the tree does not survive this change
compare-top-equal = { $first } and { $second } agree on the { $cuts ->
        [one] cut
       *[other] cuts
    } into { $counts } classes.
compare-top-similar = { $first } and { $second } give cuts into { $counts } classes that are close, but not equal.
compare-top = Classes that several linkages find are in the data; the others owe much to the method.
