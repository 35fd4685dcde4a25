setting-variable = Variable
cuts-line-total = Measure the spread around the mean
cuts-line-cut = Cut it into within and between
cuts-line-test = Compare the two mean squares
cuts-line-best = Find the best cuts (Fisher-Jenks)
cuts-line-rivals = Compare with k-means
cuts-next-cut = cut in two
cuts-next-between = the between part
cuts-next-test = compute F
cuts-next-best = try every cut
cuts-next-more = one more class
cuts-next-rivals = try k-means

tab-values = Values
tab-anova = Variance
panel-anova = Analysis of variance
cuts-hint = drag the cut; the bars below show what a cut explains
cuts-left = Move the cut left
cuts-right = Move the cut right
column-source = Source
column-squares = Sum of squares
column-freedom = df
column-mean-square = Mean square
cuts-between = Between
cuts-within = Within
cuts-total = Total
cuts-explained = Explained
cuts-caution = Here p only describes. The data chose the cut, so even random values would get a small p.

cuts-total-title = { $count } values around their mean
cuts-total-why = Each line is a gap to the mean, { $mean }. The sum of their squares is the spread that classes are to explain.
cuts-within-title = A cut between { $below } and { $above }
cuts-within-why = Each class has its own mean: { $means }. The gaps that are left make the within sum of squares.
cuts-between-title = This cut explains { $share }
cuts-between-why = The rest of each gap runs from the class’s mean to the overall mean. These make the between sum of squares.
cuts-test = F divides each sum by its degrees of freedom, and compares them. It gives p = { $p }, which only describes, since the data chose the cut.
cuts-test-none = Nothing varies within the classes, so F has no value.
cuts-best-title = The best { $k } classes explain { $share }
cuts-best-two = { $count ->
        [one] The only cut has been tried
       *[other] All { $count } cuts have been tried
    }; yours explained { $own }.
cuts-best-more = The best { $k } classes are the best { $fewer } to the left of some cut c, and one to its right. Trying each c is exact; earlier cuts may move.
cuts-rivals-title = k-means finds the best { $k } classes from { $found } of { $count } starts
cuts-rivals-all = Here every start gets there; the worst within sum of squares is the best one, { $worst }. Only Fisher-Jenks can promise it.
cuts-rivals-some = The others get stuck, with a within sum of squares of up to { $worst }. That is why k-means is run many times.
cuts-rivals-none = All get stuck, with a within sum of squares of up to { $worst }. On one variable, prefer the exact method.
symbol-starts = starts
