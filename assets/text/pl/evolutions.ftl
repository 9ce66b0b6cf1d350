fireworks = Fajerwerki
fireworks_line = Twój pocisk sypie w locie pociskami.
phalanx = Falanga
phalanx_line = Strzelasz ścianą siedmiu pocisków.
volcano = Wulkan
volcano_line = Gdzie padnie pocisk, wybucha sześć kul ognia.
earthquake = Wstrząs
earthquake_line = Każdy strzał miażdży wszystko wokół ciebie.
thunderstorm = Burza
thunderstorm_line = Trafienie skacze na pięć kolejnych czołgów.
scrap = Krąg złomu
scrap_line = Złom krąży i bije wrogów. Wraki go uzupełniają.
wave = Wielka fala
wave_line = Każdy strzał śle mroźną falę ponad murami.
sunbeam = Promień słońca
sunbeam_line = Promień pali całe pole, przez każdy mur.
jack = Pajacyk
jack_line = Twoja atrapa wybucha z wielkim hukiem.
evolution = Ewolucja!
completes = Prowadzi do: { $name }
clue = Tworzą ją { $name } i jeszcze jedna część.
recipe = { $name } + { $words }
evolutions_found = Odkryte ewolucje: { $found } z { $count }
plain_tanks = Zwykłe czołgi
scouts = Zwiad
mortars = Moździerze
armoured_tanks = Pancerne
elites =
    { $count ->
        [one] { $count } elita
        [few] { $count } elity
       *[other] { $count } elit
    }
list = { $name }, { $words }
best_shot =
    { $count ->
        [one] Najlepszy strzał: { $count } czołg
        [few] Najlepszy strzał: { $count } czołgi
       *[other] Najlepszy strzał: { $count } czołgów
    }
shot_down = Trafił cię pocisk
blown_up = Dosięgnął cię wybuch
run_over = Staranowano cię
finish_expeditions =
    { $count ->
        [one] Rozegraj do końca { $count } wyprawę.
        [few] Rozegraj do końca { $count } wyprawy.
       *[other] Rozegraj do końca { $count } wypraw.
    }
win_fights =
    { $count ->
        [one] Wygraj { $count } walkę na wyprawach.
        [few] Wygraj { $count } walki na wyprawach.
       *[other] Wygraj { $count } walk na wyprawach.
    }
beat_bosses =
    { $count ->
        [one] Pokonaj { $count } bossa na wyprawach.
        [few] Pokonaj { $count } bossy na wyprawach.
       *[other] Pokonaj { $count } bossów na wyprawach.
    }
fight_evolved =
    { $count ->
        [one] Wygraj { $count } walkę, mając ewolucję.
        [few] Wygraj { $count } walki, mając ewolucję.
       *[other] Wygraj { $count } walk, mając ewolucję.
    }
one_shot =
    { $count ->
        [one] Zniszcz { $count } czołg jednym strzałem na wyprawie.
        [few] Zniszcz { $count } czołgi jednym strzałem na wyprawie.
       *[other] Zniszcz { $count } czołgów jednym strzałem na wyprawie.
    }
or_stage = Albo wygraj poziom { $level } kampanii.
favourite = { $name } najbardziej lubi tę część: { $words }
