setting-by = Partition
by-hcpc = ACP + CAH
by-best = Meilleurs centres mobiles
by-kmeans = Un essai de centres mobiles
by-tree = Coupure d’une CAH
by-divisive = Classification descendante
by-mixed = Classification mixte
by-category = Une variable qualitative
name-this-class = Nommer cette classe
profiles-line-links = Ordonner les variables
profiles-line-class = Lire chaque classe, et la nommer
profiles-line-all = Comparer les profils
profiles-next-class = lire une classe
profiles-next-all = tous les profils
panel-links = Les liens avec les classes
panel-class-profile = Le profil
profiles-hint-links = η²
profiles-hint = écart à la moyenne, en écarts-types
profiles-hint-paragons = le parangon est cerclé
column-eta2 = η²
column-p = p
column-v = v-test
column-class-mean = Moy. classe
column-overall-mean = Moy. globale
column-class-deviation = É.-t. classe
column-overall-deviation = É.-t. global
profiles-caution = En couleur : p ≤ 0,05. Pour les variables qui ont formé les classes, p ne fait que décrire.
profiles-deviations = Écarts-types de diviseur n.
profiles-strongest = Seuls les { $shown } tests les plus forts, sur { $count }, sont affichés.
profiles-not-drawn = { $count ->
        [one] 1 autre, au test plus faible, n’est pas tracée.
       *[other] { $count } autres, aux tests plus faibles, ne sont pas tracées.
    }
column-eta2-or-chi-square = η² ou χ²
column-chi-square = χ²
column-class-share = Part classe
column-overall-share = Part globale

profiles-links-title = C’est { $name } qui sépare le mieux les classes
profiles-links = η² est la part de la variance d’une variable qui se trouve entre les classes.
profiles-links-chi-square = χ² compare les effectifs observés dans les classes, O, à ceux que donnerait le hasard, E. Le plus petit p vient en tête.
profiles-class-title = { $name } : { $count } { $count ->
        [one] individu
       *[other] individus
    }
profiles-more = Au-dessus de la moyenne : { $names }.
profiles-less = Au-dessous de la moyenne : { $names }.
profiles-over-represented = Surreprésentation : { $names }.
profiles-under-represented = Sous-représentation : { $names }.
profiles-often = Plus souvent : { $names }.
profiles-average = Aucune variable ne la distingue nettement de la moyenne.
profiles-paragons = Parangons, au plus près du centre : { $names }.
profiles-distinctive = Au plus loin des autres classes : { $names }.
profiles-all-title = Tous les profils
profiles-all = Chaque ligne est une classe. Là où les lignes s’écartent, la variable distingue les classes ; là où elles se rejoignent, non.
