setting-start = Départ
start-random = Individus au hasard
start-plus-plus = k-means++
start-hand = Placés à la main
setting-seed = Autre départ

kmeans-line-start = Choisir k centres de départ
kmeans-line-assign = Affecter chaque point au centre le plus proche
kmeans-line-move = Placer chaque centre à la moyenne de ses points
kmeans-next-start = choisir les centres
kmeans-next-assign = affecter les points
kmeans-next-move = déplacer les centres
kmeans-next-stop = s’arrêter
kmeans-hint-place = cliquez pour placer un centre
kmeans-hint-edit = faites glisser un point ou un centre, cliquez pour ajouter un point
kmeans-hint-point = survolez un individu pour voir ses distances
kmeans-curve = Carré de la distance au centre
kmeans-curve-hint = moyenne, à chaque étape
kmeans-empty-label = La classe { $class } est vide

kmeans-points = { $count } individus, pas encore de classes
kmeans-aim = Les centres mobiles (k-means) cherchent { $k } { $k ->
        [one] classe
       *[other] classes
    } aux points proches de leur centre. Pour l’instant, le seul centre est g, la moyenne de tous les points.
kmeans-place = Cliquez dans le nuage pour placer le centre { $next } sur { $k }. Ceux qui manquent seront tirés au hasard.
kmeans-place-on-point = Cliquez sur un individu pour en faire le centre { $next } sur { $k }. Ceux qui manquent seront tirés au hasard.
kmeans-place-again = Les replacer
kmeans-start = { $k } { $k ->
        [one] centre
       *[other] centres
    } de départ
kmeans-start-random = Tirage au hasard parmi les individus : { $names }. Un autre tirage peut aboutir à d’autres classes.
kmeans-start-plus-plus = k-means++ a tiré { $names }. Après le premier, la chance d’un individu croît avec le carré de sa distance au centre le plus proche déjà tiré.
kmeans-start-hand = Les centres ont été placés à la main. Ce ne sont pas forcément des individus.
kmeans-start-mixed = Une partie des centres a été placée à la main. Tirage au hasard pour le reste : { $names }.

kmeans-assign-first-title = Chaque point reçoit une classe
kmeans-assign-first = Chaque point rejoint le centre le plus proche.
kmeans-assign-title = { $count ->
        [one] 1 point change
       *[other] { $count } points changent
    } de classe
kmeans-assign = Les centres ont bougé : { $count ->
        [one] le point cerclé est maintenant plus proche
       *[other] les points cerclés sont maintenant plus proches
    } d’un autre centre.
kmeans-assign-none-title = Aucun point ne change de classe
kmeans-assign-none = Chaque point est déjà avec le centre le plus proche.
kmeans-example = Pour l’individu { $name }, c’est le centre { $class }.
kmeans-example-tie = L’individu { $name } est à égale distance de plusieurs centres : il rejoint le premier, le centre { $class }.
kmeans-emptied = { $count ->
        [one] La classe { $classes } est vide dès la passe { $pass } : son centre n’est le plus proche d’aucun point. Faute de moyenne, il reste sur place
       *[other] Les classes { $classes } sont vides dès la passe { $pass } : leurs centres ne sont les plus proches d’aucun point. Faute de moyenne, ils restent sur place
    }, hors jeu, comme dans R.

kmeans-move-title = Les centres vont à la moyenne
kmeans-move = Le carré moyen de la distance au centre passe de { $before } à { $after }.
kmeans-travel = Le centre { $class } se déplace de { $travel }, jusqu’à { $size ->
        [one] son unique point
       *[other] la moyenne de ses { $size } points
    }.

kmeans-stop = Stable après { $passes ->
        [one] 1 passe
       *[other] { $passes } passes
    }
kmeans-stop-empty = { $count ->
        [one] Une classe est vide
       *[other] { $count } classes sont vides
    }.
kmeans-rivals-better = Ce n’est pas la meilleure partition : sur { $count } autres départs, { $better } { $better ->
        [one] fait
       *[other] font
    } mieux, jusqu’à une inertie intra-classe de { $best } contre { $own } ici.
kmeans-rivals-none = Aucun des { $count } autres départs essayés ne fait mieux.
kmeans-replay-best = Rejouer le meilleur départ

setting-algorithm = Algorithme
algorithm-lloyd = Lloyd
algorithm-macqueen = MacQueen
algorithm-hartigan = Hartigan
algorithm-hartigan-wong = Hartigan-Wong
setting-assign = Un clic
assign-all = Une passe entière
assign-each = Un point
pace-step-in-kmeans = Un point
pace-whole-in-kmeans = Une passe entière
setting-order = Mélanger les lignes
setting-stop = Arrêt
stop-classes = Plus aucun changement
stop-inertia = L’inertie ne baisse plus
stop-centres = Centres stables
stop-passes = Nombre de passes atteint
setting-tolerance = Tolérance
tolerance-0_1 = 0,1 %
tolerance-1 = 1 %
tolerance-5 = 5 %
tolerance-20 = 20 %
setting-passes = Passes

kmeans-line-stop-classes = S’arrêter quand aucun point ne change de classe
kmeans-line-stop-inertia = S’arrêter quand l’inertie ne baisse plus
kmeans-line-stop-centres = S’arrêter quand les centres sont stables
kmeans-line-stop-passes = S’arrêter après un nombre fixé de passes
kmeans-line-first = Affecter les points et déplacer les centres, une fois
kmeans-line-macqueen = Transférer tout point qui a un centre plus proche
kmeans-line-hartigan = Transférer tout point qui fait baisser l’inertie
kmeans-line-quick = Réessayer les secondes classes jusqu’à stabilité
kmeans-next-sweep = finir le balayage
kmeans-next-quick = finir les transferts rapides
kmeans-next-visit = affecter un point
kmeans-next-transfer = transférer un point
kmeans-next-swept = finir la passe
kmeans-next-pass = faire une passe

kmeans-visit-title = Le point { $name } rejoint le centre { $class }
kmeans-visit = Cela fait { $done } sur { $count } dans cette passe. Les centres en attendent la fin.
kmeans-transfer-title = Le point { $name } passe de la classe { $from } à la classe { $to }
kmeans-transfer-macqueen = Il est plus proche de ce centre. Les deux centres bougent aussitôt, avant l’examen du point suivant.
kmeans-transfer-hartigan = Il ajoute moins à cette classe qu’il ne coûte dans la sienne, une fois les centres déplacés.
kmeans-transfer-farther = Son propre centre est plus proche : Lloyd le laisserait. Mais il tire ce centre à lui, et y coûte davantage.
kmeans-transfer-quick = Transfert rapide : il coûte moins dans sa seconde classe.
kmeans-transfer-fall = L’inertie intra-classe passe de { $before } à { $after }.
symbol-staying = rester
symbol-joining = rejoindre
kmeans-swept-title = Passe { $pass } : { $count ->
        [0] aucun transfert
        [one] 1 transfert
       *[other] { $count } transferts
    }
kmeans-swept = { $count ->
        [0] Tous les points ont été examinés, et aucun n’a de raison de bouger.
       *[other] Chaque point a été examiné une fois.
    }
kmeans-second-class = Chaque point retient sa seconde classe : celle qu’il a quittée, ou sinon la meilleure des autres.
kmeans-quick-title = Passe { $pass } : { $count ->
        [0] aucun transfert rapide
        [one] 1 transfert rapide
       *[other] { $count } transferts rapides
    }
kmeans-quick = Les points n’ont été comparés qu’à leur seconde classe, jusqu’à ce qu’aucun n’ait de raison de bouger.
kmeans-quick-two-classes = Avec deux classes, il ne reste rien d’autre à essayer.
kmeans-order-table = L’ordre était celui du tableau.
kmeans-order-shuffled = L’ordre était mélangé, avec le même départ.

kmeans-stop-early = Arrêt après { $passes ->
        [one] 1 passe
       *[other] { $passes } passes
    }
kmeans-end-inertia = La dernière passe a retiré { $fall } de l’inertie intra-classe, pour une tolérance de { $tolerance }.
kmeans-end-centres = Aucun centre n’a bougé de plus de { $travel } : moins de { $tolerance } du rayon du nuage, { $radius }.
kmeans-end-passes = C’est la limite, bien que { $count ->
        [one] 1 point ait
       *[other] { $count } points aient
    } encore changé de classe.
kmeans-see-starts = Voir plusieurs départs
kmeans-orders = Avec ce même départ, sur { $count } autres ordres des lignes, { $other ->
        [0] aucun n’aboutit
        [one] un seul aboutit
       *[other] { $other } aboutissent
    } à d’autres classes.
kmeans-replay-order = Essayer un tel ordre
kmeans-order-example = Voir un cas où l’ordre compte
