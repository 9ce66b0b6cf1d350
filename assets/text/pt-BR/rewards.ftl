paints = Pinturas
plain = Básica
gold = Pintura ouro
ember = Pintura brasa
nebula = Pintura cósmica
rainbow = Arco-íris
no_trail = Sem rastro
sparks = Faíscas
hearts = Corações
bubbles = Bolhas
stars = Estrelas
worn = Em uso
medals =
    { $count ->
        [one] { $count } medalha
       *[other] { $count } medalhas
    }
medals_held = Medalhas e estrelas de todos os jogos: { $count }
win_medals =
    { $count ->
        [one] Ganhe { $count } medalha ou estrela.
       *[other] Ganhe { $count } medalhas ou estrelas.
    }
opened = Liberado: { $name }
next_goal = A seguir: { $name }
streak = Sequência: { $count } · um dia de falta é perdoado
