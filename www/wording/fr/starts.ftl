setting-starts = Départs
starts-line-run = Lancer les centres mobiles à chaque départ
starts-line-best = Garder la plus petite inertie intra-classe
starts-line-groups = Repérer ceux qui restent toujours ensemble
starts-next-run = un autre départ
starts-next-best = garder le meilleur
starts-next-groups = les formes fortes
tab-gallery = Résultats
panel-gallery = Les résultats
panel-groups = Les formes fortes
group-number = Groupe { $class }
starts-hint = par inertie intra, avec leur fréquence ; cliquez pour rejouer

starts-title = Un tableau, { $count } départs
starts-why = Les centres mobiles s’arrêtent à la première partition qu’ils ne savent plus améliorer : l’arrivée dépend du départ.
starts-run-title = Le départ { $seed } { $reached ->
        [one] trouve une nouvelle partition
       *[other] aboutit à une partition atteinte { $reached } fois
    }
starts-outcome-title = Résultat { $rank }, atteint par { $reached } { $reached ->
        [one] départ
       *[other] départs
    } sur { $count }
starts-best = { $count ->
        [one] C’est le seul résultat jusqu’ici.
       *[other] C’est le meilleur de { $count } résultats distincts.
    }
starts-worse = Il est au rang { $rank } sur { $count } ; le meilleur a une inertie intra-classe de { $best }.
starts-replay = Le rejouer pas à pas
starts-groups-title = { $count ->
        [0] Aucune forme forte
        [one] 1 forme forte
       *[other] { $count } formes fortes
    }
starts-groups = Aucun des { $count } essais ne sépare ces individus. Les grands groupes sont solides ; les petits sont sur des frontières qui varient d’un essai à l’autre.
