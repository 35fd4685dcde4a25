exercise-distances = Remplir une matrice de distances
exercise-standardise = Centrer et réduire une variable
exercise-kmeans = Une passe des centres mobiles
exercise-merge = La prochaine fusion
exercise-dendrogram = Un dendrogramme complet
exercise-cut = Lire une coupure
exercise-ultrametric = Une distance ultramétrique
exercise-huygens = La décomposition de Huygens
exercise-ward = Une perte d’inertie de Ward
exercise-axes = Combien d’axes ?
exercise-classes = Combien de classes ?
exercise-silhouette = Une silhouette
exercise-profile = Lire un profil
exercise-next-step = le corrigé
data-paper = Un tableau sur papier

exercise-size = Un exercice demande de { $least } à { $most } individus, et { $columns } variables au plus. Écartez-en dans la vue Tableau.
exercise-masses = Un exercice demande des masses égales, or ce tableau a une colonne de masses.
exercise-needs-points = Cet exercice demande un tableau de variables, avec la distance euclidienne.
exercise-columns = Cet exercice demande au moins { $count } variables, dont aucune constante.
exercise-flat = Trop d’individus de ce tableau se confondent pour cet exercice.
exercise-inversion = Cet arbre présente une inversion : il ne se lit pas par ses hauteurs. Choisissez un autre critère.
offer-paper = Prendre des données tirées au sort

mark-empty = Pas encore de réponse.
mark-no-number = Tapez un nombre, par exemple 2,5 ou 5/2 ou √13.
mark-coarse = Presque : gardez plus de chiffres.
mark-wrong = Ce n’est pas cela.
mark-right = C’est juste.
slip-root = C’est son carré : prenez la racine carrée.
slip-rooted = Vous avez pris la racine, or c’est le carré qui est demandé.
slip-square = Un carré a été oublié.
slip-manhattan = Vous avez ajouté les écarts sans les élever au carré : c’est la distance de Manhattan.
slip-euclidean = C’est la distance euclidienne. Ici, les écarts s’ajoutent simplement.
slip-sum = Il reste à diviser la somme par le nombre de ses termes.
slip-sample = Vous avez divisé par n − 1. Ici, le diviseur est n.
slip-variance = Vous avez divisé par la variance, et non par sa racine.
slip-sign = Le signe est faux : vérifiez l’ordre de la soustraction.
slip-start = L’individu qui a servi de départ fait lui aussi partie de la classe.
slip-all = Divisez par l’effectif de la classe, non par celui du tableau.
slip-units = C’est la perte avec des masses de 1. Ici, chaque masse vaut 1/n.
slip-masses = Les masses des classes ont été oubliées.
slip-variances = Vous avez ajouté les variances des classes. Chacune doit être pondérée par la masse de sa classe.
slip-linkage = C’est ce que donne le { $used ->
        [single] saut minimum
        [complete] saut maximum
       *[average] lien moyen
    }. { $rule }
slip-above = Vous avez compté les fusions au-dessus de la coupure. Comptez les branches qu’elle traverse.
slip-below = Vous avez compté les fusions sous la coupure. Comptez les branches qu’elle traverse.
slip-original = C’est la distance de la matrice. Lisez la hauteur dans l’arbre.
slip-itself = Vous avez compté l’individu lui-même : la moyenne ne porte que sur les autres.
slip-neighbour = Faites une moyenne par autre classe, et gardez la plus petite.
slip-closest = C’est l’individu le plus proche. Faites la moyenne sur toute la classe la plus proche.
slip-largest = Divisez par le plus grand de a et b.
slip-cumulate = C’est la part d’une seule barre. Cumulez toutes celles qui comptent.
slip-reach = Ces axes n’atteignent pas le seuil.
slip-after = Arrêtez-vous avant la chute, non après.
slip-bars = Vous avez compté les barres. Il y a une classe de plus que de barres.
slip-within = C’est la part qui reste à l’intérieur des classes.
slip-one-more = Une barre de trop : k classes correspondent à k − 1 barres.
slip-raw = C’est le plus grand écart brut, qui dépend des unités. Comparez les valeurs-tests.
slip-negative = Une valeur-test très négative en dit autant qu’une très positive.

tab-given = Données
tab-working = Calculs
tab-bars = Barres
ex-data-title = Les données
ex-data = Calculez sur papier, puis tapez vos réponses. Le corrigé se déroule ici, pas à pas.
ex-table = Le tableau
ex-standardised = Le tableau centré réduit
ex-matrix = Les distances
ex-result = Le résultat
ex-linkage = { $linkage ->
        [single] le saut minimum
        [complete] le saut maximum
        [average] le lien moyen
        [weighted] le lien moyen pondéré
        [centroid] le lien du centroïde
        [median] le lien médian
       *[ward] le critère de Ward, les masses valant 1/n
    }
ex-rule-single = Avec le saut minimum, l’écart entre deux classes est la plus petite distance entre leurs membres.
ex-rule-complete = Avec le saut maximum, l’écart entre deux classes est la plus grande distance entre leurs membres.
ex-rule-average = Avec le lien moyen, on fait la moyenne de toutes les distances d’une classe à l’autre.
ex-rule-weighted = Avec le lien moyen pondéré, on fait la moyenne simple des écarts des deux classes fusionnées.
ex-rule-centroid = Avec le lien du centroïde, on prend la distance entre les centres des classes.
ex-rule-median = Avec le lien médian, la nouvelle classe se place à mi-chemin des deux classes fusionnées.
ex-rule-ward = Avec le critère de Ward, une fusion coûte m₁m₂ / (m₁ + m₂) fois le carré de la distance entre les centres.

ex-distances = Calculez la distance { $distance ->
        [squared-euclidean] euclidienne au carré
        [manhattan] de Manhattan
        [absolute] absolue
        [ratio] relative
        [logarithmic] logarithmique
        [chi-square] du khi-deux
        [jaccard] de Jaccard
       *[euclidean] euclidienne
    } entre les individus pris deux à deux.
ex-distances-hint-1 = Pour deux individus, écrivez d’abord leur écart sur chaque variable.
ex-distances-hint-2 = Euclidienne : élevez les écarts au carré, ajoutez-les, prenez la racine. Manhattan : ajoutez les écarts, sans leur signe.
ex-d = d({ $a }, { $b })
ex-distances-row-title = La ligne de { $name }
ex-distances-row = Comparez { $name } à chaque individu qui le précède. La matrice est symétrique : une moitié suffit.

ex-standardise = Centrez et réduisez la variable { $variable }, avec le diviseur n, et donnez la valeur que prend alors { $name }.
ex-standardise-hint-1 = La variance est la moyenne des carrés des écarts à la moyenne. L’écart-type en est la racine.
ex-standardise-hint-2 = Retranchez la moyenne à la valeur, puis divisez par l’écart-type.
ex-mean = Moyenne
ex-deviation = Écart-type
ex-score = Valeur centrée réduite de { $name }
ex-standardise-mean-title = La moyenne
ex-standardise-mean = Elle devient le zéro de la nouvelle échelle.
ex-standardise-deviation-title = L’écart-type
ex-standardise-deviation = Élevez au carré chaque écart à la moyenne, divisez leur somme par n, et prenez la racine.
ex-standardise-score-title = La valeur de { $name }
ex-standardise-score = Elle dit de combien d’écarts-types { $name } se trouve au-dessus ou au-dessous de la moyenne.

ex-kmeans = Le centre 1 part de { $first }, et le centre 2 de { $second }. Faites une passe des centres mobiles : affectez tous les individus, puis déplacez les centres.
ex-kmeans-tie = Un individu à égale distance des deux va au centre 1.
ex-kmeans-hint-1 = Comparez les carrés des distances : ils classent les centres de la même façon, sans racine à extraire.
ex-kmeans-hint-2 = Un nouveau centre est la moyenne de sa classe, variable par variable. L’individu de départ en fait partie.
ex-members = Membres de la classe { $class }
ex-centre = Centre { $class } : { $variable }
ex-squared = Carrés des distances
ex-squared-to = à { $name }
ex-kmeans-assign-title = Affecter
ex-kmeans-assign = Chaque individu rejoint le centre le plus proche. La classe 1 est { $one }, et la classe 2 est { $two }.
ex-kmeans-move-title = Déplacer le centre { $class }
ex-kmeans-move = Il va à la moyenne de la classe { $class }.

ex-ward = Chacun des { $count } individus a la masse 1/{ $count }. Quelle inertie inter-classe perd-on en fusionnant { $one } et { $two } ?
ex-ward-hint-1 = Trouvez le centre de chaque classe. La masse d’une classe est la somme de celles de ses membres.
ex-ward-hint-2 = La perte vaut m₁m₂ / (m₁ + m₂) fois le carré de la distance entre les centres.
ex-ward-squared = Carré de la distance entre les centres
ex-ward-loss = Perte d’inertie
ex-ward-centres-title = Les deux centres
ex-ward-centres = Chacun est la moyenne de sa classe, variable par variable.
ex-ward-gap-title = Le carré de leur distance
ex-ward-gap = Ajoutez les carrés des écarts. Il n’y a pas de racine à prendre.
ex-ward-weigh-title = La perte
ex-ward-weigh = Les masses pondèrent ce carré : à distance égale, des classes plus lourdes coûtent plus cher à fusionner.

ex-huygens = Les classes sont { $one } et { $two }, et chaque individu a la masse 1/{ $count }. Décomposez l’inertie.
ex-huygens-hint-1 = Il vous faut trois centres : celui du nuage entier, et celui de chaque classe.
ex-huygens-hint-2 = Intra : de chaque individu au centre de sa classe. Inter : du centre de chaque classe au centre général, une fois par membre. Élevez au carré, ajoutez, divisez par n.
ex-total = Inertie totale
ex-within = Inertie intra-classe
ex-between = Inertie inter-classe
ex-huygens-total-title = L’inertie totale
ex-huygens-total = Faites la moyenne des carrés des distances au centre g du nuage.
ex-huygens-within-title = L’inertie intra-classe
ex-huygens-within = Faites de même, de chaque individu au centre de sa propre classe.
ex-huygens-between-title = L’inertie inter-classe
ex-huygens-between = Le carré de la distance de chaque centre à g compte une fois par membre. Les deux parts redonnent le total.

ex-merge = Les classes sont à présent { $classes }. Avec { ex-linkage }, quelle classe se forme ensuite, et à quelle hauteur ?
ex-merge-hint-1 = { $rule }
ex-merge-hint-2 = Calculez l’écart de chaque paire de classes. La paire au plus petit écart fusionne, et cet écart est la hauteur.
ex-merge-class = Fusion { $merge } : membres
ex-merge-height = Fusion { $merge } : hauteur
ex-merge-costs-title = Les écarts entre les classes
ex-merge-costs = { $rule }
ex-merging-title = Fusion { $merge } : { $a } et { $b }
ex-merging = Le plus petit écart de la matrice est { $height }{ $ties ->
        [one] {""}
       *[other] , commun à plusieurs paires
    }. { $a } et { $b } fusionnent donc à cette hauteur.

ex-dendrogram = Construisez l’arbre entier avec { ex-linkage }. Pour chaque fusion, donnez tous les membres de la nouvelle classe, et sa hauteur.
ex-dendrogram-tie = En cas d’égalité, fusionnez la paire qui vient en premier dans l’ordre des lignes.
ex-dendrogram-hint-1 = Fusionnez la paire la plus proche, remplacez ses deux lignes par une seule, et recommencez.
ex-dendrogram-hint-2 = { $rule }

ex-cut = Coupez cet arbre à la hauteur { $height }.
ex-cut-hint-1 = Tracez une horizontale à cette hauteur. Chaque branche qu’elle traverse est une classe.
ex-cut-hint-2 = Deux individus sont dans la même classe si leurs branches se rejoignent sous la ligne. Être côte à côte ne suffit pas.
ex-count = Nombre de classes
ex-class-of = Membres de la classe de { $name }
ex-cut-count-title = { $count } classes
ex-cut-count = { $below } fusions ont lieu sous { $height }, et chacune a retiré une classe.
ex-cut-read-title = La classe de { $name }
ex-cut-read = Les classes sont { $classes }. Celle de { $name } est { $class }.

ex-ultrametric = Cet arbre a été construit sur la matrice avec { ex-linkage }. Donnez la distance ultramétrique u de trois paires.
ex-ultrametric-hint-1 = Remontez des deux feuilles jusqu’à ce que leurs branches se rejoignent, et lisez la hauteur.
ex-ultrametric-hint-2 = De vos trois réponses, les deux plus grandes doivent être égales.
ex-u = u({ $a }, { $b })
ex-ultrametric-pair-title = { $a } et { $b }
ex-ultrametric-pair = Lisez la hauteur de la plus basse classe qui les contient tous deux. Leur distance dans la matrice, { $distance }, n’est pas ce qui est demandé.

ex-silhouette = Les classes sont { $classes }. Calculez la silhouette s de { $name }, à partir de ses distances moyennes a et b.
ex-silhouette-hint-1 = a est la distance moyenne aux autres membres de sa classe. b est la distance moyenne à l’autre classe la plus proche.
ex-silhouette-hint-2 = s = (b − a) / max(a, b). Elle est comprise entre −1 et 1.
ex-of = { $letter }({ $name })
ex-silhouette-own-title = Sa propre classe
ex-silhouette-own = Faites la moyenne des distances de { $name } aux autres membres de sa classe.
ex-silhouette-others-title = La classe voisine
ex-silhouette-others = Faites de même pour chaque autre classe. La plus proche de { $name } est { $class }, et sa moyenne est b.
ex-silhouette-width-title = La silhouette
ex-silhouette-width = Près de 1, l’individu est bien classé. Sous 0, il est plus proche de la classe voisine.

ex-axes = Une ACP normée sur { $count } variables donne ces valeurs propres. Combien d’axes faut-il garder ?
ex-axes-hint-1 = Une valeur propre est l’inertie de son axe. Chaque variable centrée réduite apporte une inertie de 1.
ex-axes-hint-2 = Kaiser garde les axes qui portent plus qu’une variable. Pour une part, cumulez depuis le premier axe et divisez par le total.
ex-axis = Axe
ex-eigenvalue = Valeur propre
ex-plane = Part du premier plan (%)
ex-kaiser = Axes gardés par la règle de Kaiser
ex-enough = Axes nécessaires pour atteindre 80 %
ex-axes-plane-title = Le premier plan
ex-axes-plane = L’inertie totale est le nombre de variables, { $count }. Le plan porte les deux premières valeurs propres.
ex-axes-kaiser-title = La règle de Kaiser
ex-axes-kaiser = { $count ->
        [one] { $count } valeur propre dépasse
       *[other] { $count } valeurs propres dépassent
    } 1, l’inertie d’une variable seule.
ex-axes-enough-title = Atteindre 80 %
ex-axes-enough = Il faut { $count ->
        [one] un axe
       *[other] { $count } axes
    }. Les deux règles peuvent diverger : ce sont des repères.

ex-classes = En descendant un arbre de Ward, chaque classe supplémentaire apporte ce gain d’inertie inter-classe, sur un total de { $total }. Coupez juste avant la plus forte chute.
ex-classes-hint-1 = Retranchez chaque barre à la précédente. Gardez les barres jusqu’à la plus grande différence.
ex-classes-hint-2 = L’inertie inter-classe de k classes est la somme des barres de 2 à k.
ex-classes-axis = Classes
ex-gain = Gain d’inertie
ex-explained = Part expliquée par { $count } classes (%)
ex-classes-jump-title = { $count } classes
ex-classes-jump = La plus forte chute suit la barre de { $count } classes : une classe de plus apporterait bien moins.
ex-classes-share-title = Ce qu’expliquent { $count } classes
ex-classes-share = Cumulez les gains jusqu’à { $count } classes, et divisez par l’inertie totale.

ex-profile = Ce tableau décrit une classe de { $size } individus sur { $count }. Qu’est-ce qui la distingue ?
ex-profile-hint-1 = Les écarts bruts sont dans des unités différentes. La valeur-test les met tous à la même échelle.
ex-profile-hint-2 = La taille d’une valeur-test dit combien la variable compte. Son signe dit dans quel sens.
ex-variable = Variable
ex-class-mean = Moy. classe
ex-overall-mean = Moy. générale
ex-overall-deviation = Écart-type
ex-v = Valeur-test
ex-strongest = La variable la plus caractéristique
ex-side = Sur cette variable, la classe est
ex-higher = au-dessus de la moyenne
ex-lower = au-dessous de la moyenne
ex-marked = Variables qui ressortent (seuil { $level })
ex-profile-best-title = La plus grande valeur-test
ex-profile-best = Au signe près, c’est celle de { $variable } : { $v }. La classe est { $side ->
        [lower] au-dessous
       *[higher] au-dessus
    } de la moyenne sur cette variable.
ex-profile-marked-title = Ce qui ressort
ex-profile-marked = { $count ->
        [0] Aucune valeur-test ne dépasse le seuil.
        [one] Seule la valeur-test de { $variables } dépasse le seuil, d’un côté ou de l’autre.
       *[other] Les valeurs-tests de { $variables } dépassent le seuil, d’un côté ou de l’autre.
    }

mark-no-letters = Tapez les lettres des membres, par exemple ABD.
