name_first = Первые шаги
name_rooms = Четыре зала
name_snail = Улитка
name_pillars = Столбы
name_holes = Лазейки
name_larder = Кладовка
name_sentry = Часовой
name_grass = Заросли
name_hedges = Изгороди
name_lock = Под замком
name_doors = Какая дверь?
name_vault = Хранилище
name_nap = Тихий час
name_doormat = Коврик
name_dorm = Спальня
name_thin = Тонкий пол
name_isles = Островки
name_once = Только раз
name_eight = Восьмёрка
name_warren = Катакомбы
name_meadow = Ночной луг
name_gauntlet = Сквозь строй
name_keyring = Ключница
name_lair = Логово мамбы
page_1 = Погреб
page_2 = Сад
page_3 = Чердак
page_4 = Глубины
medals_won = Медали: { $won } из { $count }
cut_off = Пути нет!
learn_run_touch = Проведи пальцем — и побежишь до стены
learn_run_keys = Нажми стрелку — и побежишь до стены
learn_run_pad = Нажми крестовину — и побежишь до стены
learn_stop_touch = Коснись поля, чтобы встать
learn_stop_keys = Остановка — { $key }
learn_stop_pad = Остановка — A
wall = Стена
wall_help = Поверни заранее — войдёшь в первый проход.
tunnel = Лаз
tunnel_help = Тут пролезешь только ты.
grass = Трава
grass_help = В ней змеи тебя не видят.
key = Ключ
key_help = Один ключ — одна дверь.
crumble = Тонкий пол
crumble_help = Рушится за тобой.
chaser = Охотница
chaser_help = Увидит — погонится, но ты чуть быстрее.
guard = Сторож
guard_help = Кружит у алмаза. Проскочи за хвостом.
sleeper = Соня
sleeper_help = Пройдёшь у головы — погонится, потом уснёт.
award_six = Мышь из погреба
award_all = Из глубин
award_cleared_help =
    { $count ->
        [one] Пройди { $count } нору.
        [few] Пройди { $count } норы.
       *[other] Пройди { $count } нор.
    }
award_medals = Золотые усики
award_medals_help =
    { $count ->
        [one] Получи { $count } медаль в норах.
        [few] Получи { $count } медали в норах.
       *[other] Получи { $count } медалей в норах.
    }
ending = Наконец-то дома
ending_words = Мамба завязалась узлом, а вся семья спит на алмазах.
