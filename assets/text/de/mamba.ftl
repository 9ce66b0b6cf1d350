title = Schwarze Mamba
goal =
    { $count ->
        [one] Hol sieben Juwelen in { $count } Sekunde. Jedes weckt eine weitere Schlange.
       *[other] Hol sieben Juwelen in { $count } Sekunden. Jedes weckt eine weitere Schlange.
    }
seconds =
    { $count ->
        [one] { $count } Sekunde
       *[other] { $count } Sekunden
    }
time = Zeit
gems = Juwelen
bitten = Gebissen!
out_of_time = Zeit ist um!
learn_step_touch = Tippe aufs Pad zum Gehen. Hol das Juwel!
learn_step_keys = Geh mit den Pfeiltasten. Hol das Juwel!
learn_step_pad = Geh mit dem D-Pad. Hol das Juwel!
mouse = Du
mouse_help = Drücken: Schritt. Halten: laufen.
gem_help = Hol sieben. Jedes weckt eine Mamba.
snake = Mamba
snake_help = Eine Berührung, und es ist aus.
crack = Riss
crack_help = Wo der Boden reißt, kommt eine Schlange hoch.
time_help = Was übrig bleibt, wird zu Punkten.
rounds_won = Rundensiege
award_first = In Farbe
award_first_help = Hol alle sieben Juwelen.
award_wins = Mambaflüsterer
award_wins_help =
    { $count ->
        [one] Gewinne { $count } Runde.
       *[other] Gewinne { $count } Runden.
    }
award_gems = Hamster
award_gems_help =
    { $count ->
        [one] Hol { $count } Juwel.
       *[other] Hol { $count } Juwelen.
    }
award_quick = Flinke Pfoten
award_quick_help =
    { $count ->
        [one] Klassisch: Gewinne mit { $count } Sekunde Restzeit.
       *[other] Klassisch: Gewinne mit { $count } Sekunden Restzeit.
    }
award_level = Sieben Leben
award_streak = Stammgast
about_classic = Sammle sieben Juwelen, bevor die Zeit abläuft.
about_burrows = Jage in 24 Höhlen nach Juwelen.
