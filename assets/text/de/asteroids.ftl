title = Sternenbruch
touch_controls = Touch-Steuerung
stick_hint = Der Stick lenkt das Schiff. Ganz am Rand gibt er Schub.
buttons_hint = Ein Daumen dreht. Der andere gibt Schub und feuert.
large_rocks = Große Felsen
medium_rocks = Mittlere Felsen
small_rocks = Kleine Felsen
saucers = Ufos
learn_fly_keys = Links und rechts drehen, oben gibt Schub
learn_fly_pad = Das D-Pad dreht, oben gibt Schub
learn_edges = Was am Rand hinausfliegt, kommt gegenüber zurück
ship = Dein Schiff
ship_help = Es treibt. Zum Bremsen: drehen und Schub.
large_help = Jeder zerfällt in zwei, dann noch mal.
small_help = Am schnellsten und am meisten wert.
saucer_help = Ein Ufo schießt zurück. Bleib nie stehen!
bolt = Dein Schuss
bolt_help = Halte Feuer für Dauerfeuer.
plasma = Ufo-Schuss
plasma_help = Ein Treffer: ein Leben weg.
rocks_broken = Felsen zerlegt
award_rocks = Kieswerk
award_rocks_help = Zerlege { $count } Felsen.
award_saucers = Erstkontakt
award_saucers_help =
    { $count ->
        [one] Schieß { $count } Ufo ab.
       *[other] Schieß { $count } Ufos ab.
    }
award_five = Gürtelflitzer
award_ten = Tief im All
award_score = Ass
award_streak = Im Orbit
score_help =
    { $count ->
        [one] Klassisch: Hol { $count } Punkt in einem Spiel.
       *[other] Klassisch: Hol { $count } Punkte in einem Spiel.
    }
extra_life = Extraleben!
about_classic = Zerlege alle Felsen, Level für Level.
