# Refusals and notes that the first download does not need. The page and the JavaScript API share them.

cut-in-three = To serve as categories, numbers were cut into low (−), middle (≈) and high (+) at half a standard deviation from the mean: { $columns }.
too-few-to-choose = Choosing a number of classes takes at least three distinct points, and the table has { $distinct }.
other-classes-on-five = FactoMineR keeps five axes unless told otherwise, and finds other classes there. Pass axes: 5 to match it.

text-columns-left-out = { $count ->
        [one] { $columns } has too many different values to be a category, and is left out.
       *[other] { $columns } have too many different values to be categories, and are left out.
    }
number-columns-left-out = { $count ->
        [one] { $columns } holds measurements, not categories, and is left out of the MCA.
       *[other] { $columns } hold measurements, not categories, and are left out of the MCA.
    }
total-columns = { $count ->
        [one] The column { $columns } sums up others, and is left out of the counts.
       *[other] The columns { $columns } sum up others, and are left out of the counts.
    }
offer-use-anyway = Include anyway
gap-without-masses = The gap counts each row once, whatever its mass.
divisive-without-masses = A top-down tree counts each row once, whatever its mass.
mass-out-of-range = The mass of row { $row } is too large or too small: it must lie between 10⁻³⁰ and 10³⁰. Change the unit of the masses.
total-out-of-range = The counts of row { $row } are too large or too small: their total must lie between 10⁻³⁰ and 10³⁰. Change their unit.
values-too-small = The values of column { $column } are too small to compute with. Change their unit.
