setting-small = Small classes
mixed-line-small = Make many small classes by k-means
mixed-line-gather = Keep only their centres and masses
mixed-line-merge = Merge them by Ward’s linkage
mixed-line-cut = Cut the tree
mixed-line-pass = Consolidate by k-means
mixed-next-small = make small classes
mixed-next-gather = keep the centres
mixed-next-merge = merge two
mixed-next-cut = cut the tree
mixed-next-spread = back to the points
mixed-next-pass = consolidate
mixed-no-tree = The tree will start from the small classes.

mixed-points-title = { $count } individuals
mixed-points = A tree shows how many classes there are, but compares all the pairs. k-means is fast, but must be told k. Mixed clustering takes the best of each.
mixed-small-title = { $count } small classes
mixed-small = A few passes of k-means make far more classes than are wanted. They are compact, so little inertia is lost.
mixed-gather-title = { $count } centres stand for the whole cloud
mixed-gather = Each disc has the mass of its class, which is all that Ward’s linkage needs. Only this many pairs are left:
mixed-merge-title = A class of { $a } joins one of { $b }
mixed-merge = No other pair loses less inertia. Light classes merge more readily than heavy ones at the same distance.
mixed-cut-title = A cut into { $count } { $count ->
        [one] class
       *[other] classes
    }
mixed-cut = Long stems show where to cut. Drag the cut to see other numbers of classes.
mixed-spread-title = The { $count } individuals follow their centres
mixed-spread = The borders are still those of the small classes.
mixed-pass-title = Consolidation moves { $count ->
        [0] no individual
        [one] 1 individual
       *[other] { $count } individuals
    }
mixed-pass = k-means starts from the centres of the cut, and gives each individual to the nearest. This can only raise the between inertia.
mixed-end-title = { $count } consolidated { $count ->
        [one] class
       *[other] classes
    }
mixed-end = Consolidation is over. Individuals that it moved are no longer where the tree puts them.
