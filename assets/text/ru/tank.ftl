title = Танковый бой
enemies = Враги
enemy_count =
    { $count ->
        [one] { $count } враг
        [few] { $count } врага
       *[other] { $count } врагов
    }
tank_colour = Цвет танка
patrol = Патруль
defensive = Защитник
aggressive = Штурмовик
own_stage = Твой этап
workshop = Редактор
about_workshop = Рисуй свои уровни и делись ими.
meadow = Луг
dunes = Дюны
snow = Снега
foundry = Литейная
beyond = За гранью
uncharted = Сектор { $level }
medals_won = Медали: { $won } из { $count }
cleared = Пройден
unharmed = Без потерь
under_par = Быстрее { $seconds } с
time_taken = Твоё время
try_my_stage = Танковый бой: пройди мой этап «{ $name }»!
beat_my_score = Танковый бой, «{ $name }»: побей мой счёт { $score }!
shield = Щит
shield_help = Защита на 8 секунд.
speed = Разгон
speed_help = На 50% быстрее на 10 секунд.
freeze = Заморозка
freeze_help = Все враги замрут на 5 секунд.
mines = Мины
mines_help = На ходу оставишь за собой три.
life = Ещё жизнь
life_help = Появляется после потери жизни.
scout = Скаут
scout_help = Быстрый, едет прямо на тебя.
armoured = Броневик
armoured_help = Медленный, нужно три попадания.
mortar = Мортира
mortar_help = Бьёт через стены. Уйди из красного круга!
ram = Таран
ram_help = Увернись от рывка и бей.
windmill = Мельница
windmill_help = Бьёт сразу в четыре стороны.
hailstorm = Град
hailstorm_help = Сбрасывает по пять бомб.
warlord = Воевода
warlord_help = Сразу после выстрела он без щита.
new_stage = Новый этап
paste_a_link = Вставить ссылку
open_a_file = Открыть файл
stage_name = Имя этапа
rename = Имя
save_file = В файл
really_delete = Удалить этот этап?
erase = Ластик
brick = Кирпич
steel = Сталь
water = Вода
mud = Грязь
player = Старт
entry = Враг
crate = Ящик
nib = Размер
mirror = Зеркало
brush = Кисть
line = Линия
fill = Залить
pan = Сдвиг
zoom = Лупа
undo = Отмена
redo = Вернуть
menu = Меню
test = Тест
ready = Сохранено, можно играть.
ready_untouched = Можно играть. Рисуй, чтобы сохранить.
no_start = Выбери «Старт» и поставь танк.
no_entry = Нужен хотя бы один «Враг».
too_many_starts = Ряд { $row }, столбец { $column }: третий старт — лишний.
no_room = Ряд { $row }, столбец { $column }: танку нужно 2×2 пустых клетки.
cut_off = Ряд { $row }, столбец { $column }: танк отрезан сталью или водой.
file_too_large = Файл больше 64 КБ, значит, это не этап.
unknown_letter = Ряд { $row }, столбец { $column }: допустимы лишь . # B ~ % @ E * T I O H D 1-9
row_length =
    { $count ->
        [one] В ряду { $row } — { $count } клетка, а нужно 36.
        [few] В ряду { $row } — { $count } клетки, а нужно 36.
       *[other] В ряду { $row } — { $count } клеток, а нужно 36.
    }
too_few_rows =
    { $count ->
        [one] В файле { $count } ряд клеток, а нужно 36.
        [few] В файле { $count } ряда клеток, а нужно 36.
       *[other] В файле { $count } рядов клеток, а нужно 36.
    }
too_many_rows = Строка { $line }: в этапе только 36 рядов.
unknown_tiles = Строка { $line }: tiles — это meadow, dunes, snow или foundry.
learn_drive_touch = Рули крестовиной или веди пальцем по полю
learn_drive_keys = Рули стрелками
learn_drive_pad = Рули стиком или крестовиной
learn_reload = Перезарядка — 2 с. Не стой на красных линиях!
learn_crate = В золотом ящике — три разрывных снаряда
brick_help = Рушится за три удара. Один слой не укроет.
steel_help = Держит танки, снаряды и взрывы.
water_help = Танк не пройдёт, снаряд пролетит.
mud_help = Замедляет танк вдвое.
own_shell = Твой снаряд
own_shell_help = Раз в 2 с. Может сбить вражеский.
hostile_shell = Снаряд врага
hostile_shell_help = О нём предупреждает пунктир.
special_shells = Разрывные снаряды
crate_help = Три штуки — тому, кто успеет первым.
patrol_help = Едет по маршруту, пока не увидит тебя.
defensive_help = Прячется, бьёт из засады, уклоняется.
aggressive_help = Рвётся к тебе, даже сквозь кирпич.
tanks_destroyed = Подбито танков
shells_stopped = Сбито снарядов
award_kills = Металлолом
award_kills_help =
    { $count ->
        [one] Подбей { $count } танк.
        [few] Подбей { $count } танка.
       *[other] Подбей { $count } танков.
    }
award_cancels = Лоб в лоб
award_cancels_help =
    { $count ->
        [one] Сбей { $count } снаряд.
        [few] Сбей { $count } снаряда.
       *[other] Сбей { $count } снарядов.
    }
award_ram = Матадор
award_ram_help = Победи первого босса кампании.
award_throne = Узурпатор
award_throne_help = Пройди все 36 этапов.
award_medals = Орденоносец
award_medals_help =
    { $count ->
        [one] Получи { $count } медаль.
        [few] Получи { $count } медали.
       *[other] Получи { $count } медалей.
    }
award_streak = Перекличка
back = Назад
ready_unsaved = Играть можно, но не сохранено.
duplicate = Копировать
no_rows = Это не этап. Этап — это 36 строк по 36 знаков из . # B ~ % @ E * T I O H D 1-9
in_the_copy = Это копия. Оригинал — в твоём редакторе.
trees = Деревья
trees_help = Скрывают танк, пока он не выстрелит.
ice = Лёд
ice_help = Отпустишь — танк скользит дальше.
barrel = Бочка
barrel_help = Рвётся от снаряда и ранит своих и чужих.
base = База
base_help = Если она падёт, этап проигран.
base_fell = База пала
too_many_bases = Ряд { $row }, столбец { $column }: база может быть только одна.
no_room_for_a_base = Ряд { $row }, столбец { $column }: базе нужно 2×2 пустых клетки.
about_classic = Уничтожь все танки. Каждый уровень быстрее.
about_campaign = Пройди 36 этапов в четырёх краях и собери медали.
about_versus = До четырёх танков бьются раунд за раундом.
about_challenge = Один этап из мастерской или от друга.
