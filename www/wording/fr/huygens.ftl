huygens-line-split = Décomposer un écart en deux
huygens-line-within = Sommer les premières parts : intra
huygens-line-between = Sommer les secondes : inter
huygens-line-cross = Voir s’annuler le terme croisé
huygens-line-theorem = Conclure
huygens-next-split = décomposer un écart
huygens-next-within = le terme intra
huygens-next-between = le terme inter
huygens-next-cross = le terme croisé
huygens-next-theorem = conclure
panel-terms = Les termes, classe par classe
column-cross = Croisé

huygens-total-title = L’inertie totale
huygens-total = Chaque individu x a une masse m, et un trait vers g, le centre de tous. À montrer : quelles que soient les classes, cette somme est une part intra plus une part inter.
huygens-split-title = De g à { $name }, en passant par le centre de sa classe
huygens-split = Le carré de ce détour donne deux carrés et un terme croisé. Pour un seul individu, le terme croisé n’est pas nul. Survolez-en un autre.
huygens-within-title = Les premiers carrés donnent l’inertie intra-classe
huygens-within = Chaque trait s’arrête maintenant au centre de sa propre classe.
huygens-between-title = Les seconds carrés donnent l’inertie inter-classe
huygens-between = Tous les membres d’une classe partagent le même trait, de son centre à g : il compte avec la masse de toute la classe.
huygens-cross-title = Les termes croisés s’annulent
huygens-cross = Dans une classe, l’un des facteurs est le même pour tous. L’autre est l’écart au centre, et ces écarts mis bout à bout ferment une boucle : c’est la définition d’une moyenne.
huygens-theorem-title = Totale = intra + inter
huygens-theorem = Le total ne dépend pas des classes. Les rendre homogènes et les rendre distinctes, c’est donc un seul et même but.
