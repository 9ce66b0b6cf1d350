title = Чёрная мамба
goal =
    { $count ->
        [one] Собери семь алмазов за { $count } секунду. Каждый будит новую змею.
        [few] Собери семь алмазов за { $count } секунды. Каждый будит новую змею.
       *[other] Собери семь алмазов за { $count } секунд. Каждый будит новую змею.
    }
seconds =
    { $count ->
        [one] { $count } секунда
        [few] { $count } секунды
       *[other] { $count } секунд
    }
time = Время
gems = Алмазы
bitten = Укус!
out_of_time = Время вышло!
learn_step_touch = Шагай крестовиной. Добудь алмаз!
learn_step_keys = Шагай стрелками. Добудь алмаз!
learn_step_pad = Шагай крестовиной. Добудь алмаз!
mouse = Ты
mouse_help = Нажатие — шаг. Зажми для бега.
gem_help = Семь — победа. Каждый будит змею.
snake = Мамба
snake_help = Одно касание — конец игры.
crack = Трещина
crack_help = Где треснула земля, вылезет змея.
time_help = Его остаток превратится в очки.
rounds_won = Победы
award_first = В цвете
award_first_help = Собери все семь алмазов.
award_wins = Заклинатель змей
award_wins_help =
    { $count ->
        [one] Выиграй { $count } раунд.
        [few] Выиграй { $count } раунда.
       *[other] Выиграй { $count } раундов.
    }
award_gems = Скопидом
award_gems_help =
    { $count ->
        [one] Собери { $count } алмаз.
        [few] Собери { $count } алмаза.
       *[other] Собери { $count } алмазов.
    }
award_quick = Быстрые лапки
award_quick_help =
    { $count ->
        [one] Классика: победи с запасом в { $count } секунду.
        [few] Классика: победи с запасом в { $count } секунды.
       *[other] Классика: победи с запасом в { $count } секунд.
    }
award_level = Девять жизней
award_streak = Старожил
about_classic = Собери семь самоцветов, пока не вышло время.
about_burrows = Собирай самоцветы на время в 24 норах.
