# A plain space before : ; ? ! % » and after « becomes a no-break space when the file is loaded.

list-and = { $first } et { $last }
list-more = { $count ->
        [one] 1 autre
       *[other] { $count } autres
    }
percent = { $value } %
cell = { $row } ({ $column })

## Settings and options

bad-integer = « { $setting } » doit être un entier de { $least } à { $most }, et non « { $value } ».
bad-choice = « { $setting } » ne peut pas valoir « { $value } ». Valeurs possibles : { $choices }.
bad-value = « { $setting } » ne peut pas valoir « { $value } ».
missing-option = L’option « { $setting } » est obligatoire.
unknown-option = L’option « { $setting } » n’existe pas. Options possibles : { $choices }.
conflicting-options = Les options « { $first } » et « { $second } » se contredisent.
bad-data = Les données doivent être un tableau issu de readTable, une liste de lignes, ou un objet avec values et width.
bad-source = readTable attend du texte, des octets ou un fichier.
bad-centres = « centres » doit être une liste de lignes de nombres finis, toutes de même longueur.
bad-tree = L’arbre doit provenir de cette API, pour les mêmes données.
bad-merge = La fusion { $merge } porte sur une classe inexistante ou déjà fusionnée.
ragged-row = La ligne { $row } a { $found } valeurs, alors que la première en a { $expected }.
ragged-values = { $values } valeurs ne remplissent pas des lignes de { $width }.

## Reading a table

empty-table = Ce tableau ne contient aucune ligne de données.
not-text = Ce fichier n’est ni un tableau en texte ni un classeur. Enregistrez-le en CSV, ou copiez ses cellules et collez-les ici.
table-too-large = Ce tableau est trop grand : la limite est de { $most } { $limit ->
        [bytes] d’octets
        [rows] de lignes
        [columns] colonnes
       *[cells] de cellules
    }.
open-quote = Un guillemet s’ouvre à la ligne { $line } et n’est jamais refermé.
extra-fields = La ligne { $line } a { $found } champs, alors que le tableau a { $expected } colonnes.
missing-fields = La ligne { $line } n’a que { $found } champs sur { $expected }, et rien n’indique lesquels manquent.
unquoted-commas = La ligne { $line } a { $found } champs pour { $expected } colonnes : la virgule semble servir à la fois de séparateur et de marque décimale. Enregistrez le tableau avec des points-virgules.
ambiguous-mark = Dans { $columns }, « { $example } » peut être un nombre décimal, ou { $grouped } avec un séparateur de milliers. Rien dans le tableau ne permet de trancher.
offer-decimal = C’est une marque décimale
offer-thousands = C’est un séparateur de milliers
skipped-lines = { $count ->
        [one] La ligne { $line } ne fait pas partie du tableau et a été ignorée : « { $text } ».
       *[other] { $count } lignes ne font pas partie du tableau et ont été ignorées. La première est la ligne { $line } : « { $text } ».
    }
first-row-header = La ligne { $line } contient des nombres ; elle a été lue comme les noms des colonnes.
first-row-data = La ligne { $line } a été lue comme des données : les colonnes n’ont pas de nom.
offer-first-row-data = La lire comme des données
offer-first-row-header = La lire comme des noms
stray-words = { $count ->
        [one] « { $text } » (ligne { $line }, { $column }) n’est pas un nombre et compte comme valeur manquante.
       *[other] { $count } cellules de { $column } ne sont pas des nombres et comptent comme manquantes. La première est « { $text } », ligne { $line }.
    }
set-aside = La colonne { $column } ressemble à { $reason ->
        [year] une année
        [rank] un rang
       *[identifier] un identifiant
    } : elle n’entre pas dans les distances.
total-row = La ligne « { $name } » résume les autres : elle est mise de côté.
offer-put-back = La remettre
repeated-names = Certains noms sont répétés, comme « { $name } ». Ils ont été numérotés pour rester distincts.
distance-matrix = Ce tableau ressemble à une matrice de distances : carré, symétrique, à diagonale nulle. Ses valeurs sont prises comme distances.
offer-as-data = Prendre ses colonnes pour variables

## Choosing rows and columns

no-data = Il n’y a aucun individu, ou aucune variable.
unknown-column = Le tableau n’a pas de colonne « { $column } ».
not-a-number-column = La colonne « { $column } » ne contient pas de nombres.
no-number-column = Ce tableau n’a aucune colonne de mesures.
missing-value = La ligne { $row } n’a pas de nombre dans la colonne { $column }.
value-out-of-range = La valeur de la ligne { $row }, colonne { $column }, est infinie ou trop grande.
rows-set-aside = { $count ->
        [one] 1 ligne a une valeur manquante et est mise de côté
       *[other] { $count } lignes ont une valeur manquante et sont mises de côté
    } : { $cells }.
no-complete-row = Toutes les lignes ont une valeur manquante : { $cells }.
too-few-rows = Il faut au moins deux individus pour former des classes, et il { $rows ->
        [0] n’y en a aucun
       *[other] n’y en a qu’un
    }.
mass-count = Il y a { $masses } masses pour { $rows } lignes.
bad-mass = La masse de la ligne { $row } doit être un nombre strictement positif.
masses-from = Chaque ligne est pondérée par { $column }.
constant-columns = { $count ->
        [one] { $columns } ne varie pas et n’ajoute
       *[other] { $columns } ne varient pas et n’ajoutent
    } donc rien aux distances.

## Methods

bad-class-count = Le nombre de classes k doit aller de 1 à { $rows }, et non valoir { $k }.
too-few-distinct-points = Impossible de remplir k = { $k } classes : les { $rows } lignes ne forment que { $distinct } { $distinct ->
        [one] point distinct
       *[other] points distincts
    }.
offer-classes = Prendre k = { $k }
too-many-rows = Cette méthode accepte jusqu’à { $limit } lignes, et le tableau en a { $rows }.
centre-width = Les centres ont { $centres } coordonnées, alors que les points en ont { $points }.
equal-centres = Deux centres de départ sont confondus.
empty-start = Le centre de départ { $class } n’est le plus proche d’aucun point, or la méthode de Hartigan exige un point par classe.
emptied-classes = Il ne reste aucun point dans { $count ->
        [one] la classe
       *[other] les classes
    } { $classes }.
not-converged = Le calcul a été arrêté après { $passes } passes, avant de se stabiliser.

offer-mixed = Passer à la classification mixte
one-variable-only = La distance { $distance ->
        [ratio] relative
        [logarithmic] logarithmique
       *[absolute] absolue
    } compare les valeurs d’une seule variable, et il y en a { $width }.
offer-one-column = Ne garder que { $column }
unsuited-value = { $distance ->
        [ratio] Un rapport n’a pas de sens avec une valeur nulle ou négative
        [logarithmic] Une valeur nulle ou négative n’a pas de logarithme
        [chi-square] La distance du khi-deux porte sur des effectifs, jamais négatifs
        [jaccard] La distance de Jaccard n’accepte que des 0 et des 1
       *[given] Une distance ne peut pas être négative
    } : voir la ligne { $row }, colonne { $column }.
offer-suited-table = Ouvrir un tableau adapté
empty-profile = La ligne { $row } ne contient que des zéros : elle n’a pas de profil pour la distance du khi-deux.
not-a-matrix = Une matrice de distances doit être carrée, symétrique et à diagonale nulle.
needs-euclidean = { $linkage ->
        [centroid] Le critère du centroïde
        [median] Le lien médian
       *[ward] Le critère de Ward
    } repose sur les centres et l’inertie, qui supposent une distance euclidienne. { $distance ->
        [manhattan] La distance de Manhattan n’en est pas une
        [jaccard] La distance de Jaccard n’en est pas une
        [ratio] Le rapport n’en est pas une
       *[given] Ce tableau ressemble à une matrice de distances, non euclidienne
    }.
matrix-has-no-centres = Ce tableau ressemble à une matrice de distances, non euclidienne. Il n’a pas de centres, dont cette méthode a besoin.
offer-average = Prendre le lien moyen
raw-distance = La distance « { $distance } » porte sur les valeurs brutes : « scale » doit valoir « none ».
not-reducible = La chaîne des voisins exige un critère réductible. Avec « { $linkage } », une classe fusionnée peut être plus proche d’une troisième que ses deux parties.
one-column-only = Il faut une seule variable, et il y en a { $width }. Nommez-en une dans « columns ».
bad-labels = Les étiquettes doivent former une liste de { $rows } nombres ou chaînes, sans valeur manquante.
no-predictor = Le tableau n’a aucune autre colonne pour expliquer { $column }.
no-category = Ce tableau n’a aucune variable qualitative à laquelle se comparer.
offer-iris = Ouvrir les espèces d’iris
incomplete-category = { $column } ne donne pas une modalité à chaque individu.

no-centres = Cette méthode repose sur les centres et l’inertie, qui supposent une distance euclidienne ; « { $distance } » n’en est pas une ici.

one-class = Une silhouette compare la classe de chaque individu à une autre : il faut au moins deux classes.
ratio-silhouette = Une silhouette n’a pas de sens avec le rapport, qui vaut 1 et non 0 entre deux valeurs égales.
offer-logarithmic = Prendre la distance logarithmique
offer-euclidean = Prendre la distance euclidienne
no-inertia = Tous les individus sont confondus : il n’y a aucun axe à trouver.
unknown-row = Le tableau n’a pas de ligne « { $row } ».

bad-workbook = Ce classeur est illisible : il est peut-être abîmé, protégé par un mot de passe, ou ce n’est pas un classeur. Enregistrez-le en xlsx ou en CSV, ou collez ses cellules ici.
unknown-sheet = Le classeur n’a pas de feuille « { $sheet } ». Ses feuilles sont { $sheets }.
about-sheet = Voici « { $sheet } », l’une des { $count } feuilles du classeur.
not-a-number = « { $text } » n’est pas un nombre, et la colonne { $column } attend des nombres. Pour contenir des mots, elle doit être qualitative.
no-such-cell = Une modification porte sur une ligne ou une colonne que ce tableau n’a pas.
bad-changes = Les modifications de ce tableau sont illisibles, ou il y en a plus de { $most }.
bad-saved-lab = Ce travail enregistré est abîmé : impossible de l’ouvrir.
newer-lab = Ce travail a été enregistré par une version plus récente de Grappe.
cut-link = Ce lien est abîmé : il a peut-être été tronqué lors de la copie.
filled-with-means = { $count ->
        [one] Une valeur manquante a été remplacée par la moyenne de sa colonne
       *[other] { $count } valeurs manquantes ont été remplacées par la moyenne de leur colonne
    } : { $cells }.
offer-fill = Compléter par les moyennes
offer-drop = Écarter ces lignes
offer-table = Voir le tableau
offer-again = Réessayer

offer-mca = Analyser ses modalités (ACM)
