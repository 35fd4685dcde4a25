setting-starts = Starts
starts-line-run = Run k-means from each start
starts-line-best = Keep the least within inertia
starts-line-groups = Find who always stays together
starts-next-run = another start
starts-next-best = keep the best
starts-next-groups = the stable groups
tab-gallery = Outcomes
panel-gallery = The outcomes
panel-groups = The stable groups
group-number = Group { $class }
starts-hint = by within inertia, with their counts; click to replay

starts-title = One table, { $count } starts
starts-why = k-means stops at the first partition that it cannot improve, so where it ends depends on where it starts.
starts-run-title = Start { $seed } { $reached ->
        [one] finds a new partition
       *[other] ends on a partition reached { $reached } times
    }
starts-outcome-title = Outcome { $rank }, reached by { $reached } of { $count } starts
starts-best = { $count ->
        [one] It is the only outcome so far.
       *[other] It is the best of { $count } distinct outcomes.
    }
starts-worse = It ranks { $rank } of { $count }; the best has a within inertia of { $best }.
starts-replay = Replay it step by step
starts-groups-title = { $count ->
        [0] No group stays
        [one] 1 group stays
       *[other] { $count } groups stay
    } together in every run
starts-groups = None of the { $count } runs parts these individuals. Large groups are solid; small ones lie on borders that move from run to run.
