setting-start = Start
start-random = Random individuals
start-plus-plus = k-means++
start-hand = Placed by hand
setting-seed = New start

kmeans-line-start = Choose k starting centres
kmeans-line-assign = Give each point to its nearest centre
kmeans-line-move = Move each centre to the mean of its points
kmeans-next-start = choose the centres
kmeans-next-assign = assign the points
kmeans-next-move = move the centres
kmeans-next-stop = stop
kmeans-hint-place = click to place a centre
kmeans-hint-edit = drag a point or a centre, click to add a point
kmeans-hint-point = point at an individual to see its distances
kmeans-curve = Squared distance to the centre
kmeans-curve-hint = mean, step by step
kmeans-empty-label = Class { $class } is empty

kmeans-points = { $count } individuals, no classes yet
kmeans-aim = k-means looks for { $k } { $k ->
        [one] class
       *[other] classes
    } whose points lie close to their centre. For now, the only centre is g, the mean of all the points.
kmeans-place = Click in the cloud to place centre { $next } of { $k }. Any that you leave will be drawn at random.
kmeans-place-on-point = Click on an individual to make it centre { $next } of { $k }. Any that you leave will be drawn at random.
kmeans-place-again = Place them again
kmeans-start = { $k } starting { $k ->
        [one] centre
       *[other] centres
    }
kmeans-start-random = Drawn at random among the individuals: { $names }. Another draw may end on other classes.
kmeans-start-plus-plus = k-means++ drew { $names }. After the first, an individual’s chance grows with its squared distance to the nearest centre so far.
kmeans-start-hand = The centres were placed by hand. They need not be individuals.
kmeans-start-mixed = Some centres were placed by hand. Drawn at random for the rest: { $names }.

kmeans-assign-first-title = Each point takes a class
kmeans-assign-first = Each point goes to its nearest centre.
kmeans-assign-title = { $count ->
        [one] 1 point changes
       *[other] { $count } points change
    } class
kmeans-assign = The centres have moved, so { $count ->
        [one] the ringed point is
       *[other] the ringed points are
    } now nearer to another one.
kmeans-assign-none-title = No point changes class
kmeans-assign-none = Each point is already with its nearest centre.
kmeans-example = Individual { $name } is nearest to centre { $class }.
kmeans-example-tie = Individual { $name } is equally near to several centres, and goes to the first, centre { $class }.
kmeans-emptied = { $count ->
        [one] Class { $classes } is empty from pass { $pass } on: no point is nearest to its centre. It has no mean, so its centre stays there
       *[other] Classes { $classes } are empty from pass { $pass } on: no point is nearest to their centres. They have no mean, so their centres stay there
    }, out of the running, as in R.

kmeans-move-title = The centres move to their means
kmeans-move = The mean squared distance to the centre goes from { $before } to { $after }.
kmeans-travel = Centre { $class } moves by { $travel }, to the mean of its { $size ->
        [one] only point
       *[other] { $size } points
    }.

kmeans-stop = Settled after { $passes ->
        [one] 1 pass
       *[other] { $passes } passes
    }
kmeans-stop-empty = { $count ->
        [one] One class is
       *[other] { $count } classes are
    } empty.
kmeans-rivals-better = This is not the best partition: { $better } of { $count } other starts do better, down to a within inertia of { $best } against { $own } here.
kmeans-rivals-none = None of { $count } other starts does better.
kmeans-replay-best = Replay the best start

setting-algorithm = Algorithm
algorithm-lloyd = Lloyd
algorithm-macqueen = MacQueen
algorithm-hartigan = Hartigan
algorithm-hartigan-wong = Hartigan-Wong
setting-assign = One click
assign-all = A whole pass
assign-each = One point
pace-step-in-kmeans = One point
pace-whole-in-kmeans = A whole pass
setting-order = Shuffle the rows
setting-stop = Stop when
stop-classes = No point changes class
stop-inertia = Inertia no longer falls
stop-centres = Centres are stable
stop-passes = Enough passes are made
setting-tolerance = Tolerance
tolerance-0_1 = 0.1%
tolerance-1 = 1%
tolerance-5 = 5%
tolerance-20 = 20%
setting-passes = Passes

kmeans-line-stop-classes = Stop when no point changes class
kmeans-line-stop-inertia = Stop when the inertia no longer falls
kmeans-line-stop-centres = Stop when the centres are stable
kmeans-line-stop-passes = Stop after a set number of passes
kmeans-line-first = Assign all the points and move the centres, once
kmeans-line-macqueen = Transfer each point that has a nearer centre
kmeans-line-hartigan = Transfer each point that lowers the inertia
kmeans-line-quick = Retry each point’s second class until none moves
kmeans-next-sweep = end the sweep
kmeans-next-quick = end the quick transfers
kmeans-next-visit = assign a point
kmeans-next-transfer = transfer a point
kmeans-next-swept = end the pass
kmeans-next-pass = make a pass

kmeans-visit-title = Point { $name } goes to centre { $class }
kmeans-visit = That makes { $done } of { $count } in this pass. The centres wait for its end.
kmeans-transfer-title = Point { $name } leaves class { $from } for class { $to }
kmeans-transfer-macqueen = It is nearer to that centre. Both centres move at once, before the next point is looked at.
kmeans-transfer-hartigan = It adds less to that class than it costs in its own, once the centres have moved.
kmeans-transfer-farther = Its own centre is nearer, so Lloyd would leave it. But it pulls that centre along, and costs more there.
kmeans-transfer-quick = A quick transfer: it costs less in its second class.
kmeans-transfer-fall = The within inertia goes from { $before } to { $after }.
symbol-staying = staying
symbol-joining = joining
kmeans-swept-title = Pass { $pass }: { $count ->
        [0] no transfer
        [one] 1 transfer
       *[other] { $count } transfers
    }
kmeans-swept = { $count ->
        [0] Every point has been looked at, and none has a reason to move.
       *[other] Every point has been looked at once.
    }
kmeans-second-class = Each point remembers its second class: the one it left, or else the best of the others.
kmeans-quick-title = Pass { $pass }: { $count ->
        [0] no quick transfer
        [one] 1 quick transfer
       *[other] { $count } quick transfers
    }
kmeans-quick = The points were tried against their second class alone, until none had a reason to move.
kmeans-quick-two-classes = With two classes, there is nothing else to try.
kmeans-order-table = They were taken in the order of the table.
kmeans-order-shuffled = They were taken in a shuffled order, from the same start.

kmeans-stop-early = Stopped after { $passes ->
        [one] 1 pass
       *[other] { $passes } passes
    }
kmeans-end-inertia = The last pass removed { $fall } of the within inertia, for a tolerance of { $tolerance }.
kmeans-end-centres = No centre moved by more than { $travel }: under { $tolerance } of the cloud’s radius, { $radius }.
kmeans-end-passes = That is the limit, although { $count ->
        [one] 1 point
       *[other] { $count } points
    } still changed class.
kmeans-see-starts = See many starts
kmeans-orders = From this same start, { $other ->
        [0] none of { $count } other orders of the rows ends
        [one] 1 of { $count } other orders of the rows ends
       *[other] { $other } of { $count } other orders of the rows end
    } on other classes.
kmeans-replay-order = Try such an order
kmeans-order-example = See a case where order matters
