table-add-row = Ajouter une ligne
table-add-column = Ajouter une colonne
table-transpose = Transposer
table-transpose-hint = Les colonnes actives deviennent les lignes
table-size = { $rows ->
        [one] { $rows } ligne
       *[other] { $rows } lignes
    }, { $columns ->
        [one] { $columns } colonne
       *[other] { $columns } colonnes
    }.
table-understood = Lecture : { $separator ->
        [tab] tabulations,{" "}
        [semicolon] points-virgules,{" "}
        [comma] virgules,{" "}
        [bar] barres,{" "}
        [spaces] espaces,{" "}
       *[none] {""}
    }{ $decimal ->
        [point] point décimal,{" "}
        [comma] virgule décimale,{" "}
       *[none] {""}
    }{ $header ->
        [yes] avec en-tête
       *[no] sans en-tête
    }.
table-role-of = Rôle de { $column }
table-name-of = Nom de la colonne { $column }
table-row = Nom de la ligne { $row }
table-keep = Utiliser { $row }
purpose-name = Noms
purpose-active = Active
purpose-supplementary = Supplémentaire
purpose-category = Qualitative
purpose-mass = Poids
purpose-ignored = Ignorée
