map_number = Mapa { $level }
daily_map = Mapa dnia
downs = Wzgórza
dunes = Wydmy
frost = Zmarzlina
embers = Zgliszcza
lane = Zielona aleja
bends = Okrężna droga
fork = Rozstaje
crossing = Skrzyżowanie
gates = Dwie bramy
oasis = Oaza
mesa = Góra stołowa
buried = Zasypany trakt
passes = Dwie przełęcze
keep = Baszta
lake = Zimny staw
tide = Kleszcze
causeway = Grobla
delta = Trzy rzeki
ledges = Urwiska
summit = Szczyt
stars_won =
    { $count ->
        [one] { $won } z { $count } gwiazdki
        [few] { $won } z { $count } gwiazdek
       *[other] { $won } z { $count } gwiazdek
    }
opens = Nagroda: { $name }
wave_count =
    { $count ->
        [one] { $count } fala
        [few] { $count } fale
       *[other] { $count } fal
    }
best_wave = Rekord: fala { $wave }
star_won = Sukces
star_lives =
    { $count ->
        [one] Zostało { $count } życie
        [few] Zostały { $count } życia
       *[other] Zostało { $count } żyć
    }
lives_kept = Ocalone życia
got_through = Przedarli się
last_wave = To ostatnia fala
sniper = Snajper
sniper_help = Strzela daleko, przez pancerz, najpierw w znachorów i iskrzyki.
volley = Salwa
volley_help = Strzela do trzech wrogów naraz.
freezer = Mroźnia
freezer_help = Zamraża całą grupę i jej sztuczki.
shatter = Kruszarka
shatter_help = Nie spowalnia. Trafieni dostają 60% więcej obrażeń.
plague = Zaraza
plague_help = Jej ofiary pękają i ranią sąsiadów.
acid = Kwas
acid_help = Zżera pancerz i odporność na wszystkie wieże.
mortar = Moździerz
mortar_help = Razi daleko i szeroko, ale nie trafia z bliska.
ram = Taran
ram_help = Nie razi grupy. Jeden mocny cios odrzuca wroga.
ray = Laser
ray_help = Nie skacze. Najmocniej rani dużych wrogów.
dynamo = Dynamo
dynamo_help = Wieże obok strzelają szybciej i nie da się ich ogłuszyć.
specialise = Przemiana
become = Przemień
dealt = { $tower } · zadano { $damage }
meteor = Meteor
meteor_help = Rani wszystkich na ziemi w swoim kręgu.
gale = Wicher
gale_help = Cofa wszystkich w kręgu, nawet latających.
aim_touch = { $spell }: dotknij wrogów
aim_keys = { $spell }: wyceluj i zatwierdź
bat = Gacek
bat_help = Leci prosto, ponad działami i jadem.
golem = Golem
golem_help = Odporny na kusze i lód. Użyj działa lub jadu.
sparker = Iskrzyk
sparker_help = Ogłusza wieżę obok. Odporny na pioruny.
slime = Szlam
slime_help = Dzieli się na trzy, odporny na jad. Użyj działa.
blob = Glutek
blob_help = Trzecia część szlamu, ale szybsza.
healer = Znachor
healer_help = Leczy sąsiadów, chyba że są zatruci.
mole = Król Kretów
mole_help = Kryje się pod ziemią. Jad działa i tam.
scarab = Skarabeusz
scarab_help = Uodparnia się na ostatni cios. Łącz różne wieże.
giant = Lodowy Gigant
giant_help = Ogłusza wszystkie wieże obok. Strzelaj z daleka.
phoenix = Feniks
phoenix_help = Lata i raz się odradza.
ember = Żar
ember_help = Feniks, odrodzony i szybszy.
high_ground = Wzniesienie
high_ground_help = Wieże sięgają stąd o połowę dalej.
health = { $enemy } · { $health }/{ $full }
banned = Dziś zakaz: { $tower }
swift = Szybcy wrogowie
no_spells = Dziś bez czarów
is_banned = Ta wieża jest dziś zakazana
locked = Wygraj więcej map kampanii, by to odblokować
too_low = Przemiana możliwa od poziomu { $level }
specialised = Jest już po przemianie
recharging = Gotowe za { $seconds } s
nobody_there = Tam nikogo nie trafi
learn_early = Wezwij falę wcześniej, a zyskasz złoto
learn_inspect_touch = Dotknij wroga, by go poznać
learn_inspect_keys = Wskaż wroga, by go poznać
learn_spell_touch = Dotknij meteoru, a potem wrogów
learn_spell_keys = Z wybiera czar, a Enter go rzuca
learn_spell_pad = X wybiera czar, A go rzuca
learn_specialise = Wieżę z poziomem 3 możesz już przemienić
award_region = Strażnik
award_campaign = Szczyt
award_maps_help =
    { $count ->
        [one] Wygraj { $count } mapę kampanii.
        [few] Wygraj { $count } mapy kampanii.
       *[other] Wygraj { $count } map kampanii.
    }
award_stars = Morze gwiazd
award_stars_help =
    { $count ->
        [one] Zdobądź { $count } gwiazdkę.
        [few] Zdobądź { $count } gwiazdki.
       *[other] Zdobądź { $count } gwiazdek.
    }
ending = Szczyt obroniony
ending_words = Ostatnia fala rozbita, droga cichnie. Dziś wieże strzelają tylko fajerwerkami.
