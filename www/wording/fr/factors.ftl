setting-across = Axes
setting-up = et
setting-supplementary-rows = Individus supplémentaires
offer-known-rows = La retirer des individus supplémentaires
turn-left = Tourner à gauche
turn-right = Tourner à droite
tilt-up = Voir de côté
tilt-down = Voir de dessus
drag-to-turn = faites glisser pour tourner
click-to-choose = cliquez pour choisir
tab-numbers = Chiffres
tab-scree = Éboulis
tab-space = Dans l’espace
tab-chart = Graphique
panel-scree = L’éboulis des valeurs propres
panel-eigenvalues = Les valeurs propres
panel-individuals = Les individus
panel-variables = Les variables
column-name = Nom
column-variable = Variable
column-axis = Axe
column-eigenvalue = Valeur propre
column-share = Part d’inertie
column-cumulative = Cumul
column-coordinate = F{ $axis }
column-cos2 = cos² { $axis }
column-contribution = ctr { $axis }
mean-eigenvalue = moyenne
axis-number = Axe { $axis }
offer-hcpc = Classer sur ces axes

factors-first-rows = Les { $count } premiers sont affichés.
factors-eigenvalues-title = { $count ->
        [one] Un seul axe porte
       *[other] Sur { $count } axes, les deux premiers portent
    } { $share }
factors-eigenvalues = Une valeur propre est l’inertie le long de son axe.
factors-rules = Combien en garder ? La règle de Kaiser garde ceux qui dépassent la moyenne : { $kaiser }. Le coude garde ceux d’avant la cassure : { $elbow }. Pour atteindre 80 %, il en faut { $enough }.
factors-plane-title = Les axes { $a } et { $b } montrent { $share } de l’inertie
factors-individuals = Le cos² est la part du carré de la distance au centre que montre le plan ; ctr est la part d’un point dans un axe. { $count ->
        [0] Aucun n’est mal représenté
        [one] Un seul est sous 0,5 : il est dessiné en creux
       *[other] { $count } sont sous 0,5 : ils sont dessinés en creux
    }. Pour { $name } :
