setting-analysis = Axes of
analysis-pca = PCA
analysis-ca = CA (counts)
analysis-mca = MCA (categories)
setting-axes = Axes kept
setting-consolidate = Consolidation
consolidate-yes = By k-means
consolidate-no = None
hcpc-line-axes = Keep some axes
hcpc-line-tree = Grow Ward’s tree on them
hcpc-line-cut = Read the gains, and cut
hcpc-line-consolidate = Consolidate by k-means
hcpc-line-space = Stand the tree on the plane
hcpc-next-tree = grow the tree
hcpc-next-gains = read the gains
hcpc-next-cut = cut the tree
hcpc-next-assign = consolidate
hcpc-next-transfer = transfer a point
hcpc-next-settled = the final classes
hcpc-next-space = the tree in space
tab-gains = Gains
panel-gains = The inertia gains
panel-tree-over-plane = The tree over the factor plane
axis-gain = Between inertia gained
hcpc-flag-jump = largest jump
offer-profiles = Describe these classes

hcpc-axes-title = { $kept } of { $count } { $count ->
        [one] axis is
       *[other] axes are
    } kept
hcpc-axes-all = With all the axes, the distances are those of the table. Click on a bar to keep fewer.
hcpc-axes-some = The last axes are dropped as noise, and the classes are made on this share of the inertia:
hcpc-five = FactoMineR keeps five axes by default, and there finds other classes, of { $sizes }.
hcpc-keep-five = Keep five axes, as R does
hcpc-keep-all = Keep all the axes
hcpc-tree-title = Ward’s tree grows on the coordinates
hcpc-tree = Read from the top, each height is the between inertia gained by one more class. The bars are those heights.
hcpc-gains-title = The largest jump says { $jump } classes, and HCPC says { $k }
hcpc-gains = The jump is the largest drop from one bar to the next. HCPC takes the k that shrinks the within inertia W by the largest ratio; it looks from 3 up, so it never answers 2.
hcpc-suggested = Cut into { $k }
hcpc-cut = They are numbered along the first axis.
hcpc-assign-title = { $count ->
        [0] Everyone is already nearest to their own centre
        [one] 1 individual is nearer to another centre
       *[other] { $count } individuals are nearer to another centre
    }
hcpc-assign = A tree never undoes a merge. Consolidation can: it runs k-means from the centres of the cut. Those who move are ringed, on the map and on the tree.
hcpc-no-masses = As in FactoMineR, consolidation ignores the masses: each individual counts as one.
hcpc-transfers-title = { $count } more transfers
hcpc-transfer = Hartigan and Wong’s method, as in R, makes a transfer when it lowers the within inertia, and moves both centres at once.
hcpc-moved = Consolidation moved { $names }, ringed here: for { $count ->
        [one] this one
       *[other] these { $count }
    }, the tree’s branches and the classes disagree.
hcpc-unmoved = They are those of the cut, so the tree and the map agree.
hcpc-space-title = The plane shows two axes, and the tree all that were kept
