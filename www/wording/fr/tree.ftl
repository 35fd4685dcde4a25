setting-linkage = Critère
linkage-ward = Ward
linkage-single = Saut minimum
linkage-complete = Saut maximum
linkage-average = Lien moyen
linkage-weighted = Lien moyen pondéré
linkage-centroid = Centroïde
linkage-median = Lien médian
setting-heights = Hauteurs
heights-inertia = Perte d’inertie
heights-squares = Somme des carrés
heights-ward-d2 = ward.D2 de R
setting-pace = Un clic
pace-step = Une étape

tree-line-start = Partir d’une classe par individu
tree-line-find = Chercher la paire la moins coûteuse
tree-line-merge = La fusionner
tree-line-update = Actualiser les coûts, et recommencer
tree-line-cut = Couper l’arbre
tree-next-find = chercher la paire
tree-next-merge = fusionner la paire
tree-next-whole = faire une fusion
tree-next-update = actualiser les coûts
tree-next-cut = couper l’arbre

tab-costs = Coûts
tab-tree = Arbre
panel-tree = L’arbre
panel-costs = Le coût de chaque fusion
panel-cheapest = Les fusions les moins coûteuses
panel-new-costs = Les coûts de la nouvelle classe
panel-coming = Les prochaines fusions
panel-classes = Les classes
column-pair = Paire
column-cost = Coût
listing-cheapest = Les { $shown } paires les moins coûteuses sur { $count }. La matrice entière apparaît à { $classes } classes.
listing-coming = Le coût des autres paires apparaît à { $classes } classes.
matrix-legend-point = Survolez une case pour voir son calcul.
matrix-legend-find = Case pleine : le plus petit coût. Tirets : le deuxième.
matrix-legend-update = En couleur : les coûts qui viennent d’être actualisés.
tree-classes = { $count } { $count ->
        [one] classe
       *[other] classes
    }
tree-classes-become = de { $count } classes à { $after }

height-inertia = hauteur = perte d’inertie
height-squares = hauteur = somme des carrés ajoutée
height-ward-d2 = hauteur = ward.D2 de R
height-single = hauteur = plus petite distance
height-complete = hauteur = plus grande distance
height-average = hauteur = distance moyenne
height-weighted = hauteur = distance moyenne pondérée
height-centroid = hauteur = distance entre centres
height-median = hauteur = distance entre milieux

measure-inertia = Le coût de Ward est l’inertie inter-classe perdue par la fusion. Il croît avec les masses et avec la distance d entre les centres.
measure-squares = Le coût de Ward est la somme des carrés intra-classe ajoutée par la fusion. Il croît avec les effectifs et avec la distance d entre les centres.
measure-ward-d2 = À l’échelle ward.D2 de R, le coût est la racine du double de la somme des carrés ajoutée ; d est la distance entre les centres.
measure-single = Le coût est la distance entre les deux individus les plus proches, un de chaque classe.
measure-complete = Le coût est la distance entre les deux individus les plus éloignés, un de chaque classe.
measure-average = Le coût est la distance moyenne sur toutes les paires d’individus, un de chaque classe.
measure-weighted = Le coût est une distance moyenne où les deux moitiés d’une classe comptent autant, quels que soient leurs effectifs.
measure-centroid = Le coût est la distance entre les deux centres de gravité.
measure-median = Le coût est la distance entre deux centres, chacun placé à mi-chemin de ceux des deux moitiés de sa classe.

tree-start-title = { $count } individus, { $count } classes
tree-start = Chaque individu forme une classe : toute l’inertie est inter-classe.
tree-pair-title = Fusionner { $a } et { $b } coûterait { $cost }
tree-find-title = La paire la moins coûteuse : { $a } et { $b }
tree-second = La deuxième paire la moins coûteuse est { $a } et { $b }, à { $cost }.
tree-tie = Cette paire est à égalité avec { $a } et { $b } : la première dans le tableau l’emporte.
tree-tie-free = Cette paire est à égalité avec { $a } et { $b } : l’une ou l’autre conviendrait.
tree-last-pair = C’est la seule paire restante.
tree-merge-title = { $a } rejoint { $b }
tree-merge = Il en résulte { $name }, une classe de { $size } individus, à la hauteur { $height }.
tree-gain-ward = L’inertie intra-classe augmente de { $gain }, et aucune autre fusion n’ajouterait moins.
tree-gain = L’inertie intra-classe augmente de { $gain }, mais ce critère n’en tient pas compte.
tree-inversion = C’est une inversion : la fusion précédente coûtait davantage, { $before }. Un nouveau centre peut être plus près d’une classe que ne l’étaient ses deux parties.
tree-update-title = Les nouveaux coûts de { $name }
tree-update = La formule de Lance et Williams n’utilise que les anciens coûts. Ici C = { $name }, formée de A = { $a } et B = { $b }, fait face à K = { $k }.
tree-update-many = Les coûts entre { $name } et les { $count } autres classes sont actualisés. Aucune autre paire ne change ; il en reste :
tree-cut-title = Une coupure en { $k } { $k ->
        [one] classe
       *[other] classes
    }
tree-cut-root = Faites descendre la coupure pour la diviser.
tree-cut-range = Toute hauteur entre { $low } et { $high } les donne. Faites glisser la coupure pour en voir d’autres.
tree-cut-identical = Cette coupure sépare des individus identiques : il y a moins de points distincts que de classes.
tree-cut-tie = Deux fusions ont la même hauteur : aucune horizontale ne donne { $k } classes. La coupure suit l’ordre des fusions.
tree-cut-inversion = À cause d’une inversion, aucune horizontale ne donne { $k } classes. La coupure suit l’ordre des fusions.

tree-start-pairs = Voici le nombre de paires à comparer :
offer-hierarchy = Lire cet arbre
offer-compare = Comparer à un autre critère
