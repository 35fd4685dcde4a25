share = Partager et intégrer
share-tab-link = Lien
share-tab-embed = Intégrer
share-tab-file = Un seul fichier
share-tab-more = Plus
share-panels = Panneaux
share-parts = Commandes et encadrés
part-header = En-tête
part-methods = Méthodes
part-settings = Réglages
part-tools = Retouches
part-explanation = Explication
part-algorithm = Algorithme
part-chart = Courbe
part-inertia = Inertie
part-timeline = Défilement
part-guess = Devinettes
part-teacher = Outils de l’enseignant
share-first = De l’étape
share-last = à l’étape
share-first-section = De la section
share-last-section = à la section
share-language = Langue
share-any-language = Celle de l’étudiant
share-home = Adresse de Grappe
share-no-home = Un lien demande une copie de Grappe sur le web. Donnez son adresse ci-dessus, ou partagez un seul fichier.
share-local = Cette adresse ne fonctionne que sur cet ordinateur. Donnez celle d’une copie publique, ou partagez un seul fichier.
share-contents-table = Ce qui est partagé : { $rows ->
        [one] { $rows } ligne
       *[other] { $rows } lignes
    } et { $count ->
        [one] { $count } colonne
       *[other] { $count } colonnes
    } de votre tableau, avec vos modifications ({ $columns }). Quiconque les reçoit peut les lire. Votre fichier d’origine, ses autres feuilles, les lignes écartées et les colonnes ignorées restent sur cet appareil.
share-contents-lesson = Ce qui est partagé : tout le texte de votre leçon, avec ses tableaux et ses réponses.
share-contents-settings = Ce qui est partagé : les réglages de cette vue, et aucun de vos tableaux.
share-contents-names = Les noms que vous avez donnés aux classes sont partagés aussi.
share-contents-comments = Vos commentaires accompagnent le rapport.
share-contents-no-comments = Vos commentaires restent ici : ils n’accompagnent qu’un rapport partagé.
share-address = Le lien
share-frame = Un cadre, pour Moodle, un blog ou des diapositives
share-element = Un élément, pour une page à vous
share-qr = Code QR : l’agrandir pour l’amphi
share-no-qr = Ce lien est trop long pour un code QR.
share-html = Enregistrer le fichier HTML
share-html-about = Un seul fichier contient Grappe et cette vue. Il s’ouvre sans réseau : envoyez-le par courriel, copiez-le sur une clé, ou déposez-le dans votre cours.
share-scorm = Paquetage SCORM 1.2
share-scorm-about = Pour Moodle et ses semblables. Il transmet le score et l’achèvement, et reprend là où l’on s’était arrêté. Le score est calculé dans le navigateur : il sert à s’entraîner.
share-gif = GIF animé
share-gif-about = Les étapes choisies en film, pour des diapositives qui n’exécutent pas de code.
share-pages = Pages à imprimer
share-pages-about = Une étape par page. Imprimez-les en PDF pour obtenir des diapositives.
too-many-steps = Cela fait { $count } étapes, or un film ou une impression en prend { $most } au plus. Choisissez une plage plus courte.
share-failed = Le fichier n’a pas pu être créé. Si vous êtes hors ligne, réessayez avec un réseau.

column-colour = Couleur
column-joins = Réunit
column-with = Et
column-height = Hauteur
column-number = Numéro
column-written = Le texte de la figure, de haut en bas
