pace-step-in-distances = Une case
pace-whole-in-distances = Une ligne
distances-line-cell = Mesurer chaque paire
distances-line-closest = Repérer les deux paires extrêmes
distances-line-sums = Additionner chaque ligne
distances-line-variance = Retrouver la variance
distances-line-standard = Centrer, réduire et comparer
distances-next-cell = mesurer une paire
distances-next-row = remplir une ligne
distances-next-closest = la paire la plus proche
distances-next-farthest = la plus éloignée
distances-next-sums = sommer les lignes
distances-next-variance = la variance
distances-next-raw = les voisins bruts
distances-next-standard = centrer et réduire

tab-matrix = Matrice
tab-scaling = Nuage
panel-matrix = La matrice des distances
panel-neighbours = Le plus proche voisin de chacun
column-sum = Somme
column-weighted-sum = Somme pondérée
column-standardised = Centrées réduites
distances-hint-arrows = une flèche mène au plus proche voisin
distances-part = { $shown } individus sur { $count } sont affichés. Les sommes et les paires extrêmes portent sur tous.

define-euclidean = La distance euclidienne est la ligne droite : la racine de la somme des carrés des écarts.
define-squared-euclidean = La somme des carrés des écarts, sans racine. Les grands écarts pèsent bien plus que les petits.
define-manhattan = La distance de Manhattan suit les rues : elle additionne les écarts, variable après variable.
define-absolute = La distance absolue est la plus grande valeur moins la plus petite, dans l’unité de la variable.
define-ratio = La plus grande valeur divisée par la plus petite : combien de fois plus. Deux valeurs égales donnent 1 : ce n’est pas une vraie distance.
define-logarithmic = L’écart entre les logarithmes. Il ordonne les paires comme le rapport, et vaut 0 pour deux valeurs égales.
define-chi-square = Chaque ligne devient son profil p : ses parts dans son propre total. Un écart sur une colonne rare compte davantage : il est divisé par la part globale de la colonne.
define-jaccard = Les caractères qu’un seul des deux possède, sur ceux qu’au moins un possède. Les absences communes ne comptent pas.
define-given = Les distances sont celles du tableau.

distances-start-title = À quel point ces { $count } individus diffèrent-ils ?
distances-start = La matrice est symétrique : chaque paire ne se mesure qu’une fois.
distances-cell = Entre { $a } et { $b }
distances-closest = { $a } et { $b } se ressemblent le plus
distances-closest-why = Leur case est la plus petite hors de la diagonale. Un arbre les réunirait en premier.
distances-farthest = { $a } et { $b } diffèrent le plus
distances-farthest-why = Leur case est la plus grande : c’est le diamètre du nuage.
distances-sums-title = L’individu le plus central : { $name }
distances-sums = Sa ligne a la plus petite somme, { $least }. Le plus isolé est { $name }, avec { $most }.
distances-sums-masses = Chaque distance est multipliée par la masse de l’autre individu.
distances-variance-masses = Chaque case compte autant de fois que le produit de ses deux masses, et les masses représentent n = { $total } individus.
distances-variance-title = Les carrés des distances redonnent la variance
distances-variance = Au carré, les cases totalisent { $total }. Les seuls écarts à la moyenne donnent autant, par { $count ->
        [one] la variance
       *[other] la somme des variances
    } s² = { $variance } (diviseur n − 1 ; avec n, c’est l’inertie, { $inertia }).
distances-raw-title = Sur les valeurs brutes, la variable la plus dispersée décide
distances-raw = À elle seule, la variable { $name } fait { $share } des carrés des distances.
distances-standard-title = Après réduction, { $count ->
        [0] aucun individu ne change
        [one] 1 individu change
       *[other] { $count } individus changent
    } de voisin
distances-standard = Chaque variable est divisée par son écart-type : toutes pèsent autant.
distances-standard-example = Le plus proche de { $name } était { $before } ; c’est maintenant { $after }.
