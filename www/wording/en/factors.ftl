setting-across = Axes
setting-up = and
setting-supplementary-rows = Supplementary individuals
offer-known-rows = Remove it from the supplementary individuals
turn-left = Turn left
turn-right = Turn right
tilt-up = See it from the side
tilt-down = See it from above
drag-to-turn = drag to turn it
click-to-choose = click to choose
tab-numbers = Numbers
tab-scree = Scree plot
tab-space = In space
tab-chart = Chart
panel-scree = The scree plot
panel-eigenvalues = The eigenvalues
panel-individuals = The individuals
panel-variables = The variables
column-name = Name
column-variable = Variable
column-axis = Axis
column-eigenvalue = Eigenvalue
column-share = Share of inertia
column-cumulative = Cumulative
column-coordinate = F{ $axis }
column-cos2 = cos² { $axis }
column-contribution = ctr { $axis }
mean-eigenvalue = mean
axis-number = Axis { $axis }
offer-hcpc = Cluster on these axes

factors-first-rows = The first { $count } are listed.
factors-eigenvalues-title = { $count ->
        [one] One axis holds
       *[other] Of { $count } axes, the first two hold
    } { $share }
factors-eigenvalues = An eigenvalue is the inertia along its axis.
factors-rules = How many to keep? Kaiser’s rule keeps those above the mean: { $kaiser }. The elbow keeps those before the bend: { $elbow }. To reach 80% takes { $enough }.
factors-plane-title = Axes { $a } and { $b } show { $share } of the inertia
factors-individuals = cos² is the share of a point’s squared distance to the centre that the plane shows; ctr is its share of an axis. { $count ->
        [0] None is poorly shown
        [one] One is under 0.5, and is drawn hollow
       *[other] { $count } are under 0.5, and are drawn hollow
    }. For { $name }:
