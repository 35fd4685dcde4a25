chain-line-search = Aller du bout à son plus proche voisin
chain-line-close = S’arrêter sur deux voisins réciproques
chain-line-merge = Les fusionner, et reprendre la chaîne
chain-line-verdict = Comparer à l’arbre habituel
chain-next-search = chercher le voisin
chain-next-merge = fusionner la paire
chain-next-inversion = voir l’inversion
chain-next-verdict = comparer les arbres
tab-chain = Chaîne
tab-textbook = Arbre habituel
panel-chain = La chaîne
panel-textbook = L’arbre de l’algorithme habituel
chain-looked = Coûts examinés : { $own }. Pour { $merges } { $merges ->
        [one] fusion
       *[other] fusions
    }, l’algorithme habituel en examine { $textbook }.
symbol-saved = économie

chain-start-title = Le même arbre, en cherchant moins
chain-start = L’algorithme habituel parcourt toutes les paires avant chaque fusion. La chaîne ne cherche que le plus proche voisin d’une classe à la fois. Voici le compte à battre :
chain-link-title = Le plus proche de { $from } est { $to }
chain-first = Une chaîne part d’une classe quelconque, ici la première. Elle examine { $count ->
        [one] la seule autre
       *[other] les { $count } autres
    }.
chain-extend = La chaîne s’allonge, après examen de { $count } classes. Aucun maillon ne coûte plus que le précédent : elle ne peut pas tourner en rond.
chain-restart = Parmi { $count } classes, la plus proche était déjà dans la chaîne. C’est impossible avec un critère réductible ; la chaîne repart d’ici.
chain-close-title = { $from } et { $to } sont voisins réciproques
chain-close = { $count ->
        [one] Il ne reste aucune autre classe
       *[other] Parmi { $count } classes, la plus proche est celle d’où vient la chaîne
    }. Chacun est le plus proche de l’autre : ils peuvent fusionner, même si une paire moins coûteuse existe ailleurs.
chain-merge = Il en résulte { $name }, à sa hauteur dans l’arbre.
chain-resume = Les maillons précédents sont conservés, et la chaîne reprend à { $name }.
chain-empty = La chaîne est épuisée : une autre commence.
chain-inversion-title = Ce critère n’est pas réductible
chain-inversion = Une fois P et Q fusionnés, leur centre est plus proche de K que chacun d’eux. Une fusion lointaine peut donc enlever K à son voisin réciproque, ce que la chaîne suppose impossible.
chain-same-title = Les deux arbres sont identiques
chain-other-title = Les deux arbres diffèrent
chain-same = Les fusions sont venues dans un autre ordre, mais ce critère est réductible : aucune fusion ne rapproche une classe d’une troisième.
chain-lucky = C’est une chance : ce critère n’est pas réductible, et la chaîne peut se tromper.
chain-ties = Certains coûts étaient égaux, et chacun les a départagés à sa façon. Les deux arbres sont justes.
chain-wrong = La chaîne a fusionné deux voisins réciproques qu’une autre fusion aurait séparés. Il lui faut un critère réductible, comme celui de Ward.
chain-saved = Elle a examiné { $own } coûts, contre { $textbook }.
chain-none-saved = Sur si peu de points, elle n’économise rien : { $own } coûts, contre { $textbook }.
chain-see-inversion = Voir la chaîne échouer sur une inversion
