setting-family = Méthode
family-kmeans = Centres mobiles
family-tree = CAH
setting-max-k = Classes au plus
setting-references = Tableaux de référence
setting-power = Le gap somme
power-2 = Les carrés des distances
power-1 = Les distances (R)
setting-box = Boîte de référence
box-axes = Axes principaux
box-variables = Variables
setting-rule = Règle du gap
rule-tibshirani = Tibshirani
rule-first-max = firstSEmax (R)
rule-global-max = Maximum
setting-seed-in-choose = Autre tirage
choose-line-overview = Comparer les partitions
choose-line-gains = Chercher un saut dans les gains
choose-line-elbow = Chercher un coude
choose-line-silhouette = Mesurer les silhouettes
choose-line-gap = Comparer à des données sans classes
choose-next-gallery = K de 2 à 5
choose-next-gains = les gains
choose-next-elbow = le coude
choose-next-own = une silhouette
choose-next-neighbour = la classe voisine
choose-next-widths = les silhouettes
choose-next-means = pour chaque k
choose-next-reference = une référence
choose-next-gap = le gap
tab-reference = Référence
panel-criteria = Les critères
panel-verdicts = Ce que chacun préfère
panel-partitions = Les partitions
panel-silhouettes = Les silhouettes
panel-reference = Un tableau sans classes
panel-dispersions = Les sommes intra
choose-hint-pick = cliquez sur un individu
choose-hint-references = en foncé les données, en clair les références
column-criterion = Critère
column-k = k
column-width = s moyen
symbol-reference = réf
choose-gains-name = Gains d’inertie
choose-elbow-name = Coude
choose-silhouette-name = Silhouette
choose-gap-name = Gap
choose-gains-axis = Gain d’inertie
choose-elbow-axis = Inertie intra-classe
choose-silhouette-axis = Silhouette moyenne
choose-gap-axis = Gap
choose-mean-width = moyenne { $mean }
choose-sampled = Les silhouettes portent sur { $silhouettes } individus et le gap sur { $gap }, tirés au hasard.

choose-gains-why = La classe { $k } gagne { $gain }, la suivante { $next } seulement : c’est la plus forte chute.
choose-elbow-why = La courbe plie le plus à { $k }, qui explique { $share }.
choose-silhouette-why = Sa moyenne culmine à { $k } : { $mean }.
choose-gap-why = { $rule ->
        [tibshirani] À { $k }, pour la première fois, une classe de plus ne dépasse pas { $gap } de sa barre d’erreur.
        [first-max] À { $k } il vaut { $gap }, première valeur à moins d’une barre d’erreur de son premier sommet.
       *[global-max] Il culmine à { $k } : { $gap }.
    }
choose-gap-rising = Il monte encore à { $k }, le maximum essayé.
choose-overview-title = { $count ->
        [one] Tous les critères indiquent
       *[other] Les critères indiquent
    } { $counts } classes
choose-overview = Une seule classe n’apprend rien, et une classe par individu ne résume rien. Chaque critère fait son compromis ; le dernier mot revient aux classes que l’on sait interpréter.
choose-differ = La silhouette récompense le vide entre les classes, et réunit donc les groupes qui se touchent. Le gap demande seulement si une classe gagne plus que sur des données uniformes.
choose-iris = Setosa est à part, tandis que versicolor et virginica se touchent. La silhouette récompense le vide : elle dit 2. Le gap voit que séparer ces deux-là gagne encore plus que sur des données uniformes : il dit 3.
choose-gallery-title = Plus de classes expliquent toujours plus
choose-gallery = À chaque classe, la somme intra baisse et la somme inter monte : la plus forte part ne dit donc rien. Ce qui compte est l’apport de chaque nouvelle classe.
choose-verdict-title = { $criterion } : { $k } { $k ->
        [one] classe
       *[other] classes
    }
choose-gains = Chaque barre est l’inertie qu’explique une classe de plus. On s’arrête avant que les barres ne s’effondrent.
choose-elbow = L’inertie intra W chute vite, puis lentement. Le coude est le point le plus loin sous la droite qui joint les deux bouts.
choose-silhouette = La moyenne des silhouettes note toute une partition. Au-dessus de 0,5, les classes sont bien séparées ; sous 0,25, à peine.
choose-gap = Le gap mesure de combien les classes sont plus serrées que celles de données uniformes.
choose-own-title = À quelle distance { $name } est-il de sa classe ?
choose-own = a est sa distance moyenne aux autres membres. Survolez un autre individu, ou cliquez dessus.
choose-alone = Il est seul dans sa classe : a n’existe pas, et sa silhouette vaut 0 par convention.
choose-neighbour-title = La classe voisine de { $name } est la classe { $class }
choose-neighbour = b est sa distance moyenne à cette classe, { $b }. La silhouette est proche de 1 au cœur d’une classe, de 0 à la frontière, et négative si la voisine conviendrait mieux.
choose-widths-title = Avec { $k } classes, la silhouette moyenne vaut { $mean }
choose-widths = Une barre par individu, triées dans chaque classe. { $count ->
        [0] Aucune n’est négative.
        [one] Une seule est négative : l’individu est peut-être mal classé.
       *[other] { $count } sont négatives : ces individus sont peut-être mal classés.
    }
choose-reference-title = Tableau de référence { $drawn } sur { $count }
choose-reference = Autant de points, tirés uniformément dans une boîte autour des données, et classés de la même façon. Leur somme intra baisse aussi avec k, sans la moindre classe.
choose-as-r = Prendre les réglages par défaut de R
choose-as-paper = Prendre les réglages de Tibshirani
