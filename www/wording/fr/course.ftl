lessons = Leçon
lesson-your-turn = À vous
lesson-continue = Continuer
lesson-next-section = Section suivante
lesson-next = Leçon suivante
lesson-end = Fin
lesson-back = Précédent
lesson-page = Page { $page } sur { $count }
lesson-open = Ouvrir dans le labo complet
lesson-return = Revenir à la leçon
lesson-answer = Votre réponse
check = Vérifier
glossary = Glossaire
glossary-other = en anglais,
bad-lesson = Cette leçon contient une erreur à la ligne { $line }. { $cause }
lesson-too-long = Une leçon ne peut dépasser { $most } octets.
lesson-bad-setting = « { $name } » n’est pas un réglage qu’une leçon peut donner.
lesson-no-answer = La question n’a ni réponse cochée, ni nombre après « = ».
lesson-bad-fact = ⟨impossible de calculer « { $fact } »⟩
lesson-fact-fault = Impossible de calculer « { $fact } ». { $cause }
lesson-no-lab = Elle n’a aucun bloc « lab » : rien n’indique sa méthode ni son tableau.
lesson-table-before-lab = Un bloc « table » doit suivre le bloc « lab » de sa page.
lesson-two-tables = Cette page a déjà un bloc « table ». Chaque tableau suit son propre bloc « lab ».
lesson-two-answers = Une question n’a qu’une réponse après « = », et en voici une seconde.
lesson-ambiguous-answer = La réponse « { $text } » est ambiguë. Écrivez { $decimal } ou { $grouped }.
lesson-answer-not-number = La réponse « { $text } » n’est pas un nombre.
lesson-question-refused = On ne pourra répondre à cette question qu’une fois la leçon corrigée.
lesson-unknown-term = Le glossaire n’a pas de terme « { $term } ».
lesson-unknown-exercise = Il n’existe pas d’exercice « { $kind } ». Les exercices sont : { $kinds }.
fact-unknown-name = « { $name } » n’est pas un nombre calculé. Les noms possibles sont : { $names }.
fact-bad-argument = « { $text } » n’est pas un entier supérieur ou égal à 1.
fact-argument-count = « { $name } » { $count ->
        [0] n’attend aucun nombre
        [one] attend un nombre
       *[other] attend { $count } nombres
    }.
fact-axis-order = Le premier axe doit précéder le dernier.
fact-out-of-range = Il n’y a pas { $kind ->
        [row] de ligne
        [variable] de variable
        [column] de colonne
        [axis] d’axe
        [step] d’étape
       *[result] de résultat
    } { $number } : le dernier numéro est { $count }.
fact-no-classes = Cette méthode ne forme pas de classes.
fact-no-inertia = Cette distance n’a pas d’inertie.
fact-no-axes = Cette vue n’a pas d’axes factoriels.
fact-no-table = Cette étape n’affiche aucun tableau.
fact-unused-setting = « { $setting } » est sans effet sur les classes de cette méthode.
fact-too-slow = Ce calcul est trop long pour une leçon.
fact-too-many-labs = Une page peut faire appel à { $most } calculs différents au plus.

progress-title = Ma progression : { $score }
progress-practice = Ce score est calculé dans votre navigateur, et y reste. Il sert à s’entraîner : ce n’est pas une note.
progress-export = Exporter (CSV)
progress-erase = Effacer toute ma progression
status-progress-erased = Toute la progression gardée dans ce navigateur a été effacée.
progress-what = Leçon ou exercice
progress-section = Section
progress-question = Question
progress-student = Étudiant
progress-salt = Code du groupe
progress-score = Meilleur score (sur 100)
progress-tries = Essais

setting-student = Nom ou numéro
setting-version = Version
exercise-another = Autre version
exercise-solution-seen = Vous avez vu la solution de cette version : ses réponses ne comptent plus dans votre progression.
exercise-hint = Indice
exercise-solution = Voir le corrigé
exercise-following = Exercice suivant
exercise-letters = lettres
exercise-tally = { $right ->
        [one] { $right } réponse juste
       *[other] { $right } réponses justes
    } sur { $count }.
exercise-drawn = Tiré au sort
teacher = Pour l’enseignant
teacher-about = Chaque nom ou numéro donne sa propre version, et un code de groupe les change toutes. Ouvrez un petit tableau ou une matrice de distances pour y poser l’exercice. Un étudiant peut modifier un lien : corrigés masqués et scores servent à s’entraîner ; pour noter, passez par le papier ou Moodle.
setting-salt = Code du groupe
setting-solutions = Corrigés
solutions-yes = Après les indices
solutions-no = Masqués
solutions-open = Visibles d’emblée
setting-kinds = Exercices à donner
setting-versions = Versions à exporter
export-sheets = Sujets à imprimer
export-solutions = Corrigés détaillés
export-moodle = Banque de questions Moodle
sheet-title = Classification : sujet { $version }
sheet-solution = Corrigé du sujet { $version }
sheet-name = Nom :
moodle-letters = (lettres, par ordre alphabétique)

guess-pair = Quelles sont les deux classes qui vont fusionner ? Choisissez-les, puis avancez.
guess-neighbour = Quelle classe est la plus proche de { $name } ? Choisissez-la, puis avancez.
guess-movers = Quels points vont changer de classe à la prochaine passe ? Marquez-les, puis avancez.
guess-sweep-movers = Quels points le prochain balayage va-t-il déplacer, avant ses transferts rapides ? Marquez-les, puis avancez.
guess-quick-movers = Quels points les transferts rapides vont-ils déplacer ? Marquez-les, puis avancez.
guess-centre = Où va aller le centre { $class } ? Placez-le, puis avancez.
guess-cut = Où est la meilleure coupure ? Placez-y la vôtre, puis avancez.
guess-axis = Quel axe garde le plus d’inertie ? Amenez-y le vôtre, puis avancez.
guess-add = Choisir…
guess-type = Nom d’un individu
guess-remove = Retirer { $name }
guess-none = Aucun
verdict-right = Bien vu.
verdict-wrong = Pas tout à fait.
verdict-pair = Votre paire, { $a } et { $b }, coûte { $own } ; celle-ci { $best }.
verdict-pair-same = { $a } et { $b } coûtent { $best }, et aucune paire ne coûte moins.
verdict-pair-tie = { $a } et { $b } coûtent aussi { $best }. Il y a égalité, et c’est l’ordre des lignes qui tranche.
verdict-itself = Une classe n’est pas sa propre voisine.
verdict-centre = Votre centre est à { $gap } de la moyenne. Dans ce plan, le carré moyen des distances de la classe vaut { $own } avec le vôtre, et { $best } avec la moyenne.
verdict-movers = { $count ->
        [0] Aucun point ne change de classe.
        [one] Un point change de classe, et vous en avez trouvé { $found }.
       *[other] { $count } points changent de classe, et vous en avez trouvé { $found }.
    } { $extra ->
        [0] {""}
        [one] Vous en avez marqué un qui reste.
       *[other] Vous en avez marqué { $extra } qui restent.
    }
verdict-missed = { $name } part : il était à { $own } de son centre et à { $other } d’un autre{ $how ->
        [moving] , mais les centres bougent pendant cette passe
       *[plain] {""}
    }.
verdict-stays = { $name } reste : il était à { $own } de son centre et à { $other } du suivant{ $how ->
        [moving] , mais les centres bougent pendant cette passe
       *[plain] {""}
    }.
verdict-cut = Votre coupure, à { $own }, explique { $share } %. La meilleure, à { $best }, en explique { $most } %.
verdict-axis = Votre axe garde une inertie de { $own }. Le meilleur est à { $gap }° du vôtre, et garde { $best }.

teacher-own-table = Sur votre tableau, tous les sujets ont les mêmes données, et un exercice peut montrer ce qu’un autre demande : la matrice, ou l’arbre. Ne cochez que ceux qui vont ensemble.
