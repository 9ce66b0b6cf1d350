map_number = Karte { $level }
daily_map = Karte des Tages
downs = Die Hügel
dunes = Die Dünen
frost = Der Frost
embers = Die Glut
lane = Grüner Pfad
bends = Der Umweg
fork = Die Gabel
crossing = Kreuzung
gates = Zwei Tore
oasis = Oase
mesa = Tafelberg
buried = Verwehter Weg
passes = Doppelpass
keep = Bergfried
lake = Kalter See
tide = Zange
causeway = Dammweg
delta = Drei Flüsse
ledges = Klippen
summit = Der Gipfel
stars_won =
    { $count ->
        [one] { $won } von { $count } Stern
       *[other] { $won } von { $count } Sternen
    }
opens = Bringt: { $name }
wave_count =
    { $count ->
        [one] { $count } Welle
       *[other] { $count } Wellen
    }
best_wave = Beste Welle { $wave }
star_won = Sieg
star_lives = { $count } Leben übrig
lives_kept = Leben übrig
got_through = Durchgekommen
last_wave = Das ist die letzte Welle
sniper = Schütze
sniper_help = Schießt weit, durch Panzerung, zuerst auf Heiler und Funkler.
volley = Salve
volley_help = Schießt auf drei Gegner zugleich.
freezer = Froster
freezer_help = Friert eine Gruppe ein, samt ihren Tricks.
shatter = Brecher
shatter_help = Bremst nicht. Getroffene nehmen 60 % mehr Schaden.
plague = Seuche
plague_help = Ihre Opfer platzen und verletzen Nachbarn.
acid = Säure
acid_help = Ätzt Panzerung und Resistenz weg, für alle Türme.
mortar = Mörser
mortar_help = Feuert weit und breit, trifft aber nichts in der Nähe.
ram = Ramme
ram_help = Keine Streuung. Ein harter Stoß wirft einen Gegner zurück.
ray = Strahl
ray_help = Springt nicht. Trifft große Gegner am härtesten.
dynamo = Dynamo
dynamo_help = Nahe Türme schießen schneller und werden nie gelähmt.
specialise = Umrüsten
become = Umrüsten
dealt = { $tower } · Schaden { $damage }
meteor = Meteor
meteor_help = Trifft alle am Boden in seinem Ring.
gale = Orkan
gale_help = Weht alle im Ring zurück, auch Flieger.
aim_touch = { $spell }: Tippe auf die Gegner
aim_keys = { $spell }: zielen, bestätigen
bat = Fledermaus
bat_help = Fliegt geradeaus, über Kanone und Gift hinweg.
golem = Golem
golem_help = Trotzt Pfeil und Eis. Nimm Kanone oder Gift.
sparker = Funkler
sparker_help = Lähmt einen nahen Turm und trotzt Blitzen.
slime = Schleim
slime_help = Zerfällt in drei und trotzt Gift. Nimm Kanonen.
blob = Klecks
blob_help = Ein Drittel Schleim, und flinker.
healer = Heiler
healer_help = Heilt Nachbarn, wenn sie nicht vergiftet sind.
mole = Wühlkönig
mole_help = Gräbt sich ein. Gift wirkt auch dort.
scarab = Skarabäus
scarab_help = Lernt, dem letzten Treffer zu trotzen. Misch die Türme.
giant = Frostriese
giant_help = Lähmt alle nahen Türme. Schieß von Weitem.
phoenix = Phönix
phoenix_help = Fliegt und steht einmal wieder auf.
ember = Glut
ember_help = Der Phönix, auferstanden und flinker.
high_ground = Anhöhe
high_ground_help = Hier reichen Türme um die Hälfte weiter.
health = { $enemy } · { $health }/{ $full }
banned = Heute ohne { $tower }
swift = Flinke Gegner
no_spells = Heute ohne Zauber
is_banned = Dieser Turm ist heute gesperrt
locked = Gewinne dafür mehr Karten der Kampagne
too_low = Umrüsten geht ab Stufe { $level }
specialised = Er ist schon umgerüstet
recharging = Bereit in { $seconds } s
nobody_there = Da würde es niemanden treffen
learn_early = Ruf die nächste Welle früher: Das gibt Gold
learn_inspect_touch = Tippe auf einen Gegner für Infos
learn_inspect_keys = Zeig auf einen Gegner für Infos
learn_spell_touch = Tippe auf Meteor, dann auf die Gegner
learn_spell_keys = Z wählt einen Zauber, Enter wirkt ihn
learn_spell_pad = X wählt einen Zauber, A wirkt ihn
learn_specialise = Türme ab Stufe 3 kannst du jetzt umrüsten
award_region = Hüter
award_campaign = Gipfel
award_maps_help =
    { $count ->
        [one] Gewinne { $count } Karte der Kampagne.
       *[other] Gewinne { $count } Karten der Kampagne.
    }
award_stars = Sternenzelt
award_stars_help =
    { $count ->
        [one] Hol { $count } Stern.
       *[other] Hol { $count } Sterne.
    }
ending = Der Gipfel hält
ending_words = Die letzte Welle bricht, der Weg wird still. Heute Nacht schießen die Türme nur Feuerwerk.
