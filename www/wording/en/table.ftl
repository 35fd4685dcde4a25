table-add-row = Add a row
table-add-column = Add a column
table-transpose = Transpose
table-transpose-hint = The active columns become the rows
table-size = { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    }, { $columns ->
        [one] { $columns } column
       *[other] { $columns } columns
    }.
table-understood = Read with { $separator ->
        [tab] tabs,{" "}
        [semicolon] semicolons,{" "}
        [comma] commas,{" "}
        [bar] bars,{" "}
        [spaces] spaces,{" "}
       *[none] {""}
    }{ $decimal ->
        [point] decimal points,{" "}
        [comma] decimal commas,{" "}
       *[none] {""}
    }{ $header ->
        [yes] a header
       *[no] no header
    }.
table-role-of = Role of { $column }
table-name-of = Name of column { $column }
table-row = Name of row { $row }
table-keep = Use { $row }
purpose-name = Names
purpose-active = Active
purpose-supplementary = Supplementary
purpose-category = Category
purpose-mass = Masses
purpose-ignored = Ignored
