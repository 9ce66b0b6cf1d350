title = Mamba Negra
goal = Recoge siete gemas en { $count } segundos. Cada una despierta otra serpiente.
seconds =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
time = Tiempo
gems = Gemas
bitten = ¡Te mordió!
out_of_time = ¡Sin tiempo!
learn_step_touch = Avanza con la cruceta. ¡Busca la gema!
learn_step_keys = Avanza con las flechas. ¡Busca la gema!
learn_step_pad = Avanza con la cruceta. ¡Busca la gema!
mouse = Tú
mouse_help = Un toque, un paso. Mantén para correr.
gem_help = Con siete ganas. Despiertan serpientes.
snake = Mamba
snake_help = Un roce y se acaba el juego.
crack = Grieta
crack_help = De cada grieta del suelo sale una serpiente.
time_help = El que sobra se convierte en puntos.
rounds_won = Rondas ganadas
award_first = A todo color
award_first_help = Recoge las siete gemas.
award_wins = Encantador
award_wins_help = Gana { $count } rondas.
award_gems = Acaparador
award_gems_help = Recoge { $count } gemas.
award_quick = Patas veloces
award_quick_help = Clásico: gana con { $count } segundos de sobra.
award_level = Siete vidas
award_streak = De la casa
about_classic = Recoge siete gemas antes de que acabe el tiempo.
about_burrows = Corre a por las gemas en 24 cuevas.
