paints = Pinturas
plain = Básica
gold = Pintura oro
ember = Pintura brasa
nebula = Pintura cósmica
rainbow = Arcoíris
no_trail = Sin estela
sparks = Chispas
hearts = Corazones
bubbles = Burbujas
stars = Estrellas
worn = En uso
medals =
    { $count ->
        [one] { $count } medalla
       *[other] { $count } medallas
    }
medals_held = Medallas y estrellas de todos los juegos: { $count }
win_medals =
    { $count ->
        [one] Gana { $count } medalla o estrella.
       *[other] Gana { $count } medallas o estrellas.
    }
opened = Desbloqueas: { $name }
next_goal = Próximo: { $name }
streak = Racha: { $count } · se perdona un día sin jugar
