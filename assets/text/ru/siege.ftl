map_number = Карта { $level }
daily_map = Карта дня
downs = Холмы
dunes = Дюны
frost = Мерзлота
embers = Пепелище
lane = Зелёная тропа
bends = Окольный путь
fork = Развилка
crossing = Перекрёсток
gates = Двое ворот
oasis = Оазис
mesa = Плато
buried = Путь в песках
passes = Два перевала
keep = Крепость
lake = Стылое озеро
tide = Клещи
causeway = Дамба
delta = Три реки
ledges = Уступы
summit = Вершина
stars_won = Звёзды: { $won } из { $count }
opens = Откроет: { $name }
wave_count =
    { $count ->
        [one] { $count } волна
        [few] { $count } волны
       *[other] { $count } волн
    }
best_wave = Лучшая волна { $wave }
star_won = Победа
star_lives =
    { $count ->
        [one] { $count } жизнь цела
        [few] { $count } жизни целы
       *[other] { $count } жизней цело
    }
lives_kept = Запас жизней
got_through = Прорвались
last_wave = Это последняя волна
sniper = Снайпер
sniper_help = Бьёт далеко, сквозь броню, сперва по лекарям и искрунам.
volley = Залп
volley_help = Бьёт сразу по трём врагам.
freezer = Стужа
freezer_help = Сковывает толпу со всеми её уловками.
shatter = Раскол
shatter_help = Не замедляет. Цель получает на 60% больше урона.
plague = Чума
plague_help = Жертвы лопаются и ранят соседей.
acid = Кислота
acid_help = Снимает броню и стойкость для всех башен.
mortar = Мортира
mortar_help = Бьёт далеко и широко, но не достаёт вблизи.
ram = Таран
ram_help = Бьёт одного, но мощно — и отбрасывает назад.
ray = Луч
ray_help = Не скачет. Сильнее всего ранит крупных врагов.
dynamo = Динамо
dynamo_help = Башни рядом бьют чаще, и их не оглушить.
specialise = Развить
become = Выбрать
dealt = { $tower } · урон { $damage }
meteor = Метеор
meteor_help = Ранит всех наземных в круге.
gale = Шквал
gale_help = Сдувает назад всех в круге, даже летучих.
aim_touch = { $spell }: коснись врагов
aim_keys = { $spell }: наведи и подтверди
bat = Летун
bat_help = Летит напрямик, над пушками и ядом.
golem = Голем
golem_help = Стрелы и лёд нипочём. Нужна пушка или яд.
sparker = Искрун
sparker_help = Оглушает башню рядом и стоек к молнии.
slime = Слизень
slime_help = Делится натрое, стоек к яду. Бей по площади.
blob = Капля
blob_help = Треть слизня, зато быстрее.
healer = Лекарь
healer_help = Лечит соседей, если они не отравлены.
mole = Царь-крот
mole_help = Прячется под землю. Яд достанет и там.
scarab = Скарабей
scarab_help = Привыкает к последнему удару. Сочетай башни.
giant = Снежный гигант
giant_help = Оглушает все башни рядом. Бей издалека.
phoenix = Феникс
phoenix_help = Летает и один раз воскресает.
ember = Уголёк
ember_help = Воскресший феникс, ещё быстрее.
high_ground = Высота
high_ground_help = Башни здесь бьют в полтора раза дальше.
health = { $enemy } · { $health }/{ $full }
banned = Запрет дня: { $tower }
swift = Быстрые враги
no_spells = Сегодня без чар
is_banned = Эта башня сегодня запрещена
locked = Чтобы открыть, пройди больше карт кампании
too_low = Развить можно с уровня { $level }
specialised = Эта башня уже развита
recharging = Будет через { $seconds } с
nobody_there = Там никого не заденет
learn_early = Вызови волну раньше и получи золото
learn_inspect_touch = Коснись врага и узнай, кто это
learn_inspect_keys = Наведи на врага и узнай, кто это
learn_spell_touch = Коснись метеора, затем врагов
learn_spell_keys = Z — выбрать чары, Enter — применить
learn_spell_pad = X — выбрать чары, A — применить
learn_specialise = Башню 3-го уровня теперь можно развить
award_region = Страж
award_campaign = Вершина
award_maps_help =
    { $count ->
        [one] Пройди { $count } карту кампании.
        [few] Пройди { $count } карты кампании.
       *[other] Пройди { $count } карт кампании.
    }
award_stars = Звёздное небо
award_stars_help =
    { $count ->
        [one] Получи { $count } звезду.
        [few] Получи { $count } звезды.
       *[other] Получи { $count } звёзд.
    }
ending = Вершина устояла
ending_words = Последняя волна разбита, дорога затихла. Сегодня башни дают только салют.
