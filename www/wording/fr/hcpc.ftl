setting-analysis = Analyse
analysis-pca = ACP
analysis-ca = AFC (effectifs)
analysis-mca = ACM (modalités)
setting-axes = Axes gardés
setting-consolidate = Consolidation
consolidate-yes = Par k-means
consolidate-no = Aucune
hcpc-line-axes = Garder des axes
hcpc-line-tree = Y construire l’arbre de Ward
hcpc-line-cut = Lire les gains d’inertie, et couper
hcpc-line-consolidate = Consolider par k-means
hcpc-line-space = Poser l’arbre sur le plan
hcpc-next-tree = construire l’arbre
hcpc-next-gains = lire les gains
hcpc-next-cut = couper l’arbre
hcpc-next-assign = consolider
hcpc-next-transfer = transférer un point
hcpc-next-settled = les classes finales
hcpc-next-space = l’arbre en relief
tab-gains = Gains
panel-gains = Les gains d’inertie
panel-tree-over-plane = L’arbre sur le plan factoriel
axis-gain = Gain d’inertie inter-classe
hcpc-flag-jump = plus grand saut
offer-profiles = Décrire ces classes

hcpc-axes-title = On garde { $kept } { $kept ->
        [one] axe
       *[other] axes
    } sur { $count }
hcpc-axes-all = Avec tous les axes, les distances sont celles du tableau. Cliquez sur une barre pour en garder moins.
hcpc-axes-some = Les derniers axes sont écartés comme du bruit, et les classes se font sur cette part de l’inertie :
hcpc-five = FactoMineR garde cinq axes par défaut, et y trouve d’autres classes, de { $sizes }.
hcpc-keep-five = Garder cinq axes, comme R
hcpc-keep-all = Garder tous les axes
hcpc-tree-title = L’arbre de Ward pousse sur les coordonnées
hcpc-tree = Lue depuis le sommet, chaque hauteur est l’inertie inter-classe gagnée avec une classe de plus. Les barres reprennent ces hauteurs.
hcpc-gains-title = Le plus grand saut indique { $jump } classes, et HCPC { $k }
hcpc-gains = Le saut est la plus forte chute d’une barre à la suivante. HCPC retient le k qui réduit l’inertie intra W dans le plus fort rapport ; il cherche à partir de 3, et ne répond donc jamais 2.
hcpc-suggested = Couper en { $k }
hcpc-cut = Elles sont numérotées le long du premier axe.
hcpc-assign-title = { $count ->
        [0] Chacun est déjà près de son propre centre
        [one] 1 individu est plus près d’un autre centre
       *[other] { $count } individus sont plus près d’un autre centre
    }
hcpc-assign = Un arbre ne défait jamais une fusion. La consolidation le peut : elle lance les k-means depuis les centres de la coupure. Ceux qui bougent sont cerclés, sur le plan et sur l’arbre.
hcpc-no-masses = Comme dans FactoMineR, la consolidation ignore les masses : chaque individu compte pour un.
hcpc-transfers-title = { $count } autres transferts
hcpc-transfer = La méthode de Hartigan et Wong, celle de R, fait un transfert s’il abaisse l’inertie intra-classe, et déplace aussitôt les deux centres.
hcpc-moved = La consolidation a déplacé { $names } : pour { $count ->
        [one] cet individu cerclé
       *[other] ces { $count } individus cerclés
    }, les branches de l’arbre et les classes diffèrent.
hcpc-unmoved = Ce sont celles de la coupure : l’arbre et le plan concordent.
hcpc-space-title = Le plan montre deux axes, l’arbre tous ceux que l’on a gardés
