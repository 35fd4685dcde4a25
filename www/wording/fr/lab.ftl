## Around the lab

page-title = Grappe : la classification pas à pas
lang-fr = Français
lang-en = English
use-my-table = Ouvrir mon tableau
privacy = Votre tableau reste sur cet appareil.
paste = Coller
paste-here = Collez des cellules d’un tableur, ou le texte d’un fichier CSV
paste-open = Ouvrir ce tableau
drop-here = Déposez un fichier CSV pour l’ouvrir
cancel = Annuler
close = Fermer
computing = Calcul en cours…
all-notes = Les { $count } remarques
undo = Annuler la modification
redo = Rétablir la modification
status-undo = Annuler
status-table-left = Vos modifications du tableau précédent ont été abandonnées.
status-edits-discarded = Cela a supprimé vos modifications précédentes du tableau.
status-erased = Votre travail a été effacé de ce navigateur.
status-all-erased = Tous les tableaux gardés dans ce navigateur ont été effacés.
status-erased-elsewhere = Ce travail a été effacé dans un autre onglet.
status-forked = Un autre onglet a modifié ce tableau : celui-ci continue sur une copie. Les deux sont dans le menu Données.
status-cancelled = Calcul annulé. Votre fichier reste ouvert : choisissez une autre méthode, ou retrouvez-le dans le menu Données.
stored-work-damaged = Ce tableau gardé est illisible. Il reste tel quel dans le navigateur.
tool-move = Déplacer des points
tool-move-or-add = Déplacer des points, ou cliquer pour en ajouter un
tool-paint = Peindre des points
tool-erase = Effacer des points
zoom-in = Agrandir
zoom-out = Réduire
newer-link = Ce lien provient d’une version plus récente de Grappe.
table-not-in-link = Ce lien a été créé avec un tableau personnel, qu’il ne contient pas. Rouvrez ce fichier avec « Ouvrir mon tableau ».
job-failed = Le calcul s’est interrompu, peut-être faute de mémoire.
unreadable = Impossible de charger « { $name } » ({ $reason }).
download-failed = Une partie de Grappe n’a pas pu être téléchargée ({ $reason }). Vérifiez le réseau, puis réessayez. Si Grappe a été mis à jour entre-temps, rechargez la page.
too-many-edits = Un tableau accepte jusqu’à { $most } modifications à la main.

## The timeline

first = Première étape
back = Retour
next = Suite : { $action }
finished = Terminé
last = Dernière étape
play = Lecture
pause = Pause
step = Étape
step-of = Étape { $step } sur { $count }
setting-speed = Vitesse
speed-0_5 = × 0,5
speed-1 = × 1
speed-2 = × 2
speed-4 = × 4
speed-8 = × 8

## Settings

settings = Réglages
more-settings = Plus
fewer = { $setting } : moins
more = { $setting } : plus
setting-method = Méthode
setting-data = Données
setting-points = Points
setting-sample = Autres points
setting-scale = Échelle
scale-none = Valeurs brutes
scale-standard = Centrées réduites (n)
scale-standard-sample = Centrées réduites (n − 1)
setting-k = Classes
setting-columns = Variables actives
setting-x = Abscisse
x-auto = Premier axe factoriel
setting-y = Ordonnée
y-auto = Deuxième axe factoriel
setting-decimal = Marque décimale
decimal-auto = Détecter
decimal-point = Point
decimal-comma = Virgule
setting-header = Première ligne
header-auto = Détecter
header-yes = Noms des colonnes
header-no = Données
setting-totals = Ligne de totaux
totals-aside = Mettre de côté
totals-keep = Garder

## Panels and cards

explanation = Explication
algorithm = L’algorithme
panel-points = Le nuage
tab-points = Nuage
plane-factor = plan factoriel, { $share } de l’inertie : longueurs raccourcies
plane-columns = 2 variables sur { $count } : longueurs raccourcies
axis-factor = Axe { $axis } ({ $share })
axis-standardised = { $name } (centrée réduite)
class-number = Classe { $class }
class-sizes = { $count ->
        [one] La classe compte
       *[other] Les classes comptent
    } { $sizes } individus.
column-class = Classe
column-size = Effectif
inertia = Inertie
inertia-total = totale { $total } = intra + inter
inertia-within = intra-classe
inertia-between = inter-classe
inertia-excess = Excès de { $excess } : déplacer les centres le supprimera.
inertia-gained = Cette fusion fait passer { $gained } de l’inter à l’intra.
inertia-convention = Sommes des carrés, divisées par n.
symbol-total = totale
symbol-within = intra
symbol-between = inter

more-methods = Autres méthodes
setting-mass = Masses
mass-auto = Toutes égales
setting-distance = Distance
distance-euclidean = Euclidienne
distance-squared-euclidean = Euclidienne au carré
distance-manhattan = Manhattan
distance-absolute = Absolue
distance-ratio = Relative (rapport)
distance-logarithmic = Logarithmique
distance-chi-square = Khi-deux
distance-jaccard = Jaccard
plane-rough = carte approchée : les longueurs ne sont pas les distances
axis-profile = { $name } (profil pondéré)
column-individual = Individu
listing-first = { $shown } sur { $count } sont affichés.
symbol-ss = SC
pace-whole = Une fusion entière
data-inversion = Une inversion, 4 points
about-inversion = Quatre points inventés sur lesquels le critère du centroïde redescend.

## Methods

method-chain = Voisins réciproques
method-compare = Côte à côte
method-cuts = Une variable
method-distances = Distances
method-divisive = Classification descendante
method-hierarchy = Lire un arbre
method-kmeans = Centres mobiles
method-pca = ACP
method-hcpc = ACP + CAH
method-choose = Combien de classes ?
method-profiles = Profils
method-huygens = Théorème de Huygens
method-ca = AFC (correspondances)
method-mca = ACM (correspondances multiples)
method-mixed = Classification mixte
method-segmentation = Segmentation
method-starts = Départs multiples
method-tree = CAH

method-table = Tableau
export = Exporter
table-new = Tableau vierge
setting-sheet = Feuille
setting-separator = Séparateur
separator-auto = Détecté
separator-tab = Tabulation
separator-semicolon = Point-virgule
separator-comma = Virgule
separator-bar = Barre verticale
separator-spaces = Espaces
group-stored = Gardés dans ce navigateur
about-standardised = Vos variables sont centrées réduites, pour qu’aucune unité ne l’emporte.
offer-raw = Garder les valeurs brutes
about-kept = Votre travail est gardé dans ce navigateur.
about-not-kept = Ce navigateur ne laisse pas Grappe garder votre travail : enregistrez-le avant de partir.
save-the-lab = Enregistrer mon travail
forget = L’effacer
forget-all = Effacer tous les tableaux gardés dans ce navigateur

method-lesson = Leçons
method-exercise = Exercices
setting-guess = Je devine d’abord

share-short = Partager
projector = Mode projecteur
as-table = Afficher les figures en tableaux
picture-keys = Haut et Bas parcourent les éléments. Entrée clique, et Maj avec une flèche déplace.
centre-number = Centre { $class }
the-cut = La coupure
