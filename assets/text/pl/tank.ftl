title = Bitwa czołgów
enemies = Wrogowie
enemy_count =
    { $count ->
        [one] { $count } wróg
        [few] { $count } wrogów
       *[other] { $count } wrogów
    }
tank_colour = Kolor czołgu
patrol = Patrol
defensive = Obrońca
aggressive = Napastnik
own_stage = Twoja plansza
workshop = Warsztat
about_workshop = Rysuj własne plansze i dziel się nimi.
meadow = Łąka
dunes = Wydmy
snow = Śniegi
foundry = Huta
beyond = Bezkres
uncharted = Sektor { $level }
medals_won =
    { $count ->
        [one] { $won } z { $count } medalu
        [few] { $won } z { $count } medali
       *[other] { $won } z { $count } medali
    }
cleared = Zaliczona
unharmed = Bez strat
under_par = Poniżej { $seconds } s
time_taken = Twój czas
try_my_stage = Bitwa czołgów: oto moja plansza „{ $name }”!
beat_my_score = Pobij mój wynik { $score } na „{ $name }” w Bitwie czołgów!
shield = Osłona
shield_help = Chroni przez 8 sekund.
speed = Turbo
speed_help = O połowę szybciej przez 10 sekund.
freeze = Paraliż
freeze_help = Wrogowie stają na 5 sekund.
mines = Miny
mines_help = Jadąc, zostawiasz za sobą trzy.
life = Nowe życie
life_help = Pojawia się, gdy jedno stracisz.
scout = Zwiad
scout_help = Szybki, jedzie prosto na ciebie.
armoured = Pancerny
armoured_help = Powolny, pada po trzech ciosach.
mortar = Moździerz
mortar_help = Strzela nad murami. Opuść czerwony krąg!
ram = Taran
ram_help = Uniknij szarży, potem strzelaj.
windmill = Wiatrak
windmill_help = Strzela w cztery strony naraz.
hailstorm = Gradobicie
hailstorm_help = Zrzuca pięć bomb naraz.
warlord = Watażka
warlord_help = Tuż po strzale traci osłonę.
new_stage = Nowa plansza
paste_a_link = Wklej link
open_a_file = Otwórz plik
stage_name = Nazwa planszy
rename = Nazwa
save_file = Zapisz plik
really_delete = Usunąć tę planszę?
erase = Gumka
brick = Cegła
steel = Stal
water = Woda
mud = Błoto
player = Start
entry = Wróg
crate = Skrzynia
nib = Rozmiar
mirror = Lustro
brush = Pędzel
line = Linia
fill = Zalej
pan = Przesuń
zoom = Lupa
undo = Cofnij
redo = Ponów
menu = Menu
test = Test
ready = Zapisana i gotowa do gry.
ready_untouched = Gotowa do gry. Rysuj, by ją zapisać.
no_start = Postaw czołg narzędziem Start.
no_entry = Postaw choć jednego Wroga.
too_many_starts = Rząd { $row }, kolumna { $column }: trzeci Start to o jeden za dużo.
no_room = Rząd { $row }, kolumna { $column }: czołg wymaga 2×2 wolnych pól.
cut_off = Rząd { $row }, kolumna { $column }: stal lub woda odcina ten czołg.
file_too_large = Plik ma ponad 64 KB, więc to nie plansza.
unknown_letter = Rząd { $row }, kolumna { $column }: to żaden ze znaków . # B ~ % @ E * T I O H D 1-9
row_length =
    { $count ->
        [one] Rząd { $row } ma { $count } pole, a musi mieć 36.
        [few] Rząd { $row } ma { $count } pola, a musi mieć 36.
       *[other] Rząd { $row } ma { $count } pól, a musi mieć 36.
    }
too_few_rows =
    { $count ->
        [one] Plik ma { $count } rząd pól, a musi mieć 36.
        [few] Plik ma { $count } rzędy pól, a musi mieć 36.
       *[other] Plik ma { $count } rzędów pól, a musi mieć 36.
    }
too_many_rows = Wiersz { $line }: plansza kończy się po 36 rzędach.
unknown_tiles = Wiersz { $line }: tiles to meadow, dunes, snow lub foundry.
learn_drive_touch = Jedź padem lub przesuwaj palcem
learn_drive_keys = Kieruj strzałkami
learn_drive_pad = Kieruj drążkiem lub krzyżakiem
learn_reload = Ładowanie trwa 2 s. Unikaj czerwonych linii!
learn_crate = Złota skrzynia daje trzy pociski burzące
brick_help = Pada po trzech trafieniach. Jedna warstwa nie chroni.
steel_help = Zatrzymuje czołgi, pociski i wybuchy.
water_help = Zatrzymuje czołgi, ale nie pociski.
mud_help = Spowalnia czołg o połowę.
own_shell = Twój pocisk
own_shell_help = Jeden co 2 s. Może strącić wrogi pocisk.
hostile_shell = Pocisk wroga
hostile_shell_help = Ostrzega o nim linia z kropek.
special_shells = Pociski burzące
crate_help = Trzy sztuki. Kto pierwszy, ten lepszy.
patrol_help = Trzyma się trasy, aż cię zobaczy.
defensive_help = Kryje się, wyjeżdża na strzał i robi uniki.
aggressive_help = Ściga cię, choćby przez cegły.
tanks_destroyed = Zniszczone czołgi
shells_stopped = Strącone pociski
award_kills = Złomiarz
award_kills_help =
    { $count ->
        [one] Zniszcz { $count } czołg.
        [few] Zniszcz { $count } czołgi.
       *[other] Zniszcz { $count } czołgów.
    }
award_cancels = Nos w nos
award_cancels_help =
    { $count ->
        [one] Strąć { $count } pocisk.
        [few] Strąć { $count } pociski.
       *[other] Strąć { $count } pocisków.
    }
award_ram = Matador
award_ram_help = Pokonaj pierwszego bossa w kampanii.
award_throne = Uzurpator
award_throne_help = Ukończ wszystkie 36 plansz.
award_medals = Z orderami
award_medals_help =
    { $count ->
        [one] Zdobądź { $count } medal.
        [few] Zdobądź { $count } medale.
       *[other] Zdobądź { $count } medali.
    }
award_streak = Apel
back = Wróć
ready_unsaved = Gotowa do gry, ale niezapisana.
duplicate = Powiel
no_rows = To nie plansza. Plansza to 36 wierszy po 36 znaków spośród . # B ~ % @ E * T I O H D 1-9
in_the_copy = To kopia. Oryginał jest w twoim warsztacie.
trees = Drzewa
trees_help = Kryją czołg, dopóki nie strzeli.
ice = Lód
ice_help = Gdy puścisz, czołg sunie dalej.
barrel = Beczka
barrel_help = Trafiona wybucha i rani obie strony.
base = Baza
base_help = Jeśli padnie, przegrywasz planszę.
base_fell = Baza padła
too_many_bases = Rząd { $row }, kolumna { $column }: plansza ma tylko jedną bazę.
no_room_for_a_base = Rząd { $row }, kolumna { $column }: baza wymaga 2×2 wolnych pól.
about_classic = Zniszcz wszystkie czołgi. Każdy poziom jest szybszy.
about_campaign = Przejdź 36 plansz w czterech krainach i zdobądź medale.
about_versus = Do czterech czołgów walczy runda po rundzie.
about_challenge = Jedna plansza z warsztatu lub od znajomego.
