map_number = Map { $level }
daily_map = Map of the Day
# A region of grassy hills. The next three are regions, and the sixteen after them are maps.
downs = The Downs
dunes = The Dunes
frost = The Frost
embers = The Embers
lane = Green Lane
bends = Long Way Round
fork = The Fork
crossing = Crossroads
gates = Two Gates
oasis = Oasis
mesa = High Table
buried = Buried Road
passes = Twin Passes
# A map: a castle's tower.
keep = The Keep
lake = Cold Lake
tide = Pincer
causeway = Causeway
delta = Three Rivers
ledges = Ledges
summit = The Summit
stars_won = { $won } of { $count } stars
# What winning this map unlocks.
opens = Unlocks { $name }
wave_count = { $count } waves
best_wave = Best wave { $wave }
# A star for winning the map.
star_won = Won
star_lives =
    { $count ->
        [one] { $count } life kept
       *[other] { $count } lives kept
    }
lives_kept = Lives kept
# Heads a list of the enemies that reached the gate.
got_through = Got through
last_wave = This is the last wave

# What a tower can become, on a narrow button, as are the next nine.
sniper = Sniper
# It shoots at healers and sparkers before other enemies.
sniper_help = Shoots far, through armour, and healers and sparkers first.
volley = Volley
volley_help = Shoots three enemies at once.
freezer = Freezer
freezer_help = Freezes a crowd solid, tricks and all.
shatter = Shatter
shatter_help = Does not slow. Its target takes 60% more damage.
plague = Plague
plague_help = Its victims burst, and hurt those near.
acid = Acid
acid_help = Strips armour and resistance for every tower.
mortar = Mortar
mortar_help = Shells far and wide, but cannot hit what is near.
# A battering ram.
ram = Ram
ram_help = No splash. One heavy blow knocks an enemy back.
ray = Ray
ray_help = No jumps. Hurts big enemies the most.
dynamo = Dynamo
dynamo_help = Towers near it shoot faster, and cannot be stunned.
specialise = Specialise
# A button that confirms a tower's speciality.
become = Choose
# The damage that a tower has done.
dealt = { $tower } · dealt { $damage }

# A spell, as is Gale.
meteor = Meteor
meteor_help = Hurts all ground enemies in its ring.
gale = Gale
gale_help = Blows back enemies in its ring, even flyers.
aim_touch = { $spell }: touch the enemies
aim_keys = { $spell }: aim, then confirm

# The animal.
bat = Bat
bat_help = Flies straight, over cannon and poison.
golem = Golem
golem_help = Shrugs off arrows and ice. Use cannon or poison.
# An enemy that throws electric sparks.
sparker = Sparker
sparker_help = Stuns a tower near it, and resists lightning.
slime = Slime
slime_help = Splits in three, and resists poison. Splash it.
blob = Blob
blob_help = A third of a slime, and quicker.
healer = Healer
healer_help = Heals those near, unless they are poisoned.
mole = Mole King
mole_help = Burrows out of reach. Poison goes with it.
scarab = Scarab
scarab_help = Learns to resist what last hit it. Mix towers.
giant = Frost Giant
giant_help = Stuns every tower near it. Shoot from afar.
phoenix = Phoenix
phoenix_help = Flies, and rises again once.
ember = Ember
ember_help = The phoenix, risen and quicker.
high_ground = High ground
high_ground_help = Towers here shoot 50% further.
# An enemy's health, out of its full health.
health = { $enemy } · { $health }/{ $full }

# Today's challenge bans this tower.
banned = No { $tower } today
swift = Swift enemies
no_spells = No spells today
is_banned = That tower is banned today
locked = Win more maps of the campaign to open that
too_low = It can specialise from level { $level }
specialised = It has specialised already
recharging = Ready in { $seconds } s
nobody_there = It would hit nobody there

learn_early = Call the next wave early for gold
learn_inspect_touch = Tap an enemy to see what it is
learn_inspect_keys = Point at an enemy to see what it is
learn_spell_touch = Tap the meteor, then the enemies
learn_spell_keys = Z picks a spell, and Enter casts it
learn_spell_pad = X picks a spell, and A casts it
learn_specialise = A tower of level 3 can now specialise
award_region = Warden
award_campaign = Summit
award_maps_help = Win { $count } maps of the campaign.
award_stars = Starry Sky
award_stars_help = Earn { $count } stars.
ending = The summit holds
ending_words = The last wave breaks, and the road falls quiet. Tonight the towers fire only fireworks.
