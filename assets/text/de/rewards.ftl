paints = Lacke
plain = Schlicht
gold = Goldlack
ember = Glutlack
nebula = Nebellack
rainbow = Regenbogen
no_trail = Keine Spur
sparks = Funkenspur
hearts = Herzspur
bubbles = Blasenspur
stars = Sternenspur
worn = Aktiv
medals =
    { $count ->
        [one] { $count } Medaille
       *[other] { $count } Medaillen
    }
medals_held = Medaillen und Sterne aller Spiele: { $count }
win_medals =
    { $count ->
        [one] Hol { $count } Medaille oder Stern.
       *[other] Hol { $count } Medaillen oder Sterne.
    }
opened = Neu dabei: { $name }
next_goal = Ziel: { $name }
streak = Serie: { $count } · ein Tag Pause ist erlaubt
