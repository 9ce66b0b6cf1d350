paints = Краски
plain = Обычная
gold = Золото
ember = Пламя
nebula = Туманность
rainbow = Радуга
no_trail = Без следа
sparks = След из искр
hearts = След из сердец
bubbles = След из пузырей
stars = След из звёзд
worn = Выбрано
medals =
    { $count ->
        [one] { $count } медаль
        [few] { $count } медали
       *[other] { $count } медалей
    }
medals_held = Медали и звёзды во всех играх: { $count }
win_medals =
    { $count ->
        [one] Получи { $count } медаль или звезду.
        [few] Получи { $count } медали или звезды.
       *[other] Получи { $count } медалей или звёзд.
    }
opened = Открыто: { $name }
next_goal = Далее: { $name }
streak = Серия: { $count } · день пропуска прощается
