# Refusals and notes that the first download does not need. The page and the JavaScript API share them.

cut-in-three = Pour servir de modalités, les nombres ont été découpés en bas (−), moyen (≈) et haut (+) à un demi écart-type de la moyenne : { $columns }.
too-few-to-choose = Choisir un nombre de classes demande au moins trois points distincts, et le tableau en a { $distinct }.
other-classes-on-five = FactoMineR garde cinq axes par défaut, et y trouve d’autres classes. Passez axes: 5 pour les retrouver.

text-columns-left-out = { $count ->
        [one] { $columns } a trop de valeurs différentes pour être une variable qualitative : elle est écartée.
       *[other] { $columns } ont trop de valeurs différentes pour être des variables qualitatives : elles sont écartées.
    }
number-columns-left-out = { $count ->
        [one] { $columns } contient des mesures, et non des modalités : elle est écartée de l’ACM.
       *[other] { $columns } contiennent des mesures, et non des modalités : elles sont écartées de l’ACM.
    }
total-columns = { $count ->
        [one] La colonne { $columns } en totalise d’autres : elle est écartée des effectifs.
       *[other] Les colonnes { $columns } en totalisent d’autres : elles sont écartées des effectifs.
    }
offer-use-anyway = Inclure quand même
gap-without-masses = Le gap compte chaque ligne une fois, quelle que soit sa masse.
divisive-without-masses = La classification descendante compte chaque ligne une fois, quelle que soit sa masse.
mass-out-of-range = La masse de la ligne { $row } est trop grande ou trop petite : elle doit être comprise entre 10⁻³⁰ et 10³⁰. Changez l’unité des masses.
total-out-of-range = Les effectifs de la ligne { $row } sont trop grands ou trop petits : leur total doit être compris entre 10⁻³⁰ et 10³⁰. Changez leur unité.
values-too-small = Les valeurs de la colonne { $column } sont trop petites pour le calcul. Changez leur unité.
