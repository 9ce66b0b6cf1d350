title = Астрокарьер
touch_controls = Управление
stick_hint = Стик направляет корабль. Отведи его до края для разгона.
buttons_hint = Один палец — поворот. Другой — разгон и огонь.
large_rocks = Большие камни
medium_rocks = Средние камни
small_rocks = Мелкие камни
saucers = НЛО
learn_fly_keys = Влево и вправо — поворот, вверх — разгон
learn_fly_pad = Крестовина — поворот, вверх — разгон
learn_edges = Что уходит за край, появляется с другого
ship = Твой корабль
ship_help = Дрейфует. Тормози встречным разгоном.
large_help = Делятся надвое, а потом ещё раз.
small_help = Самые быстрые и самые ценные.
saucer_help = НЛО стреляет в ответ. Двигайся!
bolt = Твой выстрел
bolt_help = Зажми огонь и бей очередью.
plasma = Выстрел НЛО
plasma_help = Одно касание — минус жизнь.
rocks_broken = Разбито камней
award_rocks = Камнедробилка
award_rocks_help =
    { $count ->
        [one] Разбей { $count } камень.
        [few] Разбей { $count } камня.
       *[other] Разбей { $count } камней.
    }
award_saucers = Первый контакт
award_saucers_help = Сбей { $count } НЛО.
award_five = Сквозь пояс
award_ten = Среди звёзд
award_score = Ас
award_streak = На орбите
score_help =
    { $count ->
        [one] Классика: набери { $count } очко за игру.
        [few] Классика: набери { $count } очка за игру.
       *[other] Классика: набери { $count } очков за игру.
    }
extra_life = Ещё жизнь!
about_classic = Разбей все камни, уровень за уровнем.
