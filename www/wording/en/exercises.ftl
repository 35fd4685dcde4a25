exercise-distances = Fill in a distance matrix
exercise-standardise = Standardise a variable
exercise-kmeans = One pass of k-means
exercise-merge = The next merge
exercise-dendrogram = A whole dendrogram
exercise-cut = Read a cut
exercise-ultrametric = An ultrametric distance
exercise-huygens = Huygens’ split
exercise-ward = A Ward loss
exercise-axes = How many axes?
exercise-classes = How many classes?
exercise-silhouette = A silhouette
exercise-profile = Read a profile
exercise-next-step = the solution
data-paper = A table for paper

exercise-size = An exercise takes { $least } to { $most } individuals, and up to { $columns } variables. Leave some out in the table view.
exercise-masses = An exercise takes equal masses, and this table has a column of masses.
exercise-needs-points = This exercise needs a table of variables, with the Euclidean distance.
exercise-columns = This exercise needs at least { $count } variables, none of them constant.
exercise-flat = Too many individuals of this table are alike for this exercise.
exercise-inversion = This tree has an inversion, so it cannot be read by its heights. Choose another linkage.
offer-paper = Use generated data

mark-empty = No answer yet.
mark-no-number = Type a number, such as 2.5, 5/2 or √13.
mark-coarse = Nearly: keep more digits.
mark-wrong = Not this.
mark-right = Right.
slip-root = That is its square: take the square root.
slip-rooted = You took a square root, and the square is wanted.
slip-square = A square has been forgotten.
slip-manhattan = You added the gaps without squaring them: that is the Manhattan distance.
slip-euclidean = That is the Euclidean distance. Here the gaps are simply added.
slip-sum = The sum has yet to be divided by the number of its terms.
slip-sample = You divided by n − 1. Here the divisor is n.
slip-variance = You divided by the variance, and not by its square root.
slip-sign = The sign is wrong: check the order of the subtraction.
slip-start = The individual that served as a start belongs to the class too.
slip-all = Divide by the size of the class, not by that of the table.
slip-units = That is the loss with masses of 1. Each mass is 1/n here.
slip-masses = The masses of the classes have been left out.
slip-variances = You added the classes’ variances. Each must be weighted by its class’s mass.
slip-linkage = That is what { $used ->
        [single] single
        [complete] complete
       *[average] average
    } linkage gives. { $rule }
slip-above = You counted the merges above the cut. Count the branches that it crosses.
slip-below = You counted the merges below the cut. Count the branches that it crosses.
slip-original = That is the distance of the matrix. Read the height in the tree.
slip-itself = You counted the individual itself: average over the others only.
slip-neighbour = Take one mean for each other class, and keep the smallest.
slip-closest = That is the nearest individual. Take the mean over the whole nearest class.
slip-largest = Divide by the larger of a and b.
slip-cumulate = That is the share of one bar. Add up all those that count.
slip-reach = These axes stop short of the threshold.
slip-after = Stop before the drop, not after it.
slip-bars = You counted the bars. There is one more class than there are bars.
slip-within = That is the share left within the classes.
slip-one-more = One bar too many: k classes take k − 1 bars.
slip-raw = That is the largest raw gap, which depends on the units. Compare the v-tests.
slip-negative = A very negative v-test tells as much as a very positive one.

tab-given = Data
tab-working = Working
tab-bars = Bars
ex-data-title = The data
ex-data = Work on paper, and then type your answers. The worked solution plays here, step by step.
ex-table = The table
ex-standardised = The standardised table
ex-matrix = The distances
ex-result = The result
ex-linkage = { $linkage ->
        [single] single linkage
        [complete] complete linkage
        [average] average linkage
        [weighted] weighted average linkage
        [centroid] centroid linkage
        [median] median linkage
       *[ward] Ward’s criterion, with masses of 1/n
    }
ex-rule-single = With single linkage, two classes are as far apart as their two closest members.
ex-rule-complete = With complete linkage, two classes are as far apart as their two farthest members.
ex-rule-average = With average linkage, take the mean of all the distances from one class to the other.
ex-rule-weighted = With weighted average linkage, take the plain mean of the costs of the two classes that merged.
ex-rule-centroid = With centroid linkage, take the distance between the classes’ centres.
ex-rule-median = With median linkage, a new class stands midway between the two that merged.
ex-rule-ward = With Ward’s criterion, a merge costs m₁m₂ / (m₁ + m₂) times the squared distance between the centres.

ex-distances = Compute the { $distance ->
        [squared-euclidean] squared Euclidean
        [manhattan] Manhattan
        [absolute] absolute
        [ratio] ratio
        [logarithmic] logarithmic
        [chi-square] chi-square
        [jaccard] Jaccard
       *[euclidean] Euclidean
    } distance between each two individuals.
ex-distances-hint-1 = For two individuals, first write their gap on each variable.
ex-distances-hint-2 = Euclidean: square the gaps, add them, take the root. Manhattan: add the gaps, without their signs.
ex-d = d({ $a }, { $b })
ex-distances-row-title = The row of { $name }
ex-distances-row = Compare { $name } with each individual before it. The matrix is symmetric, so one half is enough.

ex-standardise = Standardise the variable { $variable }, with the divisor n, and give the value that { $name } then has.
ex-standardise-hint-1 = The variance is the mean of the squared gaps to the mean. The standard deviation is its root.
ex-standardise-hint-2 = Take the mean from the value, and then divide by the standard deviation.
ex-mean = Mean
ex-deviation = Standard deviation
ex-score = Standardised value of { $name }
ex-standardise-mean-title = The mean
ex-standardise-mean = It becomes the zero of the new scale.
ex-standardise-deviation-title = The standard deviation
ex-standardise-deviation = Square each gap to the mean, divide their sum by n, and take the root.
ex-standardise-score-title = The value of { $name }
ex-standardise-score = It says how many standard deviations { $name } lies above the mean, or below it.

ex-kmeans = Centre 1 starts on { $first }, and centre 2 on { $second }. Make one pass of k-means: assign every individual, and then move the centres.
ex-kmeans-tie = An individual that is as near to both goes to centre 1.
ex-kmeans-hint-1 = Compare squared distances: they rank the centres alike, with no root to take.
ex-kmeans-hint-2 = A new centre is the mean of its class, variable by variable. The starting individual counts.
ex-members = Members of class { $class }
ex-centre = Centre { $class }: { $variable }
ex-squared = Squared distances
ex-squared-to = to { $name }
ex-kmeans-assign-title = Assign
ex-kmeans-assign = Each individual joins the nearer centre. Class 1 is { $one }, and class 2 is { $two }.
ex-kmeans-move-title = Move centre { $class }
ex-kmeans-move = It goes to the mean of class { $class }.

ex-ward = Each of the { $count } individuals has the mass 1/{ $count }. How much between-class inertia is lost if { $one } and { $two } merge?
ex-ward-hint-1 = Find the centre of each class. A class’s mass is the sum of its members’ masses.
ex-ward-hint-2 = The loss is m₁m₂ / (m₁ + m₂) times the squared distance between the centres.
ex-ward-squared = Squared distance between the centres
ex-ward-loss = Inertia lost
ex-ward-centres-title = The two centres
ex-ward-centres = Each is the mean of its class, variable by variable.
ex-ward-gap-title = Their squared distance
ex-ward-gap = Add the squared gaps. There is no root to take.
ex-ward-weigh-title = The loss
ex-ward-weigh = The masses weigh that square: at the same distance, heavier classes cost more to merge.

ex-huygens = The classes are { $one } and { $two }, and each individual has the mass 1/{ $count }. Split the inertia.
ex-huygens-hint-1 = You need three centres: that of the whole cloud, and that of each class.
ex-huygens-hint-2 = Within: from each individual to its class’s centre. Between: from each class’s centre to the overall one, once for each member. Square, add, and divide by n.
ex-total = Total inertia
ex-within = Within-class inertia
ex-between = Between-class inertia
ex-huygens-total-title = The total
ex-huygens-total = Take the mean of the squared distances to the centre g of the cloud.
ex-huygens-within-title = Within the classes
ex-huygens-within = Do the same, from each individual to the centre of its own class.
ex-huygens-between-title = Between the classes
ex-huygens-between = Each centre’s squared distance to g counts once for each member. The two parts add up to the total.

ex-merge = The classes are now { $classes }. With { ex-linkage }, which class is made next, and at what height?
ex-merge-hint-1 = { $rule }
ex-merge-hint-2 = Work out the cost of each pair of classes. The cheapest pair merges, and its cost is the height.
ex-merge-class = Merge { $merge }: members
ex-merge-height = Merge { $merge }: height
ex-merge-costs-title = The costs between the classes
ex-merge-costs = { $rule }
ex-merging-title = Merge { $merge }: { $a } and { $b }
ex-merging = The smallest cost of the matrix is { $height }{ $ties ->
        [one] {""}
       *[other] , which several pairs share
    }. So { $a } and { $b } merge at that height.

ex-dendrogram = Build the whole tree with { ex-linkage }. For each merge, give all the members of the new class, and its height.
ex-dendrogram-tie = In a tie, merge the pair that comes first in the order of the rows.
ex-dendrogram-hint-1 = Merge the cheapest pair, replace its two rows by one, and start again.
ex-dendrogram-hint-2 = { $rule }

ex-cut = Cut this tree at the height { $height }.
ex-cut-hint-1 = Draw a level line at that height. Each branch that it crosses is a class.
ex-cut-hint-2 = Two individuals share a class if their branches meet under the line. Being side by side is not enough.
ex-count = Number of classes
ex-class-of = Members of the class of { $name }
ex-cut-count-title = { $count } classes
ex-cut-count = { $below } merges lie under { $height }, and each has taken one class away.
ex-cut-read-title = The class of { $name }
ex-cut-read = The classes are { $classes }. That of { $name } is { $class }.

ex-ultrametric = This tree was built from the matrix with { ex-linkage }. Give the ultrametric distance u of three pairs.
ex-ultrametric-hint-1 = Go up from both leaves until their branches meet, and read the height.
ex-ultrametric-hint-2 = Of your three answers, the two largest must be equal.
ex-u = u({ $a }, { $b })
ex-ultrametric-pair-title = { $a } and { $b }
ex-ultrametric-pair = Read the height of the lowest class that holds both. Their distance in the matrix, { $distance }, is not what is asked.

ex-silhouette = The classes are { $classes }. Compute the silhouette s of { $name }, from its mean distances a and b.
ex-silhouette-hint-1 = a is the mean distance to the others of its class. b is the mean distance to the nearest other class.
ex-silhouette-hint-2 = s = (b − a) / max(a, b). It lies between −1 and 1.
ex-of = { $letter }({ $name })
ex-silhouette-own-title = Its own class
ex-silhouette-own = Take the mean distance from { $name } to the others of its class.
ex-silhouette-others-title = The neighbouring class
ex-silhouette-others = Do the same for each other class. The nearest to { $name } is { $class }, and its mean is b.
ex-silhouette-width-title = The silhouette
ex-silhouette-width = Near 1, the individual is well placed. Under 0, it is closer to the neighbouring class.

ex-axes = A PCA of { $count } standardised variables has these eigenvalues. How many axes should be kept?
ex-axes-hint-1 = An eigenvalue is the inertia of its axis. Each standardised variable brings an inertia of 1.
ex-axes-hint-2 = Kaiser keeps the axes that carry more than one variable does. For a share, add up from the first axis and divide by the total.
ex-axis = Axis
ex-eigenvalue = Eigenvalue
ex-plane = Share of the first plane (%)
ex-kaiser = Axes kept by Kaiser’s rule
ex-enough = Axes needed to reach 80%
ex-axes-plane-title = The first plane
ex-axes-plane = The total inertia is the number of variables, { $count }. The plane carries the first two eigenvalues.
ex-axes-kaiser-title = Kaiser’s rule
ex-axes-kaiser = { $count ->
        [one] One eigenvalue is
       *[other] { $count } eigenvalues are
    } above 1, the inertia of a single variable.
ex-axes-enough-title = Reaching 80%
ex-axes-enough = It takes { $count ->
        [one] one axis
       *[other] { $count } axes
    }. The two rules need not agree: they are guides.

ex-classes = Going down a Ward tree, each further class adds this much between-class inertia, out of a total of { $total }. Cut just before the largest drop.
ex-classes-hint-1 = Subtract each bar from the one before. Keep the bars up to the largest difference.
ex-classes-hint-2 = The between-class inertia of k classes is the sum of the bars from 2 to k.
ex-classes-axis = Classes
ex-gain = Inertia gained
ex-explained = Share explained by { $count } classes (%)
ex-classes-jump-title = { $count } classes
ex-classes-jump = The largest drop comes after the bar of { $count } classes: one more class would add much less.
ex-classes-share-title = What { $count } classes explain
ex-classes-share = Add the gains up to { $count } classes, and divide by the total inertia.

ex-profile = This table describes a class of { $size } individuals out of { $count }. What sets it apart?
ex-profile-hint-1 = Raw gaps are in different units. The v-test puts them all on one scale.
ex-profile-hint-2 = The size of a v-test says how much a variable matters. Its sign says in which direction.
ex-variable = Variable
ex-class-mean = Class mean
ex-overall-mean = Overall mean
ex-overall-deviation = Overall s.d.
ex-v = v-test
ex-strongest = The most characteristic variable
ex-side = On that variable, the class is
ex-higher = above the mean
ex-lower = below the mean
ex-marked = Variables that stand out (threshold { $level })
ex-profile-best-title = The largest v-test
ex-profile-best = Signs aside, it is that of { $variable }: { $v }. The class lies { $side ->
        [lower] below
       *[higher] above
    } the mean on that variable.
ex-profile-marked-title = What stands out
ex-profile-marked = { $count ->
        [0] No v-test passes the threshold.
        [one] Only the v-test of { $variables } passes the threshold, on either side.
       *[other] The v-tests of { $variables } pass the threshold, on one side or the other.
    }

mark-no-letters = Type the members’ letters, such as ABD.
