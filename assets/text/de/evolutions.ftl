fireworks = Feuerwerk
fireworks_line = Dein Geschoss versprüht im Flug weitere.
phalanx = Phalanx
phalanx_line = Du feuerst eine Wand aus sieben Geschossen.
volcano = Vulkan
volcano_line = Am Einschlag brechen sechs Feuerbälle aus.
earthquake = Erdbeben
earthquake_line = Jeder Schuss zerschmettert alles um dich herum.
thunderstorm = Gewitter
thunderstorm_line = Ein Treffer springt auf fünf weitere Panzer über.
scrap = Schrottring
scrap_line = Schrott kreist und trifft Gegner. Wracks füllen auf.
wave = Flutwelle
wave_line = Jeder Schuss schickt eine Eiswelle über Mauern.
sunbeam = Sonnenstrahl
sunbeam_line = Ein Strahl brennt übers Feld, durch jede Mauer.
jack = Springteufel
jack_line = Deine Attrappe platzt mit einem Riesenknall.
evolution = Evolution!
completes = Führt zu: { $name }
clue = Entsteht aus { $name } und einem anderen Teil.
recipe = { $name } + { $words }
evolutions_found = { $found } von { $count } Evolutionen entdeckt
plain_tanks = Normale Panzer
scouts = Späher
mortars = Mörser
armoured_tanks = Gepanzerte
elites = { $count } Elite
list = { $name }, { $words }
best_shot = Bester Schuss: { $count } Panzer
shot_down = Von Geschoss getroffen
blown_up = Von Explosion erwischt
run_over = Überrollt
finish_expeditions =
    { $count ->
        [one] Spiel { $count } Streifzug zu Ende.
       *[other] Spiel { $count } Streifzüge zu Ende.
    }
win_fights =
    { $count ->
        [one] Gewinne { $count } Kampf auf Streifzügen.
       *[other] Gewinne { $count } Kämpfe auf Streifzügen.
    }
beat_bosses =
    { $count ->
        [one] Besiege { $count } Boss auf Streifzügen.
       *[other] Besiege { $count } Bosse auf Streifzügen.
    }
fight_evolved =
    { $count ->
        [one] Gewinne { $count } Kampf mit einer Evolution.
       *[other] Gewinne { $count } Kämpfe mit einer Evolution.
    }
one_shot = Zerstöre im Streifzug { $count } Panzer mit einem Schuss.
or_stage = Oder gewinne Level { $level } der Kampagne.
favourite = { $name } mag dieses Teil am liebsten: { $words }
