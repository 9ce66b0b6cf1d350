title = Wieże obronne
map = Mapa
meadow = Łąka
switchback = Zygzak
spiral = Spirala
speed_1 = ×1
speed_2 = ×2
speed_3 = ×3
arrow = Kusza
ice = Lód
poison = Jad
cannon = Działo
lightning = Piorun
arrow_trait = szybka, trafia krytycznie
ice_trait = spowalnia o połowę
poison_trait = działa długo, omija pancerz
cannon_trait = razi całą grupę
lightning_trait = skacze na trzech innych
tower_level = { $tower }, poziom { $level }
damage = Siła
dose = Jad
range = Zasięg
interval = Ładowanie
how_to_build = Wybierz plac i wieżę, potem Buduj
build = Buduj
upgrade = Ulepsz
top = Maks.
sell = Sprzedaj
sell_it = Tak, sprzedaj
keep = Zostaw
target = Cel
aim_first = Czołowy
aim_strongest = Silny
aim_nearest = Bliski
start = Start!
call_now = Nowa fala
enemies_left = Wrogowie
wave = Fala
next = Dalej: { $name }
wave_number = Fala { $wave }
rush_wave = Fala { $wave }: szturm!
heavy_wave = Fala { $wave }: osiłki!
boss_wave = Fala { $wave }: boss!
wave_reached = Osiągnięta fala
too_dear = Brakuje { $count } szt. złota
off_the_field = To już poza polem
on_the_road = Nie można budować na drodze
not_a_site = Buduj na skoszonych placach
occupied = Tu już stoi wieża
no_tower = Tu nie ma wieży
at_top_level = Ma już poziom 5
wave_under_way = Fala jeszcze trwa
already_lost = Gra skończona
cannot_revive = Wskrzesić można raz, po porażce
learn_build_touch = Dotknij jasnego placu przy drodze, potem Buduj
learn_build_keys = Wybierz jasny plac strzałkami. Enter buduje
learn_build_pad = Wybierz jasny plac krzyżakiem. A buduje
learn_wave_touch = Gotowe? Dotknij Start
learn_wave_keys = Gotowe? Spacja wzywa falę
learn_wave_pad = Gotowe? Y wzywa falę
learn_upgrade = Wybierz swoją wieżę, by ją ulepszyć
learn_mix = Najlepiej łączyć różne wieże
learn_mix_keys = Klawisze 1–5 wybierają wieżę. Łącz różne
learn_mix_pad = RB wybiera wieżę, B sprzedaje, LB zmienia tempo
arrow_help = Tania i szybka, trafia krytycznie.
ice_help = Spowalnia o połowę.
poison_help = Rani długo, przez każdy pancerz.
cannon_help = Powolne, razi całą grupę.
lightning_help = Skacze na trzech innych.
plot = Plac
plot_help = Tylko tu stają wieże.
walker = Piechur
walker_help = Zwykły szeregowy.
runner = Biegacz
runner_help = Szybki i wątły. Użyj lodu.
brute = Osiłek
brute_help = Powolny, w pancerzu. Użyj jadu.
boss = Boss
boss_help = Szarżuje, osłania się i wzywa sługi.
minion = Sługa
minion_help = Przybywa na zew bossa.
exit = Brama
exit_help = Każdy, kto tu dotrze, odbiera życia.
bosses_beaten = Pokonane bossy
award_ten = Twardy opór
award_many = Nie do zdarcia
award_wave_help = Dotrwaj do fali { $count }.
award_kills = Deratyzacja
award_kills_help =
    { $count ->
        [one] Pokonaj { $count } wroga.
        [few] Pokonaj { $count } wrogów.
       *[other] Pokonaj { $count } wrogów.
    }
award_bosses = Zguba gigantów
award_bosses_help =
    { $count ->
        [one] Pokonaj { $count } bossa.
        [few] Pokonaj { $count } bossy.
       *[other] Pokonaj { $count } bossów.
    }
award_towers = Mistrz budowy
award_towers_help = Miej naraz wszystkie pięć wież na poziomie 5.
award_streak = Nocna warta
endless = Bez końca
about_endless = Broń drogi przez jak najwięcej fal.
about_campaign = Wygraj 16 map. Dają czary i nowe wieże.
