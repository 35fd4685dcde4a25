setting-first = Comparer
setting-second = à
setting-category = Variable
setting-scale-in-compare = Échelle à gauche
setting-second-scale = Échelle à droite
second-scale-same = La même
second-scale-none = Valeurs brutes
second-scale-standard = Centrées réduites (n)
run-ward = Ward
run-single = Saut minimum
run-complete = Saut maximum
run-average = Lien moyen
run-weighted = Lien moyen pondéré
run-centroid = Centroïde
run-median = Lien médian
run-lloyd = Centres mobiles (Lloyd)
run-macqueen = k-means (MacQueen)
run-hartigan = k-means (Hartigan)
run-hartigan-wong = k-means (Hartigan-Wong)
run-category = Une variable qualitative
compare-line-frame = Faire avancer les deux ensemble
compare-line-cross = Croiser les deux partitions
compare-line-index = Compter les paires que les deux gardent
compare-line-top = Essayer les autres critères
compare-next-frame = avancer les deux
compare-next-cross = les croiser
compare-next-index = compter les paires
compare-next-top = le haut de l’arbre
tab-first = Premier
tab-second = Second
tab-agreement = Accord
panel-cross = Le tableau croisé
panel-top = Le haut de l’arbre résiste-t-il ?
symbol-ari = Rand ajusté
compare-legend = Lignes : { $first }. Colonnes : { $second }, appariées pour que l’accord soit sur la diagonale.
compare-hidden = Seules { $count } classes par côté sont affichées.
compare-top-legend = Indice de Rand ajusté avec la même coupure de { $name }. Case pleine à partir de { $least }.

compare-at-classes = { $name } à { $count } { $count ->
        [one] classe
       *[other] classes
    }
compare-at-pass = { $name } à la passe { $pass }
compare-settled = { $name } stable à la passe { $pass }
compare-frame-title = { $first } ; { $second }
compare-frame = Chaque classe a la couleur de celle où elle finira, appariée d’un côté à l’autre. L’indice vaut 1 pour deux partitions égales, et environ 0 au hasard.
compare-cross-title = { $count ->
        [0] Accord sur tous les individus
        [one] Désaccord sur 1 individu
       *[other] Désaccord sur { $count } individus
    }
compare-cross = Ceux hors de la diagonale sont cerclés ; survolez une case pour voir les siens. La part sur la diagonale est :
compare-index-title = L’indice de Rand ajusté vaut { $index }
compare-index = Les deux réunissent { $both } paires d’individus. Le hasard en donnerait { $chance } avec ces effectifs, et un accord parfait { $most }.
compare-top-all = Le haut de l’arbre résiste à ce changement
compare-top-some = Le haut de l’arbre ne résiste qu’en partie
compare-top-none = Le haut de l’arbre ne résiste pas à ce changement
compare-top-equal = { $first } et { $second } s’accordent sur { $cuts ->
        [one] la coupure
       *[other] les coupures
    } en { $counts } classes.
compare-top-similar = { $first } et { $second } donnent, en { $counts } classes, des coupures proches mais non identiques.
compare-top = Les classes que plusieurs critères retrouvent sont dans les données ; les autres doivent beaucoup à la méthode.
