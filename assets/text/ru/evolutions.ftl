fireworks = Салют
fireworks_line = Снаряд на лету сыплет новыми снарядами.
phalanx = Фаланга
phalanx_line = Стреляешь стеной из семи снарядов.
volcano = Вулкан
volcano_line = Где упал снаряд, рвутся шесть огненных шаров.
earthquake = Землетрясение
earthquake_line = Каждый выстрел крушит всё вокруг тебя.
thunderstorm = Гроза
thunderstorm_line = Удар скачет ещё на пять танков.
scrap = Кольцо лома
scrap_line = Лом кружит и бьёт врагов. Обломки его пополняют.
wave = Цунами
wave_line = Выстрел гонит ледяную волну поверх стен.
sunbeam = Луч солнца
sunbeam_line = Луч жжёт через всё поле, сквозь любые стены.
jack = Сюрприз
jack_line = Твой ложный танк взрывается с грохотом.
evolution = Эволюция!
completes = Откроет: { $name }
clue = Нужны { $name } и ещё одна деталь.
recipe = { $name } + { $words }
evolutions_found = Найдено эволюций: { $found } из { $count }
plain_tanks = Обычные танки
scouts = Скауты
mortars = Мортиры
armoured_tanks = Броневики
elites =
    { $count ->
        [one] { $count } элитный
        [few] { $count } элитных
       *[other] { $count } элитных
    }
list = { $name }, { $words }
best_shot =
    { $count ->
        [one] Лучший выстрел: { $count } танк
        [few] Лучший выстрел: { $count } танка
       *[other] Лучший выстрел: { $count } танков
    }
shot_down = В тебя попал снаряд
blown_up = Тебя задело взрывом
run_over = Тебя раздавили
finish_expeditions =
    { $count ->
        [one] Сыграй { $count } поход до конца.
        [few] Сыграй { $count } похода до конца.
       *[other] Сыграй { $count } походов до конца.
    }
win_fights =
    { $count ->
        [one] Выиграй { $count } бой в походах.
        [few] Выиграй { $count } боя в походах.
       *[other] Выиграй { $count } боёв в походах.
    }
beat_bosses =
    { $count ->
        [one] Победи { $count } босса в походах.
        [few] Победи { $count } босса в походах.
       *[other] Победи { $count } боссов в походах.
    }
fight_evolved =
    { $count ->
        [one] Выиграй { $count } бой с эволюцией.
        [few] Выиграй { $count } боя с эволюцией.
       *[other] Выиграй { $count } боёв с эволюцией.
    }
one_shot =
    { $count ->
        [one] Подбей в походе { $count } танк одним выстрелом.
        [few] Подбей в походе { $count } танка одним выстрелом.
       *[other] Подбей в походе { $count } танков одним выстрелом.
    }
or_stage = Или пройди уровень { $level } кампании.
favourite = { $name } больше всего любит деталь «{ $words }»
