title = Panzerduell
enemies = Gegner
enemy_count = { $count } Gegner
tank_colour = Panzerfarbe
patrol = Streife
defensive = Defensiv
aggressive = Aggressiv
own_stage = Dein Level
workshop = Werkstatt
about_workshop = Zeichne eigene Level und teile sie.
meadow = Wiese
dunes = Dünen
snow = Schneefeld
foundry = Gießerei
beyond = Die Ferne
uncharted = Sektor { $level }
medals_won =
    { $count ->
        [one] { $won } von { $count } Medaille
       *[other] { $won } von { $count } Medaillen
    }
cleared = Geschafft
unharmed = Ohne Verlust
under_par = Unter { $seconds } s
time_taken = Deine Zeit
try_my_stage = Spiel mein Panzerduell-Level „{ $name }“!
beat_my_score = Überbiete meine { $score } auf „{ $name }“ in Panzerduell!
shield = Schild
shield_help = 8 Sekunden kein Schaden.
speed = Turbo
speed_help = 10 Sekunden lang 50 % schneller.
freeze = Starre
freeze_help = Alle Gegner stehen 5 Sekunden still.
mines = Minen
mines_help = Du legst beim Fahren drei hinter dir.
life = Extraleben
life_help = Erscheint, wenn du eins verloren hast.
scout = Späher
scout_help = Schnell, und kommt direkt auf dich zu.
armoured = Gepanzert
armoured_help = Langsam, braucht aber drei Treffer.
mortar = Mörser
mortar_help = Feuert über Mauern. Raus aus dem roten Ring!
ram = Die Ramme
ram_help = Weich ihr aus, dann triff sie.
windmill = Die Windmühle
windmill_help = Feuert in vier Richtungen.
hailstorm = Der Hagelsturm
hailstorm_help = Wirft fünf Bomben auf einmal.
warlord = Der Feldherr
warlord_help = Sein Schild fällt kurz nach dem Schuss.
new_stage = Neues Level
paste_a_link = Link einfügen
open_a_file = Datei öffnen
stage_name = Levelname
rename = Name
save_file = Speichern
really_delete = Dieses Level löschen?
erase = Radierer
brick = Ziegel
steel = Stahl
water = Wasser
mud = Matsch
player = Start
entry = Gegner
crate = Kiste
nib = Größe
mirror = Spiegel
brush = Pinsel
line = Linie
fill = Füllen
pan = Ziehen
zoom = Zoom
undo = Widerruf
redo = Erneut
menu = Menü
test = Test
ready = Gespeichert und spielbereit.
ready_untouched = Spielbereit. Zeichne, um zu speichern.
no_start = Setz deinen Panzer mit Start.
no_entry = Setz mindestens einen Gegner.
too_many_starts = Reihe { $row }, Spalte { $column }: Ein dritter Start ist einer zu viel.
no_room = Reihe { $row }, Spalte { $column }: Der Panzer braucht 2×2 freie Felder.
cut_off = Reihe { $row }, Spalte { $column }: Stahl oder Wasser sperrt den Panzer ein.
file_too_large = Die Datei hat über 64 KB, ist also kein Level.
unknown_letter = Reihe { $row }, Spalte { $column } ist keins von . # B ~ % @ E * T I O H D 1-9
row_length =
    { $count ->
        [one] Reihe { $row } hat { $count } Feld, braucht aber 36.
       *[other] Reihe { $row } hat { $count } Felder, braucht aber 36.
    }
too_few_rows =
    { $count ->
        [one] Die Datei hat { $count } Reihe, braucht aber 36.
       *[other] Die Datei hat { $count } Reihen, braucht aber 36.
    }
too_many_rows = Zeile { $line }: Ein Level endet nach 36 Reihen.
unknown_tiles = Zeile { $line }: tiles muss meadow, dunes, snow oder foundry sein.
learn_drive_touch = Fahr mit dem Pad oder wische irgendwo
learn_drive_keys = Fahr mit den Pfeiltasten
learn_drive_pad = Fahr mit Stick oder D-Pad
learn_reload = Nachladen dauert 2 s. Meide rote Linien!
learn_crate = Eine Goldkiste gibt drei Sprengladungen
brick_help = Fällt nach drei Treffern. Eine Lage schützt nicht.
steel_help = Stoppt Panzer, Geschosse, Explosionen.
water_help = Stoppt Panzer, aber kein Geschoss.
mud_help = Halbiert das Tempo.
own_shell = Dein Geschoss
own_shell_help = Alle 2 s eins. Es kann ihre stoppen.
hostile_shell = Feindgeschoss
hostile_shell_help = Eine Punktlinie warnt davor.
special_shells = Sprengladungen
crate_help = Drei für den, der zuerst da ist.
patrol_help = Folgt ihrer Route, bis sie dich sieht.
defensive_help = Versteckt sich, feuert kurz und weicht aus.
aggressive_help = Jagt dich, notfalls durch Ziegel.
tanks_destroyed = Panzer zerstört
shells_stopped = Geschosse gestoppt
award_kills = Schrotthändler
award_kills_help = Zerstöre { $count } Panzer.
award_cancels = Nase an Nase
award_cancels_help =
    { $count ->
        [one] Schieß { $count } Geschoss ab.
       *[other] Schieß { $count } Geschosse ab.
    }
award_ram = Matador
award_ram_help = Besiege den ersten Boss der Kampagne.
award_throne = Usurpator
award_throne_help = Schaffe alle 36 Level.
award_medals = Dekoriert
award_medals_help =
    { $count ->
        [one] Hol { $count } Medaille.
       *[other] Hol { $count } Medaillen.
    }
award_streak = Appell
back = Zurück
ready_unsaved = Spielbereit, aber nicht gespeichert.
duplicate = Duplizieren
no_rows = Das ist kein Level. Ein Level hat 36 Zeilen mit je 36 der Zeichen . # B ~ % @ E * T I O H D 1-9
in_the_copy = Das ist die Kopie. Das Original ist in deiner Werkstatt.
trees = Bäume
trees_help = Verbergen einen Panzer, bis er feuert.
ice = Eis
ice_help = Lässt du los, rutscht der Panzer weiter.
barrel = Fass
barrel_help = Platzt bei Beschuss und trifft beide Seiten.
base = Basis
base_help = Fällt sie, ist das Level verloren.
base_fell = Basis zerstört
too_many_bases = Reihe { $row }, Spalte { $column }: Ein Level hat nur eine Basis.
no_room_for_a_base = Reihe { $row }, Spalte { $column }: Die Basis braucht 2×2 freie Felder.
about_classic = Zerstöre alle Gegner. Jedes Level ist schneller.
about_campaign = Schaffe 36 Level in vier Gebieten und hol dir die Medaillen.
about_versus = Bis zu vier Panzer kämpfen Runde um Runde.
about_challenge = Ein Level aus der Werkstatt oder von Freunden.
