chain-line-search = Go from the tip to its nearest neighbour
chain-line-close = Stop on a reciprocal pair
chain-line-merge = Merge it, and resume from what is left
chain-line-verdict = Compare with the usual tree
chain-next-search = find the neighbour
chain-next-merge = merge the pair
chain-next-inversion = see the inversion
chain-next-verdict = compare the trees
tab-chain = Chain
tab-textbook = Usual tree
panel-chain = The chain
panel-textbook = The usual algorithm’s tree
chain-looked = Costs looked at: { $own }. For { $merges ->
        [one] 1 merge
       *[other] { $merges } merges
    }, the usual algorithm looks at { $textbook }.
symbol-saved = saved

chain-start-title = The same tree, with less searching
chain-start = The usual algorithm goes through all the pairs before each merge. The chain only asks who is nearest to one class at a time. This is the count to beat:
chain-link-title = The nearest to { $from } is { $to }
chain-first = A chain starts from any class, here the first. It looks at { $count ->
        [one] the only other one
       *[other] the { $count } others
    }.
chain-extend = The chain grows, after a look at { $count } classes. Each link costs no more than the one before, so it cannot turn in a circle.
chain-restart = Among { $count } classes, the nearest was already in the chain. That cannot happen with a reducible linkage; the chain starts again from here.
chain-close-title = { $from } and { $to } are reciprocal neighbours
chain-close = { $count ->
        [one] No other class is left
       *[other] Among { $count } classes, the nearest is the one that the chain came from
    }. Each is the other’s nearest, so they can merge now, even if a cheaper pair lies elsewhere.
chain-merge = They form { $name }, at its own height in the tree.
chain-resume = The earlier links are kept, and the chain resumes from { $name }.
chain-empty = The chain is used up, so a new one starts.
chain-inversion-title = This linkage is not reducible
chain-inversion = Once P and Q merge, their centre is nearer to K than either was. So a merge elsewhere can take K away from its reciprocal neighbour, which the chain counts on never happening.
chain-same-title = The two trees are the same
chain-other-title = The two trees differ
chain-same = The merges came in another order, but this linkage is reducible: no merge brings a class nearer to a third.
chain-lucky = That is luck: this linkage is not reducible, so the chain can go wrong.
chain-ties = Some costs were tied, and the two settled them differently. Both trees are right.
chain-wrong = The chain merged a reciprocal pair that a later merge would have broken. It needs a reducible linkage, such as Ward’s.
chain-saved = It looked at { $own } costs, against { $textbook }.
chain-none-saved = On so few points it saves nothing: { $own } costs, against { $textbook }.
chain-see-inversion = See the chain fail on an inversion
