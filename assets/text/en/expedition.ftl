# Parts of a tank, on a narrow button.
collection = Parts
unfound = Not found yet
pitch = Twelve fights. Pick a part before each.
choose = Fight { $fight } of { $count }
goal_won = Well fought!
# The words say why, such as "The base fell".
goal_lost = { $words }: one life lost
armour = Armour
armour_help = Each mark takes one hit. A new life refills them.
elite = Elite
elite_help = It carries a part, and takes one more hit.
# A card that mends the tank.
repair = Repair
repair_line = Full armour, and a lost life back.
best_score = Best { $score }
# A fight's goal, as are Defend, Escort, Hold and Raid.
destroy = Destroy
destroy_help = Destroy every enemy.
defend = Defend
defend_help = Keep your base standing through every wave.
escort = Escort
escort_help = The lorry drives only while you are near it.
# A fight's goal: hold ground.
hold = Hold
hold_help = Rings go in order. Stand in the bright one, with no enemy.
raid = Raid
raid_help = Destroy the depots that send out enemies.
lorry = Lorry
# Why a fight was lost.
lorry_wrecked = The lorry is wrecked
# A narrow gauge of the rings to capture.
points = Rings
depots = Depots
# A tank's name, as are Wasp and Rhino.
ranger = Ranger
ranger_help = Good at everything.
wasp = Wasp
wasp_help = Fast, with thin armour. Fire, vanish, move.
rhino = Rhino
rhino_help = Tough, with a short gun. Run them over.
# A military rank, as are the next five. Each is harder.
recruit = Recruit
recruit_help = Win to open the next rank.
corporal = Corporal
corporal_help = Many more elites.
sergeant = Sergeant
# Each rank adds to those before it.
sergeant_help = And enemies drive faster.
captain = Captain
captain_help = And more of them come at once.
colonel = Colonel
colonel_help = And they aim sooner.
general = General
general_help = And your armour is halved.
# A boss's name, as are the next three.
hedgehog = The Hedgehog
hedgehog_help = Hit it, and it fires every way.
pinball = The Pinball
pinball_help = Its shells split and turn corners.
glacier = The Glacier
glacier_help = Its shells freeze. Get round its plate.
phantom = The Phantom
phantom_help = It vanishes after each shot.
award_win = Long Way Round
award_win_help = Win an expedition.
award_parts = Tinkerer
award_parts_help = Carry { $count } parts at once.
award_rank = Top Brass
award_rank_help = Win an expedition as General.
# A part's name, on a card. Each part has a line that a child could follow.
bounce = Ricochet
bounce_line = Your shell turns a corner when it hits.
split = Splitter
split_line = Your shell becomes two when it hits.
pierce = Lance
pierce_line = Your shell goes through tanks.
drill = Drill
drill_line = Your shell bores bricks, shells and armour.
frost = Frost
frost_line = Enemies near your shell's end freeze.
burst = Burst
burst_line = Your shell also hits tanks beside it.
# A part: the shell bursts when it passes near an enemy.
fuse = Sniffer
fuse_line = A near miss counts as a hit.
trident = Trident
trident_line = You fire three shells side by side.
tail = Tail Gun
tail_line = You fire a bouncing shell backwards too.
broadside = Broadside
broadside_line = You fire left and right too.
rail = Railgun
rail_line = Your shell is too fast to dodge, and stuns.
hammer = Hammer
hammer_line = Your shell smashes armour and plates.
broom = Broom
broom_line = Your shot sweeps enemy fire away.
lightning = Lightning
lightning_line = A hit jumps to another enemy.
shrapnel = Shrapnel
shrapnel_line = Each wreck throws four shells.
fireball = Fireball
fireball_line = Each wreck blows up its neighbours.
welder = Welder
welder_line = Wrecks slowly mend your armour.
kickback = Kickback
kickback_line = Each shot kicks you back, out of harm.
snorkel = Snorkel
snorkel_line = Drive into water to hide and to mend.
plough = Plough
plough_line = Drive through bricks and into enemies.
# A part: an armour plate.
plate = Plate
plate_line = It sends back a shell from the front.
thorns = Thorns
thorns_line = When you are hit, you fire every way.
decoy = Decoy
decoy_line = A dummy pops up where your shell lands.
# A part: a smoke screen.
smoke = Smoke
smoke_line = You vanish for a moment when you fire.
minelayer = Minelayer
minelayer_line = You drop mines as you drive.
magnet = Magnet
magnet_line = Crates and pick-ups fly to you.
# A limit, which follows a part's line on its card, as do the next ones. Keep them short.
limit_once = Once per shell.
limit_reach = Reach: { $value } tiles.
# How long the effect lasts, such as "1.5 s".
limit_duration = Up to { $time }.
limit_interval = Once every { $time }.
limit_hits = One hit every { $time }.
limit_wrecks = One pip for { $count } wrecks.
limit_pips = At most { $count } pips a fight.
