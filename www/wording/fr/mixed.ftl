setting-small = Petites classes
mixed-line-small = Former de petites classes (centres mobiles)
mixed-line-gather = N’en garder que les centres et les masses
mixed-line-merge = Les fusionner selon Ward
mixed-line-cut = Couper l’arbre
mixed-line-pass = Consolider par les centres mobiles
mixed-next-small = les petites classes
mixed-next-gather = garder les centres
mixed-next-merge = en fusionner deux
mixed-next-cut = couper l’arbre
mixed-next-spread = revenir aux points
mixed-next-pass = consolider
mixed-no-tree = L’arbre partira des petites classes.

mixed-points-title = { $count } individus
mixed-points = Un arbre montre combien il y a de classes, mais compare toutes les paires. Les centres mobiles sont rapides, mais il faut leur donner k. La classification mixte prend le meilleur des deux.
mixed-small-title = { $count } petites classes
mixed-small = Quelques passes de centres mobiles forment bien plus de classes qu’il n’en faut. Elles sont compactes : on perd peu d’inertie.
mixed-gather-title = { $count } centres résument tout le nuage
mixed-gather = Chaque disque a la masse de sa classe, et le critère de Ward n’a besoin de rien d’autre. Il ne reste que ce nombre de paires :
mixed-merge-title = Une classe de { $a } rejoint une classe de { $b }
mixed-merge = Aucune autre paire ne perd moins d’inertie. À distance égale, les classes légères fusionnent plus volontiers que les lourdes.
mixed-cut-title = Une coupure en { $count } { $count ->
        [one] classe
       *[other] classes
    }
mixed-cut = Les longues branches indiquent où couper. Faites glisser la coupure pour essayer d’autres nombres de classes.
mixed-spread-title = Les { $count } individus suivent leurs centres
mixed-spread = Les frontières sont encore celles des petites classes.
mixed-pass-title = La consolidation { $count ->
        [0] ne déplace personne
        [one] déplace 1 individu
       *[other] déplace { $count } individus
    }
mixed-pass = Les centres mobiles partent des centres de la coupure, et affectent chaque individu au plus proche. L’inertie inter-classe ne peut qu’augmenter.
mixed-end-title = { $count } { $count ->
        [one] classe consolidée
       *[other] classes consolidées
    }
mixed-end = La consolidation est finie. Les individus qu’elle a déplacés ne sont plus là où l’arbre les range.
