setting-target = Expliquer
setting-predictors = Variables explicatives
setting-depth = Niveaux
pace-whole-in-segmentation = Une division entière
segmentation-line-start = Partir de toute la population
segmentation-line-try = Essayer chaque division de chaque variable
segmentation-line-choose = Faire la meilleure, et recommencer
segmentation-line-end = Lire les segments
segmentation-next-try = essayer une variable
segmentation-next-choose = diviser au mieux
segmentation-next-end = lire les segments
tab-target = Cible
tab-splits = Divisions
tab-segments = Arbre
panel-splits = Les divisions selon { $name }
panel-best-splits = La meilleure de chaque variable
panel-leaves = Les segments
panel-segments = L’arbre des règles
column-segment = Segment
column-value = Prévision
column-one-side = Mis à part
column-explains = Explique
segmentation-hint = chaque barre est une moyenne
segmentation-share-of = Part de { $level }
segmentation-everyone = Ensemble
segmentation-rule = { $name } : { $rule }

segmentation-start-title = Qu’est-ce qui explique { $target } ?
segmentation-start = La classification n’a pas de cible : elle regroupe des individus proches sur toutes les variables. La segmentation a une cible, et cherche sur les autres variables des règles qui la rendent homogène dans chaque segment.
segmentation-try-title = { $name } : { $count ->
        [one] une seule division possible
       *[other] { $count } divisions possibles
    }
segmentation-try = Avec { $left } d’un côté et { $right } de l’autre, l’écart entre les deux côtés explique { $share } du total.
segmentation-same-title = { $name } ne peut pas diviser ce segment
segmentation-same = Cette variable n’y prend qu’une valeur ({ $segment }).
segmentation-choose-title = { $name } l’emporte, et explique { $share }
segmentation-choose = La division retenue a la plus grande somme des carrés inter-classe : deux côtés à la fois lourds et éloignés.
segmentation-second = La meilleure division selon { $name } explique { $share }.
segmentation-only = Aucune autre variable ne peut diviser ce segment.
segmentation-end-title = { $count ->
        [one] Un seul segment explique
       *[other] { $count } segments expliquent
    } { $share }
segmentation-end = Chaque segment est une règle qui prédit { $target } pour un nouvel individu. Les classes d’une classification ne prédisent rien : elles décrivent, sans cible sur laquelle avoir tort ou raison.
