# Refusals and notes. The page and the JavaScript API share them; a key is also an error's code.

list-and = { $first } and { $last }
list-more = { $count } more
percent = { $value }%
cell = { $row } ({ $column })

## Settings and options

bad-integer = “{ $setting }” must be a whole number from { $least } to { $most }, not “{ $value }”.
bad-choice = “{ $setting }” cannot be “{ $value }”. The choices are: { $choices }.
bad-value = “{ $setting }” cannot be “{ $value }”.
missing-option = The option “{ $setting }” is required.
unknown-option = There is no option “{ $setting }”. The options are: { $choices }.
conflicting-options = The options “{ $first }” and “{ $second }” contradict each other.
bad-data = The data must be a table from readTable, an array of rows, or an object with values and width.
bad-source = readTable takes text, bytes or a file.
bad-centres = “centres” must be an array of rows of finite numbers, all of the same length.
bad-tree = The tree must be one that this API returned, for the same data.
bad-merge = Merge { $merge } joins a class that does not exist, or that is already merged.
ragged-row = Row { $row } has { $found } values, but the first row has { $expected }.
ragged-values = { $values } values do not fill rows of { $width }.

## Reading a table

empty-table = There is no row of data in this table.
not-text = This file is neither a text table nor a workbook. Save it as CSV, or copy its cells and paste them here.
table-too-large = This table is too large: the limit is { $most } { $limit ->
        [bytes] bytes
        [rows] rows
        [columns] columns
       *[cells] cells
    }.
open-quote = A quotation mark opens on line { $line } and never closes.
extra-fields = Line { $line } has { $found } fields, but the table has { $expected } columns.
missing-fields = Line { $line } has only { $found } of { $expected } fields, and nothing says which are missing.
unquoted-commas = Line { $line } has { $found } fields for { $expected } columns: the comma seems to be both the separator and the decimal mark. Save the table with semicolons.
ambiguous-mark = In { $columns }, “{ $example }” may be a decimal number, or { $grouped } with its thousands grouped. Nothing in the table says which.
offer-decimal = It is a decimal mark
offer-thousands = It groups thousands
skipped-lines = { $count ->
        [one] Line { $line } is not part of the table, and was skipped: “{ $text }”.
       *[other] { $count } lines are not part of the table, and were skipped. The first is line { $line }: “{ $text }”.
    }
first-row-header = Line { $line } holds numbers, and was read as the names of the columns.
first-row-data = Line { $line } was read as data, so the columns have no names.
offer-first-row-data = Read it as data
offer-first-row-header = Read it as names
stray-words = { $count ->
        [one] “{ $text }” (line { $line }, { $column }) is not a number, and counts as missing.
       *[other] { $count } cells of { $column } are not numbers, and count as missing. The first is “{ $text }”, on line { $line }.
    }
set-aside = { $column } looks like { $reason ->
        [year] a year
        [rank] a rank
       *[identifier] an identifier
    }, and is left out of the distances.
total-row = The row “{ $name }” sums up the others, and is left out.
offer-put-back = Put it back
repeated-names = Some names are repeated, such as “{ $name }”. They were numbered to keep them apart.
distance-matrix = This table looks like a distance matrix: square, symmetric, with zeros on its diagonal. Its values are taken as the distances.
offer-as-data = Use its columns as variables

## Choosing rows and columns

no-data = There is no individual, or no variable.
unknown-column = The table has no column “{ $column }”.
not-a-number-column = The column “{ $column }” does not hold numbers.
no-number-column = This table has no column of measurements.
missing-value = Row { $row } has no number in column { $column }.
value-out-of-range = The value in row { $row }, column { $column }, is infinite or too large.
rows-set-aside = { $count ->
        [one] 1 row has a missing value, and is set aside
       *[other] { $count } rows have a missing value, and are set aside
    }: { $cells }.
no-complete-row = Every row has a missing value: { $cells }.
too-few-rows = It takes at least two individuals to make classes, and there { $rows ->
        [one] is only one
       *[other] are none
    }.
mass-count = There are { $masses } masses for { $rows } rows.
bad-mass = The mass of row { $row } must be a positive number.
masses-from = Each row is weighted by { $column }.
constant-columns = { $count ->
        [one] { $columns } never varies, so it adds
       *[other] { $columns } never vary, so they add
    } nothing to the distances.

## Methods

bad-class-count = The number of classes k must be from 1 to { $rows }, not { $k }.
too-few-distinct-points = k = { $k } classes cannot be filled: the { $rows } rows hold only { $distinct } distinct { $distinct ->
        [one] point
       *[other] points
    }.
offer-classes = Use k = { $k }
too-many-rows = This method takes up to { $limit } rows, and the table has { $rows }.
centre-width = The centres have { $centres } coordinates, but the points have { $points }.
equal-centres = Two starting centres are at the same place.
empty-start = Starting centre { $class } is the nearest to no point, and Hartigan’s method needs a point in each class.
emptied-classes = No point is left in { $count ->
        [one] class
       *[other] classes
    } { $classes }.
not-converged = The run was stopped after { $passes } passes, before it settled.

offer-mixed = Use mixed clustering
one-variable-only = The { $distance ->
        [ratio] ratio
        [logarithmic] logarithmic
       *[absolute] absolute
    } distance compares the values of one variable, and there are { $width }.
offer-one-column = Keep { $column } only
unsuited-value = { $distance ->
        [ratio] A ratio has no meaning with zero or a negative number, which is
        [logarithmic] Zero and negative numbers have no logarithm, and that is
        [chi-square] The chi-square distance is for counts, and a negative number is
        [jaccard] The Jaccard distance is for 0s and 1s only, and something else is
       *[given] A distance cannot be negative, and that is
    } what row { $row } has in column { $column }.
offer-suited-table = Open a table that suits it
empty-profile = Row { $row } is all zeros, so it has no profile for the chi-square distance.
not-a-matrix = A distance matrix must be square and symmetric, with zeros on its diagonal.
needs-euclidean = { $linkage ->
        [centroid] Centroid linkage
        [median] Median linkage
       *[ward] Ward’s linkage
    } works on centres and inertia, which only a Euclidean distance has. { $distance ->
        [manhattan] The Manhattan distance is not one
        [jaccard] The Jaccard distance is not one
        [ratio] The ratio is not one
       *[given] This table looks like a distance matrix, and not a Euclidean one
    }.
matrix-has-no-centres = This table looks like a distance matrix, and not a Euclidean one. It has no centres, which this method needs.
offer-average = Use average linkage
raw-distance = The distance “{ $distance }” works on raw values, so “scale” must be “none”.
not-reducible = The neighbour chain needs a reducible linkage. With “{ $linkage }”, a merged class can be nearer to a third than both of its parts were.
one-column-only = This takes one variable, and there are { $width }. Name one in “columns”.
bad-labels = The labels must be a list of { $rows } numbers or strings, with none missing.
no-predictor = The table has no other column to explain { $column } with.
no-category = This table has no column of categories to compare with.
offer-iris = Open the iris species
incomplete-category = { $column } does not give a category to every individual.

no-centres = This method works on centres and inertia, which only a Euclidean distance has, and “{ $distance }” is not one here.

one-class = A silhouette compares each individual’s class with another, so it takes at least two classes.
ratio-silhouette = A silhouette has no meaning with the ratio, which is 1 and not 0 between equal values.
offer-logarithmic = Use the logarithmic distance
offer-euclidean = Use the Euclidean distance
no-inertia = All the individuals are at the same point, so there is no axis to find.
unknown-row = The table has no row “{ $row }”.

bad-workbook = This workbook cannot be read: it may be damaged, locked with a password, or no spreadsheet. Save it as xlsx or CSV, or paste its cells here.
unknown-sheet = The workbook has no sheet “{ $sheet }”. Its sheets are { $sheets }.
about-sheet = This is “{ $sheet }”, one of the workbook’s { $count } sheets.
not-a-number = “{ $text }” is not a number, and the column { $column } is for numbers. To hold words, it must be a category.
no-such-cell = A change is about a row or a column that this table does not have.
bad-changes = The changes to this table cannot be read, or there are more than { $most }.
bad-saved-lab = This saved lab is damaged, and cannot be opened.
newer-lab = This lab was saved by a newer version of Grappe.
cut-link = This link is damaged: it may have been cut short when it was copied.
filled-with-means = { $count ->
        [one] A missing value was replaced by the mean of its column
       *[other] { $count } missing values were replaced by the means of their columns
    }: { $cells }.
offer-fill = Fill with the means
offer-drop = Set these rows aside
offer-table = See the table
offer-again = Try again

offer-mca = Analyse its categories (MCA)
