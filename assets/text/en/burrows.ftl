# A burrow's name, as are the rest that begin with "name". Keep each short.
name_first = First Steps
name_rooms = Four Rooms
name_snail = Snail Shell
name_pillars = Pillars
name_holes = Mouseholes
name_larder = The Larder
name_sentry = The Sentry
name_grass = Tall Grass
name_hedges = Hedgerows
name_lock = Under Lock
name_doors = Which Door?
name_vault = The Vault
name_nap = Nap Time
name_doormat = Doormat
name_dorm = Dormitory
name_thin = Thin Floor
name_isles = Four Isles
name_once = Only Once
name_eight = Figure of Eight
name_warren = The Warren
name_meadow = Night Meadow
name_gauntlet = The Gauntlet
name_keyring = Keyring
name_lair = The Mamba's Lair
# A group of six burrows.
page_1 = The Cellar
page_2 = The Garden
page_3 = The Attic
page_4 = The Deep
medals_won = { $won } of { $count } medals
medal = Medal
# A narrow gauge of the seconds after which the burrow is lost.
time_limit = Limit
# The mouse can no longer reach the gems.
cut_off = No way on!
learn_run_touch = Swipe to run. You go on until a wall
learn_run_keys = Press an arrow. You run until a wall
learn_run_pad = Press the d-pad. You run until a wall
learn_stop_touch = Tap the field to stop
learn_stop_keys = Press { $key } to stop
learn_stop_pad = Press A to stop
wall = Wall
wall_help = Turn early: you take the next opening.
tunnel = Tunnel
tunnel_help = Only you fit through it.
grass = Grass
grass_help = Snakes cannot see you in it.
# A door's key.
key = Key
key_help = Each key opens one door.
crumble = Thin floor
crumble_help = It falls in behind you.
# A kind of snake, as are Guard and Sleeper.
chaser = Chaser
chaser_help = It chases on sight, a little slower than you.
guard = Guard
guard_help = It circles a gem. Go in behind its tail.
sleeper = Sleeper
sleeper_help = Pass its head and it hunts you, then naps.
award_six = Cellar Mouse
award_all = Out of the Deep
award_cleared_help = Clear { $count } burrows.
award_medals = Golden Whiskers
award_medals_help = Win { $count } medals in the burrows.
