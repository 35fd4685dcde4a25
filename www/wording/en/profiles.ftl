setting-by = Classes of
by-hcpc = PCA + tree
by-best = The best k-means
by-kmeans = One k-means run
by-tree = A tree’s cut
by-divisive = A top-down tree
by-mixed = Mixed clustering
by-category = A known category
name-this-class = Name this class
profiles-line-links = Rank the variables
profiles-line-class = Read each class, and name it
profiles-line-all = Compare the profiles
profiles-next-class = read a class
profiles-next-all = all the profiles
panel-links = The links with the classes
panel-class-profile = The profile
profiles-hint-links = η²
profiles-hint = gap to the mean, in standard deviations
profiles-hint-paragons = the paragon is ringed
column-eta2 = η²
column-p = p
column-v = v-test
column-class-mean = Mean in class
column-overall-mean = Overall mean
column-class-deviation = SD in class
column-overall-deviation = Overall SD
profiles-caution = Shaded: p ≤ 0.05. For the variables that made the classes, p only describes.
profiles-deviations = Deviations have divisor n.
profiles-strongest = The { $shown } strongest tests of { $count } are listed.
profiles-not-drawn = { $count ->
        [one] 1 more, with a weaker test, is not drawn.
       *[other] { $count } more, with weaker tests, are not drawn.
    }
column-eta2-or-chi-square = η² or χ²
column-chi-square = χ²
column-class-share = Share in class
column-overall-share = Overall share

profiles-links-title = { $name } parts the classes best
profiles-links = η² is the share of a variable’s variance that lies between the classes.
profiles-links-chi-square = χ² compares the counts observed in the classes, O, with those expected by chance, E. The smallest p comes first.
profiles-class-title = { $name }: { $count } { $count ->
        [one] individual
       *[other] individuals
    }
profiles-more = Above the mean: { $names }.
profiles-less = Below the mean: { $names }.
profiles-over-represented = Over-represented: { $names }.
profiles-under-represented = Under-represented: { $names }.
profiles-often = More often { $names }.
profiles-average = No variable sets it clearly apart from the average.
profiles-paragons = Paragons, nearest to its centre: { $names }.
profiles-distinctive = Farthest from the other classes: { $names }.
profiles-all-title = All the profiles
profiles-all = Each line is a class. Where the lines fan out, the variable tells the classes apart; where they meet, it does not.
