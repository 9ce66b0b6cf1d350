title = Оборона башен
map = Карта
meadow = Луг
switchback = Зигзаг
spiral = Спираль
speed_1 = ×1
speed_2 = ×2
speed_3 = ×3
arrow = Стрела
ice = Лёд
poison = Яд
cannon = Пушка
lightning = Молния
arrow_trait = бьёт часто, иногда критом
ice_trait = замедляет вдвое
poison_trait = жжёт долго, сквозь броню
cannon_trait = бьёт по площади
lightning_trait = задевает ещё троих
tower_level = { $tower }, уровень { $level }
damage = Урон
dose = Яд
range = Радиус
interval = Зарядка
how_to_build = Выбери клетку, башню и жми «Строить»
build = Строить
upgrade = Улучшить
top = Макс.
sell = Продать
sell_it = Да, продать
keep = Оставить
target = Цель
aim_first = Первый
aim_strongest = Сильный
aim_nearest = Ближний
start = Старт!
call_now = Ещё волна
enemies_left = Врагов
wave = Волна
next = Далее: { $name }
wave_number = Волна { $wave }
rush_wave = Волна { $wave }: набег!
heavy_wave = Волна { $wave }: броня!
boss_wave = Волна { $wave }: босс!
wave_reached = Последняя волна
too_dear = Не хватает золота: { $count }
off_the_field = Это за краем поля
on_the_road = На дороге строить нельзя
not_a_site = Строй на светлых участках
occupied = Здесь уже стоит башня
no_tower = Здесь нет башни
at_top_level = У неё уже 5-й уровень
wave_under_way = Волна ещё идёт
already_lost = Игра окончена
cannot_revive = Ожить можно раз, после поражения
learn_build_touch = Выбери светлый участок у дороги и жми «Строить»
learn_build_keys = Стрелки — выбор светлого участка, Enter — строить
learn_build_pad = Крестовина — выбор светлого участка, A — строить
learn_wave_touch = Пора? Жми «Старт»
learn_wave_keys = Пора? Пробел запустит волну
learn_wave_pad = Пора? Y запустит волну
learn_upgrade = Выбери свою башню, чтобы улучшить
learn_mix = Лучше сочетать разные башни
learn_mix_keys = Клавиши 1–5 — выбор башни. Сочетай разные
learn_mix_pad = RB — выбор башни, B — продать, LB — скорость
arrow_help = Дешёвая, бьёт часто, иногда критом.
ice_help = Замедляет врагов вдвое.
poison_help = Жжёт долго, сквозь любую броню.
cannon_help = Бьёт редко, но по площади.
lightning_help = Задевает ещё троих.
plot = Участок
plot_help = Башни стоят только здесь.
walker = Пехота
walker_help = Рядовые бойцы.
runner = Бегун
runner_help = Быстр и хрупок. Нужен лёд.
brute = Громила
brute_help = Медленный, в броне. Нужен яд.
boss = Босс
boss_help = Делает рывки, ставит щит и зовёт слуг.
minion = Слуга
minion_help = Приходит на зов босса.
exit = Ворота
exit_help = Каждый дошедший отнимает жизни.
bosses_beaten = Побито боссов
award_ten = Держимся
award_many = Твердыня
award_wave_help = Дойди до волны { $count }.
award_kills = Зачистка
award_kills_help =
    { $count ->
        [one] Победи { $count } врага.
        [few] Победи { $count } врага.
       *[other] Победи { $count } врагов.
    }
award_bosses = Гроза великанов
award_bosses_help =
    { $count ->
        [one] Победи { $count } босса.
        [few] Победи { $count } босса.
       *[other] Победи { $count } боссов.
    }
award_towers = Зодчий
award_towers_help = Собери все пять башен 5-го уровня сразу.
award_streak = Ночная стража
endless = Без конца
about_endless = Удержи дорогу как можно больше волн.
about_campaign = Выиграй 16 карт. Они дают чары и новые башни.
