hierarchy-line-partition = Climb through the nested partitions
hierarchy-line-losses = Stack Ward’s losses
hierarchy-line-pair = Read a distance in the tree
hierarchy-line-triple = Check the ultrametric inequality
hierarchy-line-correlation = Compare with the true distances
hierarchy-next-partition = go up a level
hierarchy-next-losses = stack the losses
hierarchy-next-pair = two leaves
hierarchy-next-triple = three leaves
hierarchy-next-correlation = all the pairs
tab-reading = Reading
panel-partition = The partition P{ $k }
panel-losses = The losses, stacked
panel-two-distances = True, and in the tree
panel-all-pairs = One point for each pair
column-true = True distance
column-in-tree = In the tree
hierarchy-hint = click to pick
hierarchy-total = Total inertia { $total }

hierarchy-partition-title = { $k } { $k ->
        [one] class
       *[other] classes
    }, at index { $index }
hierarchy-first = Each level of the tree is a partition: every individual is in exactly one class. Its index is the height of its last merge.
hierarchy-nested = Two classes become one, and the others stay. So any two classes of the tree are either disjoint or nested, and the larger has the higher index.
hierarchy-root = The root holds everyone. Divided by its height, the index runs from 0 at the leaves to 1 here.
hierarchy-inversion = The classes are still nested, but the height went down. With an inversion, the heights are no true index.
hierarchy-losses-title = Ward’s losses add up to the total inertia
hierarchy-losses = At the leaves, all the inertia is between classes; at the root, none is. Each merge loses a part, so the parts make the whole.
hierarchy-pair-title = From { $a } to { $b }, in the tree
hierarchy-pair = Their tree distance u is the height at which they first meet. Their true distance is { $distance }. Click on other leaves to compare.
hierarchy-triple-title = In a tree, every triangle is isosceles
hierarchy-triple = Two of the three meet first; the third joins both at once. So the two longest sides are equal, which makes u an ultrametric.
hierarchy-broken-title = An inversion breaks the ultrametric
hierarchy-broken = The two that meet first do so higher than they meet the third, so one side is longer than both others.
hierarchy-pick = Pick { $name }
hierarchy-as-lengths = Show heights as lengths (ward.D2)
hierarchy-correlation-title = The cophenetic correlation is { $r }
hierarchy-correlation = All the pairs that one merge joins get the same height, hence the level rows. The nearer r is to 1, the better the tree keeps the distances.
hierarchy-correlation-r = On R’s ward.D2 scale it is { $r }.
hierarchy-no-correlation-title = There is no cophenetic correlation
hierarchy-no-correlation = All the pairs are at the same distance, so there is nothing to correlate.
