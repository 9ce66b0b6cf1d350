fireworks = Feu d'artifice
fireworks_line = Ton obus sème d'autres obus en vol.
phalanx = Phalange
phalanx_line = Tu tires un mur de sept obus.
volcano = Volcan
volcano_line = Six boules de feu jaillissent où ton obus tombe.
earthquake = Séisme
earthquake_line = Chaque tir fracasse tout autour de toi.
thunderstorm = Orage
thunderstorm_line = Le coup saute sur cinq autres chars.
scrap = Ferraille
scrap_line = Elle tourne et frappe. Les épaves la rechargent.
wave = Raz-de-marée
wave_line = À chaque tir, une vague glacée franchit les murs.
sunbeam = Rayon solaire
sunbeam_line = Un rayon brûle le terrain, à travers les murs.
jack = Boîte surprise
jack_line = Ton faux char explose dans un grand boum.
evolution = Évolution !
completes = Mène à : { $name }
clue = Se crée avec { $name } et une autre pièce.
recipe = { $name } + { $words }
evolutions_found = Évolutions trouvées : { $found }/{ $count }
plain_tanks = Chars simples
scouts = Traqueurs
mortars = Mortiers
armoured_tanks = Blindés
elites =
    { $count ->
        [one] { $count } élite
       *[other] { $count } élites
    }
list = { $name }, { $words }
best_shot =
    { $count ->
        [one] Meilleur tir : { $count } char
       *[other] Meilleur tir : { $count } chars
    }
shot_down = Touché par un obus
blown_up = Pris dans une explosion
run_over = Écrasé
finish_expeditions =
    { $count ->
        [one] Joue { $count } expédition jusqu'au bout.
       *[other] Joue { $count } expéditions jusqu'au bout.
    }
win_fights = Gagne { $count } combats en expédition.
beat_bosses = Bats { $count } boss en expédition.
fight_evolved = Gagne { $count } combats avec une évolution.
one_shot = Détruis { $count } chars d'un seul tir en expédition.
or_stage = Ou gagne le niveau { $level } de la campagne.
favourite = { $name } préfère cette pièce : { $words }
