setting-target = Explain
setting-predictors = Predictors
setting-depth = Levels
pace-whole-in-segmentation = One whole split
segmentation-line-start = Start with everyone
segmentation-line-try = Try each split of each predictor
segmentation-line-choose = Make the best one, and repeat
segmentation-line-end = Read the segments
segmentation-next-try = try a predictor
segmentation-next-choose = make the best split
segmentation-next-end = read the segments
tab-target = Target
tab-splits = Splits
tab-segments = Tree
panel-splits = The splits on { $name }
panel-best-splits = Each predictor’s best
panel-leaves = The segments
panel-segments = The tree of rules
column-segment = Segment
column-value = Prediction
column-one-side = Set apart
column-explains = Explains
segmentation-hint = each bar is a mean
segmentation-share-of = Share of { $level }
segmentation-everyone = Everyone
segmentation-rule = { $name }: { $rule }

segmentation-start-title = What explains { $target }?
segmentation-start = Clustering has no target, and groups individuals that are alike on all the variables. Segmentation has one target, and seeks rules on the other variables that make it as even as possible in each segment.
segmentation-try-title = { $name }: { $count ->
        [one] one way
       *[other] { $count } ways
    } to split
segmentation-try = With { $left } on one side and { $right } on the other, the gap between the two sides explains { $share } of the total.
segmentation-same-title = { $name } cannot split this segment
segmentation-same = It has a single value here ({ $segment }).
segmentation-choose-title = { $name } wins, and explains { $share }
segmentation-choose = The winner has the largest between sum of squares: two sides that are both heavy and far apart.
segmentation-second = The best split on { $name } explains { $share }.
segmentation-only = No other predictor can split this segment.
segmentation-end-title = { $count ->
        [one] One segment explains
       *[other] { $count } segments explain
    } { $share }
segmentation-end = Each segment is a rule that predicts { $target } for someone new. Classes from clustering predict nothing: they describe, and have no target to be right or wrong about.
