setting-family = Method
family-kmeans = k-means
family-tree = Tree
setting-max-k = Most classes
setting-references = Reference tables
setting-power = The gap sums
power-2 = Squared distances
power-1 = Distances (R)
setting-box = Reference box
box-axes = Principal axes
box-variables = Variables
setting-rule = The gap’s rule
rule-tibshirani = Tibshirani’s
rule-first-max = firstSEmax (R)
rule-global-max = Maximum
setting-seed-in-choose = Draw again
choose-line-overview = Compare the partitions
choose-line-gains = Look for a jump in the gains
choose-line-elbow = Look for an elbow
choose-line-silhouette = Measure the silhouettes
choose-line-gap = Compare with data without classes
choose-next-gallery = K from 2 to 5
choose-next-gains = the gains
choose-next-elbow = the elbow
choose-next-own = one silhouette
choose-next-neighbour = the nearest class
choose-next-widths = all silhouettes
choose-next-means = each k in turn
choose-next-reference = a reference table
choose-next-gap = the gap
tab-reference = Reference
panel-criteria = The criteria
panel-verdicts = What each favours
panel-partitions = The partitions
panel-silhouettes = The silhouettes
panel-reference = A table with no classes
panel-dispersions = The within sums
choose-hint-pick = click on an individual
choose-hint-references = dark: the data; faint: the references
column-criterion = Criterion
column-k = k
column-width = Mean s
symbol-reference = ref
choose-gains-name = Inertia gains
choose-elbow-name = Elbow
choose-silhouette-name = Silhouette
choose-gap-name = Gap
choose-gains-axis = Inertia gained
choose-elbow-axis = Within inertia
choose-silhouette-axis = Mean silhouette
choose-gap-axis = Gap
choose-mean-width = mean { $mean }
choose-sampled = The silhouettes are those of { $silhouettes } individuals, and the gap that of { $gap }, drawn at random.

choose-gains-why = Class { $k } gains { $gain }, and the next only { $next }: the largest drop.
choose-elbow-why = The curve bends most at { $k }, which explains { $share }.
choose-silhouette-why = Its mean is highest at { $k }: { $mean }.
choose-gap-why = { $rule ->
        [tibshirani] At { $k }, one more class first fails to beat { $gap } by its error bar.
        [first-max] At { $k } it is { $gap }, the first value within an error bar of its first peak.
       *[global-max] It is highest at { $k }: { $gap }.
    }
choose-gap-rising = It is still rising at { $k }, the most that was tried.
choose-overview-title = { $count ->
        [one] All the criteria favour
       *[other] The criteria favour
    } { $counts } classes
choose-overview = One class says nothing, and one class each sums up nothing. Each criterion strikes its own balance; the last word goes to classes that you can explain.
choose-differ = The silhouette rewards empty space between classes, so it joins groups that touch. The gap only asks whether a class gains more than it would on uniform data.
choose-iris = Setosa stands apart, while versicolor and virginica touch. The silhouette rewards empty space, so it says 2. The gap sees that parting those two still gains more than on uniform data, so it says 3.
choose-gallery-title = More classes always explain more
choose-gallery = The within sum falls and the between sum rises with each class, so the largest share is no guide. What matters is what each new class adds.
choose-verdict-title = { $criterion }: { $k } { $k ->
        [one] class
       *[other] classes
    }
choose-gains = Each bar is the inertia that one more class explains. Stop before the bars collapse.
choose-elbow = The within inertia W falls steeply, then slowly. The elbow is the point farthest under the straight line between the ends.
choose-silhouette = The mean of all the silhouettes scores a whole partition. Above 0.5 the classes are well apart; under 0.25, hardly at all.
choose-gap = The gap is how much tighter the classes are than those of uniform data.
choose-own-title = How near is { $name } to its own class?
choose-own = a is its mean distance to the other members. Point at another individual, or click on it.
choose-alone = It is alone in its class, so it has no a, and its silhouette is 0 by convention.
choose-neighbour-title = The nearest other class to { $name } is class { $class }
choose-neighbour = b is its mean distance to that class, { $b }. The silhouette is near 1 deep inside a class, near 0 on a border, and negative where the neighbour would suit better.
choose-widths-title = With { $k } classes, the mean silhouette is { $mean }
choose-widths = There is one bar for each individual, sorted within its class. { $count ->
        [0] None is negative.
        [one] One is negative, and may be misplaced.
       *[other] { $count } are negative, and may be misplaced.
    }
choose-reference-title = Reference table { $drawn } of { $count }
choose-reference = As many points, drawn uniformly in a box around the data, and clustered the same way. Their within sum falls with k too, with no classes at all.
choose-as-r = Use R’s default settings
choose-as-paper = Use Tibshirani’s settings
