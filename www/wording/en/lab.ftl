## Around the lab

page-title = Grappe: clustering, step by step
lang-fr = Français
lang-en = English
use-my-table = Use my table
privacy = Your table stays on this device.
paste = Paste
paste-here = Paste cells from a spreadsheet, or the text of a CSV file
paste-open = Open this table
drop-here = Drop a CSV file to open it
cancel = Cancel
close = Close
computing = Computing…
all-notes = All { $count } notes
undo = Undo
redo = Redo
status-undo = Undo
status-table-left = The changes that you made to the previous table were discarded.
status-edits-discarded = This discarded your earlier changes to the table.
status-erased = Your work was erased from this browser.
status-all-erased = All the tables kept in this browser were erased.
status-erased-elsewhere = This work was erased in another tab.
status-forked = Another tab has changed this table, so this tab goes on with a copy. Both are in the Data menu.
status-cancelled = Cancelled. Your file is still open: choose another method, or find it in the Data menu.
stored-work-damaged = This kept table cannot be read. It has been left in the browser as it is.
tool-move = Move points
tool-move-or-add = Move points, or click to add one
tool-paint = Paint points
tool-erase = Remove points
zoom-in = Zoom in
zoom-out = Zoom out
newer-link = This link was made by a newer version of Grappe.
table-not-in-link = This link was made with someone’s own table, which it does not hold. Open that file with “Use my table”.
job-failed = The computation stopped before its end, perhaps for lack of memory.
unreadable = “{ $name }” could not be loaded ({ $reason }).
download-failed = A part of Grappe could not be downloaded ({ $reason }). Check the network and try again. If Grappe was updated meanwhile, reload the page.
too-many-edits = A table takes up to { $most } changes by hand.

## The timeline

first = First step
back = Back
next = Next: { $action }
finished = Finished
last = Last step
play = Play
pause = Pause
step = Step
step-of = Step { $step } of { $count }
setting-speed = Speed
speed-0_5 = × 0.5
speed-1 = × 1
speed-2 = × 2
speed-4 = × 4
speed-8 = × 8

## Settings

settings = Settings
more-settings = More
fewer = { $setting }: fewer
more = { $setting }: more
setting-method = Method
setting-data = Data
setting-points = Points
setting-sample = New points
setting-scale = Scale
scale-none = Raw values
scale-standard = Standardised (n)
scale-standard-sample = Standardised (n − 1)
setting-k = Classes
setting-columns = Variables in the distances
setting-x = Across
x-auto = First factor axis
setting-y = Up
y-auto = Second factor axis
setting-decimal = Decimal mark
decimal-auto = Detect
decimal-point = Point
decimal-comma = Comma
setting-header = First row
header-auto = Detect
header-yes = Names of columns
header-no = Data
setting-totals = Row of totals
totals-aside = Leave out
totals-keep = Keep

## Panels and cards

explanation = Explanation
algorithm = The algorithm
panel-points = The points
tab-points = Points
plane-factor = factor plane, { $share } of the inertia: lengths are shortened
plane-columns = 2 of { $count } variables: lengths are shortened
axis-factor = Axis { $axis } ({ $share })
axis-standardised = { $name } (standardised)
class-number = Class { $class }
class-sizes = { $count ->
        [one] The class holds
       *[other] The classes hold
    } { $sizes } individuals.
column-class = Class
column-size = Size
inertia = Inertia
inertia-total = total { $total } = within + between
inertia-within = within
inertia-between = between
inertia-excess = Excess { $excess }: moving the centres will remove it.
inertia-gained = This merge moves { $gained } from between to within.
inertia-convention = Sums of squares, divided by n.
symbol-total = total
symbol-within = within
symbol-between = between

more-methods = Other methods
setting-mass = Masses
mass-auto = All equal
setting-distance = Distance
distance-euclidean = Euclidean
distance-squared-euclidean = Squared Euclidean
distance-manhattan = Manhattan
distance-absolute = Absolute
distance-ratio = Ratio
distance-logarithmic = Logarithmic
distance-chi-square = Chi-square
distance-jaccard = Jaccard
plane-rough = a rough map: lengths are not the distances
axis-profile = { $name } (weighted profile)
column-individual = Individual
listing-first = { $shown } of { $count } are shown.
symbol-ss = SS
pace-whole = One whole merge
data-inversion = An inversion, 4 points
about-inversion = Four invented points on which centroid linkage goes down.

## Methods

method-chain = Neighbour chain
method-compare = Side by side
method-cuts = One variable
method-distances = Distances
method-divisive = Top-down tree
method-hierarchy = Reading a tree
method-kmeans = k-means
method-pca = PCA
method-hcpc = PCA + tree
method-choose = How many classes?
method-profiles = Profiles
method-huygens = Huygens’ theorem
method-ca = Correspondence analysis
method-mca = Multiple correspondences
method-mixed = Mixed clustering
method-segmentation = Segmentation
method-starts = Many starts
method-tree = Tree

method-table = Table
export = Export
table-new = New table
setting-sheet = Sheet
setting-separator = Separator
separator-auto = Detected
separator-tab = Tab
separator-semicolon = Semicolon
separator-comma = Comma
separator-bar = Bar
separator-spaces = Spaces
group-stored = Kept in this browser
about-standardised = Your variables are standardised, so that no unit weighs more than another.
offer-raw = Use raw values
about-kept = Your work is kept in this browser.
about-not-kept = This browser does not let Grappe keep your work: save it before you leave.
save-the-lab = Save my work
forget = Forget it
forget-all = Forget all the tables kept in this browser

method-lesson = Lessons
method-exercise = Exercises
setting-guess = Let me guess first

share-short = Share
projector = Projector mode
as-table = Show the pictures as tables
picture-keys = Up and Down go through the items. Enter clicks, and Shift with an arrow drags.
centre-number = Centre { $class }
the-cut = The cut
