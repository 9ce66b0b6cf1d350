fireworks = Pirotecnia
fireworks_line = Tu bala suelta más balas mientras vuela.
phalanx = Falange
phalanx_line = Disparas un muro de siete balas.
volcano = Volcán
volcano_line = Brotan seis llamaradas donde cae tu bala.
earthquake = Terremoto
earthquake_line = Cada disparo destroza todo a tu alrededor.
thunderstorm = Tormenta
thunderstorm_line = El golpe salta a cinco tanques más.
scrap = Aro de chatarra
scrap_line = Gira a tu alrededor y golpea. La chatarra lo llena.
wave = Maremoto
wave_line = Cada tiro lanza una ola helada sobre los muros.
sunbeam = Rayo de sol
sunbeam_line = Un rayo ardiente cruza el campo y todo muro.
jack = Caja sorpresa
jack_line = Tu muñeco estalla con un gran bum.
evolution = ¡Evolución!
completes = Lleva a: { $name }
clue = Se crea con { $name } y otra pieza.
recipe = { $name } + { $words }
evolutions_found = { $found } de { $count } evoluciones halladas
plain_tanks = Tanques normales
scouts = Ojeadores
mortars = Morteros
armoured_tanks = Blindados
elites = { $count } de élite
list = { $name }, { $words }
best_shot =
    { $count ->
        [one] Mejor tiro: { $count } tanque
       *[other] Mejor tiro: { $count } tanques
    }
shot_down = Te dio una bala
blown_up = Te dio una explosión
run_over = Te atropellaron
finish_expeditions =
    { $count ->
        [one] Juega { $count } expedición hasta el final.
       *[other] Juega { $count } expediciones hasta el final.
    }
win_fights = Gana { $count } combates en expediciones.
beat_bosses = Vence a { $count } jefes en expediciones.
fight_evolved = Gana { $count } combates con una evolución.
one_shot = Destruye { $count } tanques de un tiro en una expedición.
or_stage = O gana el nivel { $level } de la campaña.
favourite = Pieza favorita de { $name }: { $words }
