title = Czarna mamba
goal =
    { $count ->
        [one] Zbierz siedem klejnotów w { $count } sekundę. Każdy budzi nowego węża.
        [few] Zbierz siedem klejnotów w { $count } sekundy. Każdy budzi nowego węża.
       *[other] Zbierz siedem klejnotów w { $count } sekund. Każdy budzi nowego węża.
    }
seconds =
    { $count ->
        [one] { $count } sekunda
        [few] { $count } sekundy
       *[other] { $count } sekund
    }
time = Czas
gems = Klejnoty
bitten = Ukąszenie!
out_of_time = Koniec czasu!
learn_step_touch = Dotykaj pada, by iść. Weź klejnot!
learn_step_keys = Idź strzałkami. Weź klejnot!
learn_step_pad = Idź krzyżakiem. Weź klejnot!
mouse = Ty
mouse_help = Wciśnij: krok. Przytrzymaj: bieg.
gem_help = Siedem wygrywa. Każdy budzi węża.
snake = Mamba
snake_help = Jeden dotyk kończy grę.
crack = Rysa
crack_help = Gdzie pęka ziemia, tam wyjdzie wąż.
time_help = Jego zapas zamienia się w punkty.
rounds_won = Wygrane rundy
award_first = W kolorze
award_first_help = Zbierz siedem klejnotów.
award_wins = Zaklinacz węży
award_wins_help =
    { $count ->
        [one] Wygraj { $count } rundę.
        [few] Wygraj { $count } rundy.
       *[other] Wygraj { $count } rund.
    }
award_gems = Chomik
award_gems_help =
    { $count ->
        [one] Zbierz { $count } klejnot.
        [few] Zbierz { $count } klejnoty.
       *[other] Zbierz { $count } klejnotów.
    }
award_quick = Szybkie łapki
award_quick_help =
    { $count ->
        [one] Klasyczny: wygraj z zapasem { $count } sekundy.
        [few] Klasyczny: wygraj z zapasem { $count } sekund.
       *[other] Klasyczny: wygraj z zapasem { $count } sekund.
    }
award_level = Dziewięć żyć
award_streak = Bywalec
about_classic = Zbierz siedem klejnotów, zanim minie czas.
about_burrows = Ścigaj się po klejnoty w 24 norach.
