hierarchy-line-partition = Remonter les partitions emboîtées
hierarchy-line-losses = Empiler les pertes de Ward
hierarchy-line-pair = Lire une distance dans l’arbre
hierarchy-line-triple = Vérifier l’inégalité ultramétrique
hierarchy-line-correlation = Comparer aux vraies distances
hierarchy-next-partition = monter d’un niveau
hierarchy-next-losses = empiler les pertes
hierarchy-next-pair = deux feuilles
hierarchy-next-triple = trois feuilles
hierarchy-next-correlation = toutes les paires
tab-reading = Lecture
panel-partition = La partition P{ $k }
panel-losses = Les pertes, empilées
panel-two-distances = En vrai, et dans l’arbre
panel-all-pairs = Un point par paire
column-true = Vraie distance
column-in-tree = Dans l’arbre
hierarchy-hint = cliquez pour choisir
hierarchy-total = Inertie totale { $total }

hierarchy-partition-title = { $k } { $k ->
        [one] classe
       *[other] classes
    }, à l’indice { $index }
hierarchy-first = Chaque niveau de l’arbre est une partition : tout individu est dans une classe et une seule. Son indice est la hauteur de sa dernière fusion.
hierarchy-nested = Deux classes n’en font plus qu’une, les autres restent. Deux classes de l’arbre sont donc disjointes ou emboîtées, et la plus grande a l’indice le plus élevé.
hierarchy-root = La racine contient tout le monde. Divisé par sa hauteur, l’indice va de 0 aux feuilles à 1 ici.
hierarchy-inversion = Les classes restent emboîtées, mais la hauteur a baissé. Avec une inversion, les hauteurs ne forment plus un vrai indice.
hierarchy-losses-title = Les pertes de Ward totalisent l’inertie
hierarchy-losses = Aux feuilles, toute l’inertie est inter-classe ; à la racine, il n’en reste rien. Chaque fusion en perd une part, et les parts font le tout.
hierarchy-pair-title = De { $a } à { $b }, dans l’arbre
hierarchy-pair = Leur distance u dans l’arbre est la hauteur à laquelle ils se rejoignent. Leur vraie distance est { $distance }. Cliquez sur d’autres feuilles pour comparer.
hierarchy-triple-title = Dans un arbre, tout triangle est isocèle
hierarchy-triple = Deux des trois se rejoignent d’abord ; le troisième les rejoint tous deux à la fois. Les deux plus grands côtés sont donc égaux : u est une ultramétrique.
hierarchy-broken-title = Une inversion brise l’ultramétrique
hierarchy-broken = Les deux premiers se rejoignent plus haut qu’ils ne rejoignent le troisième : un côté dépasse les deux autres.
hierarchy-pick = Choisir { $name }
hierarchy-as-lengths = Hauteurs en longueurs (ward.D2)
hierarchy-correlation-title = La corrélation cophénétique vaut { $r }
hierarchy-correlation = Toutes les paires réunies par une même fusion reçoivent la même hauteur, d’où les paliers. Plus r est proche de 1, mieux l’arbre respecte les distances.
hierarchy-correlation-r = À l’échelle ward.D2 de R, elle vaut { $r }.
hierarchy-no-correlation-title = Pas de corrélation cophénétique
hierarchy-no-correlation = Toutes les paires sont à la même distance : il n’y a rien à corréler.
