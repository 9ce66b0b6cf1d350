paints = Lakiery
plain = Zwykły
gold = Złoty lakier
ember = Lakier żaru
nebula = Lakier mgławicy
rainbow = Tęcza
no_trail = Bez smugi
sparks = Smuga iskier
hearts = Smuga serc
bubbles = Smuga baniek
stars = Smuga gwiazd
worn = W użyciu
medals =
    { $count ->
        [one] { $count } medal
        [few] { $count } medale
       *[other] { $count } medali
    }
medals_held = Medale i gwiazdki ze wszystkich gier: { $count }
win_medals =
    { $count ->
        [one] Zdobądź { $count } medal lub gwiazdkę.
        [few] Zdobądź { $count } medale lub gwiazdki.
       *[other] Zdobądź { $count } medali lub gwiazdek.
    }
opened = Odblokowano: { $name }
next_goal = Cel: { $name }
streak = Seria: { $count } · jeden dzień można opuścić
