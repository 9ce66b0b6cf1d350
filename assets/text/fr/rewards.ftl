paints = Couleurs
plain = Simple
gold = Couleur or
ember = Couleur braise
nebula = Couleur cosmos
rainbow = Irisé
no_trail = Sans trace
sparks = Étincelles
hearts = Cœurs
bubbles = Bulles
stars = Étoiles
worn = Équipé
medals =
    { $count ->
        [one] { $count } médaille
       *[other] { $count } médailles
    }
medals_held = Médailles et étoiles de tous les jeux : { $count }
win_medals =
    { $count ->
        [one] Gagne { $count } médaille ou étoile.
       *[other] Gagne { $count } médailles ou étoiles.
    }
opened = Débloqué : { $name }
next_goal = Suite : { $name }
streak = Série : { $count } · un jour manqué est pardonné
