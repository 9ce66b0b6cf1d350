name_first = Der Anfang
name_rooms = Vier Zimmer
name_snail = Schneckenhaus
name_pillars = Säulen
name_holes = Mauselöcher
name_larder = Speisekammer
name_sentry = Der Posten
name_grass = Hohes Gras
name_hedges = Hecken
name_lock = Verriegelt
name_doors = Welche Tür?
name_vault = Der Tresor
name_nap = Nickerchen
name_doormat = Fußmatte
name_dorm = Schlafsaal
name_thin = Dünner Boden
name_isles = Vier Inseln
name_once = Nur einmal
name_eight = Die Acht
name_warren = Der Bau
name_meadow = Nachtwiese
name_gauntlet = Spießruten
name_keyring = Schlüssel
name_lair = Das Mambanest
page_1 = Der Keller
page_2 = Der Garten
page_3 = Dachboden
page_4 = Die Tiefe
medals_won =
    { $count ->
        [one] { $won } von { $count } Medaille
       *[other] { $won } von { $count } Medaillen
    }
cut_off = Sackgasse!
learn_run_touch = Wische, und du läufst bis zur Wand
learn_run_keys = Drück eine Pfeiltaste. Du läufst bis zur Wand
learn_run_pad = Drück das D-Pad. Du läufst bis zur Wand
learn_stop_touch = Tippe aufs Feld zum Stoppen
learn_stop_keys = Stoppe mit { $key }
learn_stop_pad = Stoppe mit A
wall = Wand
wall_help = Lenk früh: Du nimmst die nächste Lücke.
tunnel = Tunnel
tunnel_help = Nur du passt hindurch.
grass = Gras
grass_help = Hier sieht dich keine Schlange.
key = Schlüssel
key_help = Jeder öffnet eine Tür.
crumble = Dünner Boden
crumble_help = Er bricht hinter dir ein.
chaser = Jäger
chaser_help = Jagt dich auf Sicht, etwas langsamer als du.
guard = Wächter
guard_help = Umkreist ein Juwel. Schlüpf hinter ihm hinein.
sleeper = Schläfer
sleeper_help = Nah am Kopf weckst du ihn. Er jagt und döst ein.
award_six = Kellermaus
award_all = Aus der Tiefe
award_cleared_help =
    { $count ->
        [one] Schaffe { $count } Höhle.
       *[other] Schaffe { $count } Höhlen.
    }
award_medals = Goldnäschen
award_medals_help =
    { $count ->
        [one] Hol { $count } Medaille in den Höhlen.
       *[other] Hol { $count } Medaillen in den Höhlen.
    }
ending = Endlich daheim
ending_words = Die Mamba hat sich verknotet, und die ganze Familie schläft auf Juwelen.
