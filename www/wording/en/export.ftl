export-results = The whole table, even what is left out, with its classes and coordinates
export-csv-point = CSV, English Excel
export-csv-comma = CSV, French Excel
export-svg = SVG
export-png = PNG
export-report = A report, with your comments
export-write = Write it
export-script = The analysis as a script
export-lab = The whole lab, to open again
export-link = A link to this view
export-lab-own = The whole lab, for yourself: it holds your original file, with all that you left out
export-link-own = A link that holds the rows and columns in use: anyone who has it can read them
export-name = name
export-class = class
export-class-name = class name
too-large-for-link = This table is too large for a link. Share it as one HTML file.

setting-sentences = Automatic sentences
sentences-yes = Included
sentences-no = Left out
report-save = Save the report
report-title = { $method }: { $table }
report-summary = { $rows } individuals and { $count ->
        [one] one variable
       *[other] { $count } variables
    }: { $columns }.
report-chapter-failed = This chapter could not be computed. { $reason }
report-script = Script
report-comment = Your comment on { $figure }
report-comment-hint = Your comment
