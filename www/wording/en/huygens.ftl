huygens-line-split = Split one gap in two
huygens-line-within = Sum the first parts: within
huygens-line-between = Sum the second parts: between
huygens-line-cross = See the cross term vanish
huygens-line-theorem = Conclude
huygens-next-split = split one gap
huygens-next-within = the within term
huygens-next-between = the between term
huygens-next-cross = the cross term
huygens-next-theorem = conclude
panel-terms = The terms, class by class
column-cross = Cross

huygens-total-title = The total inertia
huygens-total = Each individual x has a mass m, and a line to g, the centre of all. The claim: for any classes, this sum is a within part plus a between part.
huygens-split-title = From g to { $name }, by way of its class’s centre
huygens-split = Squaring that detour gives two squares and a cross term. For one individual, the cross term is not 0. Point at another.
huygens-within-title = The first squares sum to the within inertia
huygens-within = Each line now ends at the centre of its own class.
huygens-between-title = The second squares sum to the between inertia
huygens-between = All the members of a class share the same line from its centre to g, so it counts with the mass of the whole class.
huygens-cross-title = The cross terms cancel out
huygens-cross = Within a class, one factor is the same for all. The other is the gap to the centre, and laid end to end these gaps close a loop: that is what a mean is.
huygens-theorem-title = Total = within + between
huygens-theorem = The total does not depend on the classes. So making them tight and making them distinct are one and the same aim.
