export-results = Tout le tableau, même ce qui est écarté, avec ses classes et ses coordonnées
export-csv-point = CSV, Excel anglais
export-csv-comma = CSV, Excel français
export-svg = SVG
export-png = PNG
export-report = Un rapport, avec vos commentaires
export-write = Rédiger
export-script = L’analyse en script
export-lab = Tout le travail, pour le rouvrir
export-link = Un lien vers cette vue
export-lab-own = Tout le travail, pour vous-même : il contient votre fichier d’origine, avec tout ce que vous en avez écarté
export-link-own = Un lien qui contient les lignes et les colonnes utilisées : quiconque le reçoit peut les lire
export-name = nom
export-class = classe
export-class-name = nom de la classe
too-large-for-link = Ce tableau est trop grand pour un lien. Partagez-le en un seul fichier HTML.

setting-sentences = Phrases automatiques
sentences-yes = Incluses
sentences-no = Retirées
report-save = Enregistrer le rapport
report-title = { $method } : { $table }
report-summary = { $rows } individus et { $count ->
        [one] une variable
       *[other] { $count } variables
    } : { $columns }.
report-chapter-failed = Ce chapitre n’a pas pu être calculé. { $reason }
report-script = Script
report-comment = Votre commentaire sur { $figure }
report-comment-hint = Votre commentaire
