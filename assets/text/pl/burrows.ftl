name_first = Pierwsze kroki
name_rooms = Cztery pokoje
name_snail = Muszla
name_pillars = Filary
name_holes = Mysie dziury
name_larder = Spiżarnia
name_sentry = Warta
name_grass = Wysoka trawa
name_hedges = Żywopłoty
name_lock = Pod kluczem
name_doors = Które drzwi?
name_vault = Skarbiec
name_nap = Drzemka
name_doormat = Wycieraczka
name_dorm = Sypialnia
name_thin = Kruchy grunt
name_isles = Cztery wyspy
name_once = Tylko raz
name_eight = Ósemka
name_warren = Korytarze
name_meadow = Nocna łąka
name_gauntlet = Ciężka próba
name_keyring = Pęk kluczy
name_lair = Leże mamby
page_1 = Piwnica
page_2 = Ogród
page_3 = Strych
page_4 = Głębia
medals_won =
    { $count ->
        [one] { $won } z { $count } medalu
        [few] { $won } z { $count } medali
       *[other] { $won } z { $count } medali
    }
cut_off = Brak drogi!
learn_run_touch = Przesuń palcem. Biegniesz aż do ściany
learn_run_keys = Wciśnij strzałkę. Biegniesz aż do ściany
learn_run_pad = Wciśnij krzyżak. Biegniesz aż do ściany
learn_stop_touch = Dotknij pola, by stanąć
learn_stop_keys = Wciśnij { $key }, by stanąć
learn_stop_pad = Wciśnij A, by stanąć
wall = Ściana
wall_help = Skręć wcześniej: wejdziesz w najbliższą lukę.
tunnel = Tunel
tunnel_help = Tylko ty się w nim mieścisz.
grass = Trawa
grass_help = Węże cię w niej nie widzą.
key = Klucz
key_help = Każdy otwiera jedne drzwi.
crumble = Kruchy grunt
crumble_help = Zapada się za tobą.
chaser = Łowca
chaser_help = Goni, gdy cię widzi. Nieco wolniejszy od ciebie.
guard = Strażnik
guard_help = Okrąża klejnot. Wejdź za jego ogonem.
sleeper = Śpioch
sleeper_help = Miń jego głowę, a ruszy za tobą. Potem zaśnie.
award_six = Mysz z piwnicy
award_all = Wyjście z głębi
award_cleared_help =
    { $count ->
        [one] Ukończ { $count } norę.
        [few] Ukończ { $count } nory.
       *[other] Ukończ { $count } nor.
    }
award_medals = Złote wąsiki
award_medals_help =
    { $count ->
        [one] Zdobądź { $count } medal w norach.
        [few] Zdobądź { $count } medale w norach.
       *[other] Zdobądź { $count } medali w norach.
    }
ending = Nareszcie w domu
ending_words = Mamba zaplątała się w supeł, a cała rodzina śpi na klejnotach.
