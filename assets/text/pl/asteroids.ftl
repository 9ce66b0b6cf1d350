title = Astrokopalnia
touch_controls = Sterowanie
stick_hint = Drążek obraca statek. Pchnij go do końca, by dać ciąg.
buttons_hint = Jednym kciukiem skręcaj. Drugim dawaj ciąg i strzelaj.
large_rocks = Duże skały
medium_rocks = Średnie skały
small_rocks = Małe skały
saucers = Spodki
learn_fly_keys = Lewo i prawo to obrót, góra to ciąg
learn_fly_pad = Krzyżak obraca, góra to ciąg
learn_edges = Co wyleci z jednej strony, wraca z drugiej
ship = Twój statek
ship_help = Dryfuje. By hamować, zawróć i daj ciąg.
large_help = Każda pęka na dwie, a potem znowu.
small_help = Najszybsze i najcenniejsze.
saucer_help = Spodek też strzela. Nie stój!
bolt = Twój strzał
bolt_help = Trzymaj Ogień, by strzelać serią.
plasma = Jego strzał
plasma_help = Trafienie kosztuje życie.
rocks_broken = Rozbite skały
award_rocks = Żwirownia
award_rocks_help =
    { $count ->
        [one] Rozbij { $count } skałę.
        [few] Rozbij { $count } skały.
       *[other] Rozbij { $count } skał.
    }
award_saucers = Pierwszy kontakt
award_saucers_help =
    { $count ->
        [one] Zestrzel { $count } spodek.
        [few] Zestrzel { $count } spodki.
       *[other] Zestrzel { $count } spodków.
    }
award_five = Rajd przez pas
award_ten = Otchłań
award_score = As
award_streak = Na orbicie
score_help = Klasyczny: zdobądź { $count } pkt w jednej grze.
extra_life = Nowe życie!
about_classic = Rozbij wszystkie skały, poziom po poziomie.
