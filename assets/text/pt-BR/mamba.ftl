title = Mamba Negra
goal = Pegue sete joias em { $count } segundos. Cada uma acorda mais uma cobra.
seconds =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
time = Tempo
gems = Joias
bitten = Picado!
out_of_time = Acabou o tempo!
learn_step_touch = Ande com o direcional. Pegue a joia!
learn_step_keys = Ande com as setas. Pegue a joia!
learn_step_pad = Ande com o direcional. Pegue a joia!
mouse = Você
mouse_help = Um toque, um passo. Segure para correr.
gem_help = Sete vencem. Cada uma acorda uma cobra.
snake = Mamba
snake_help = Um toque e o jogo acaba.
crack = Fenda
crack_help = Onde o chão racha, sai uma cobra.
time_help = O que sobrar vira pontos.
rounds_won = Rodadas ganhas
award_first = Em Cores
award_first_help = Pegue as sete joias.
award_wins = Encanta-Cobras
award_wins_help = Vença { $count } rodadas.
award_gems = Acumulador
award_gems_help = Pegue { $count } joias.
award_quick = Patas Ágeis
award_quick_help = Clássico: vença com { $count } segundos de sobra.
award_level = Sete Vidas
award_streak = Da Casa
about_classic = Pegue sete joias antes que o tempo acabe.
about_burrows = Corra atrás das joias em 24 tocas.
