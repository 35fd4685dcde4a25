setting-variable = Variable
cuts-line-total = Mesurer la dispersion totale
cuts-line-cut = Couper : part intra, part inter
cuts-line-test = Comparer les deux carrés moyens
cuts-line-best = Couper au mieux (Fisher-Jenks)
cuts-line-rivals = Comparer aux centres mobiles
cuts-next-cut = couper en deux
cuts-next-between = la part inter
cuts-next-test = calculer F
cuts-next-best = tout essayer
cuts-next-more = une classe de plus
cuts-next-rivals = les centres mobiles

tab-values = Valeurs
tab-anova = Variance
panel-anova = Analyse de la variance
cuts-hint = faites glisser la coupure ; en bas, la part qu’elle explique
cuts-left = Déplacer la coupure à gauche
cuts-right = Déplacer la coupure à droite
column-source = Source
column-squares = Somme des carrés
column-freedom = ddl
column-mean-square = Carré moyen
cuts-between = Inter
cuts-within = Intra
cuts-total = Totale
cuts-explained = Part expliquée
cuts-caution = Ici, p ne fait que décrire : ce sont les données qui ont choisi la coupure, et même des valeurs aléatoires auraient un p faible.

cuts-total-title = { $count } valeurs autour de leur moyenne
cuts-total-why = Chaque trait est un écart à la moyenne, { $mean }. La somme de leurs carrés est la dispersion que les classes doivent expliquer.
cuts-within-title = Une coupure entre { $below } et { $above }
cuts-within-why = Chaque classe a sa moyenne : { $means }. Les écarts qui restent forment la somme des carrés intra-classe.
cuts-between-title = Cette coupure explique { $share }
cuts-between-why = Le reste de chaque écart va de la moyenne de la classe à la moyenne générale. C’est la somme des carrés inter-classe.
cuts-test = F divise chaque somme par ses degrés de liberté, puis les compare. On obtient p = { $p }, qui ne fait que décrire, puisque les données ont choisi la coupure.
cuts-test-none = Rien ne varie dans les classes : F n’est pas défini.
cuts-best-title = Les { $k } meilleures classes expliquent { $share }
cuts-best-two = { $count ->
        [one] La seule coupure a été essayée
       *[other] Les { $count } coupures ont été essayées
    } ; la vôtre expliquait { $own }.
cuts-best-more = Les { $k } meilleures classes sont les { $fewer } meilleures à gauche d’une coupure c, plus une à sa droite. Essayer chaque c est exact ; les coupures précédentes peuvent bouger.
cuts-rivals-title = Les centres mobiles trouvent les { $k } meilleures classes dans { $found } départs sur { $count }
cuts-rivals-all = Ici, tous les départs y arrivent, avec une somme intra de { $worst }. Seule la méthode de Fisher-Jenks le garantit.
cuts-rivals-some = Les autres restent bloqués, avec une somme intra allant jusqu’à { $worst }. C’est pourquoi on multiplie les départs.
cuts-rivals-none = Tous restent bloqués, avec une somme intra allant jusqu’à { $worst }. Sur une seule variable, préférez la méthode exacte.
symbol-starts = départs
