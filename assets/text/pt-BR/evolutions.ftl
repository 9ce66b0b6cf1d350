fireworks = Fogos
fireworks_line = Sua bala solta mais balas enquanto voa.
phalanx = Falange
phalanx_line = Você atira uma parede de sete balas.
volcano = Vulcão
volcano_line = Seis labaredas explodem onde sua bala cai.
earthquake = Terremoto
earthquake_line = Cada tiro esmaga tudo ao seu redor.
thunderstorm = Tempestade
thunderstorm_line = O acerto salta para mais cinco tanques.
scrap = Anel de Sucata
scrap_line = Gira ao seu redor e bate. A sucata o recarrega.
wave = Maremoto
wave_line = Cada tiro lança uma onda gelada sobre os muros.
sunbeam = Raio de Sol
sunbeam_line = Um raio queima o campo e vara qualquer muro.
jack = Caixa Surpresa
jack_line = Seu boneco explode com um baita estrondo.
evolution = Evolução!
completes = Leva a: { $name }
clue = Surge de { $name } e mais uma peça.
recipe = { $name } + { $words }
evolutions_found = { $found } de { $count } evoluções achadas
plain_tanks = Tanques comuns
scouts = Batedores
mortars = Morteiros
armoured_tanks = Blindados
elites =
    { $count ->
        [one] { $count } elite
       *[other] { $count } elites
    }
list = { $name }, { $words }
best_shot =
    { $count ->
        [one] Melhor tiro: { $count } tanque
       *[other] Melhor tiro: { $count } tanques
    }
shot_down = Uma bala acertou você
blown_up = Uma explosão pegou você
run_over = Atropelaram você
finish_expeditions =
    { $count ->
        [one] Jogue { $count } expedição até o fim.
       *[other] Jogue { $count } expedições até o fim.
    }
win_fights = Vença { $count } lutas em expedições.
beat_bosses = Derrote { $count } chefes em expedições.
fight_evolved = Vença { $count } lutas com uma evolução.
one_shot = Destrua { $count } tanques com um tiro numa expedição.
or_stage = Ou vença o nível { $level } da campanha.
favourite = Peça favorita de { $name }: { $words }
