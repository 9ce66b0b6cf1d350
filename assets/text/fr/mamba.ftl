title = Mamba noir
goal = Prends sept gemmes en { $count } secondes. Chacune réveille un serpent de plus.
seconds =
    { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }
time = Temps
gems = Gemmes
bitten = Morsure !
out_of_time = Temps écoulé !
learn_step_touch = Avance avec la croix. Prends la gemme !
learn_step_keys = Avance avec les flèches. Prends la gemme !
learn_step_pad = Avance avec la croix. Prends la gemme !
mouse = Toi
mouse_help = Un appui, un pas. Maintiens pour courir.
gem_help = Il en faut 7. Un serpent par gemme.
snake = Mamba
snake_help = Un contact, et c'est fini.
crack = Fissure
crack_help = Un serpent sort là où le sol se fissure.
time_help = Ce qu'il en reste se change en points.
rounds_won = Victoires
award_first = En couleurs
award_first_help = Prends les sept gemmes.
award_wins = Charmeur
award_wins_help = Gagne { $count } manches.
award_gems = Le magot
award_gems_help = Prends { $count } gemmes.
award_quick = Pattes agiles
award_quick_help = Classique : gagne avec { $count } secondes d'avance.
award_level = Neuf vies
award_streak = Fidèle
about_classic = Prends sept gemmes avant la fin du temps.
about_burrows = Cours après les gemmes dans 24 terriers.
