# A game's name.
title = Tank Battle
# A narrow gauge of the enemies that are left.
enemies = Enemies
enemy_count =
    { $count ->
        [one] { $count } enemy
       *[other] { $count } enemies
    }
tank_colour = Tank colour

# A kind of enemy tank.
patrol = Patrol
# A kind of enemy tank.
defensive = Defensive
# A kind of enemy tank.
aggressive = Aggressive

own_stage = Your stage
# The stage editor, on a narrow button.
workshop = Workshop
about_workshop = Draw your own stages, and share them.
meadow = Meadow
dunes = Dunes
snow = Snowfield
foundry = Foundry
# The endless region after the last one.
beyond = The Beyond
# The name of a generated stage.
uncharted = Sector { $level }
medals_won = { $won } of { $count } medals
# A medal for finishing the stage.
cleared = Cleared
unharmed = No life lost
# A medal for finishing in time.
under_par = Under { $seconds } s
# A row of the score: how long the stage took.
time_taken = Your time
try_my_stage = Try my Tank Battle stage "{ $name }"!
beat_my_score = Beat my { $score } on "{ $name }" in Tank Battle!
shield = Shield
shield_help = No harm for 8 seconds.
# A pick-up that makes the tank faster.
speed = Boost
speed_help = 50% faster for 10 seconds.
# A pick-up. A noun.
freeze = Freeze
freeze_help = Every enemy stops for 5 seconds.
mines = Mines
mines_help = Three mines drop behind you as you drive.
life = Extra life
life_help = Appears once you have lost a life.
scout = Scout
scout_help = Fast, and comes straight for you.
armoured = Armoured
armoured_help = Slow, but takes three hits.
mortar = Mortar
mortar_help = Fires over walls. Leave the red ring!
# A boss that charges. A battering ram.
ram = The Ram
ram_help = Dodge its charge, then hit it.
windmill = The Windmill
windmill_help = Fires four ways at once.
hailstorm = The Hailstorm
hailstorm_help = Drops five bombs at a time.
warlord = The Warlord
warlord_help = Its shield drops just after it fires.
new_stage = New stage
paste_a_link = Paste a link
open_a_file = Open a file
stage_name = Stage name
# A button that names the stage.
rename = Name
save_file = Save file
really_delete = Delete this stage?
# A narrow tool of the editor, as are the next ones.
erase = Erase
brick = Brick
steel = Steel
water = Water
mud = Mud
# A narrow tool: where the player's tank starts.
player = Start
# A narrow tool: where enemies come in.
entry = Enemy
crate = Crate
# A narrow tool: the size of the brush.
nib = Size
# A narrow tool: draws on both sides at once.
mirror = Mirror
brush = Brush
line = Line
# A narrow tool: the paint bucket.
fill = Fill
# A narrow tool: drags the view.
pan = Move
zoom = Zoom
undo = Undo
redo = Redo
menu = Menu
# A button that plays the stage being drawn.
test = Test
ready = Saved, and ready to play.
ready_untouched = Ready to play. Draw to save it.
# Start is the tool named by "player".
no_start = Place your tank with Start.
# Enemy is the tool named by "entry".
no_entry = Place at least one Enemy.
too_many_starts = Row { $row }, column { $column }: a third start is one too many.
no_room = Row { $row }, column { $column }: this tank needs 2×2 clear tiles.
cut_off = Row { $row }, column { $column }: steel or water cuts this tank off.
file_too_large = That file is over 64 KB, so it is not a stage.
# Keep the signs as they are.
unknown_letter = Row { $row }, column { $column } is not one of . # B ~ % @ E * T I O H D 1-9
row_length =
    { $count ->
        [one] Row { $row } has { $count } cell, and needs 36.
       *[other] Row { $row } has { $count } cells, and needs 36.
    }
too_few_rows =
    { $count ->
        [one] That file has { $count } row of tiles, and needs 36.
       *[other] That file has { $count } rows of tiles, and needs 36.
    }
too_many_rows = Line { $line }: a stage ends after 36 rows.
# The word "tiles" and the four names are typed in the file, so keep them in English.
unknown_tiles = Line { $line }: tiles must be meadow, dunes, snow or foundry.
learn_drive_touch = Drive with the pad, or swipe anywhere
learn_drive_keys = Drive with the arrow keys
learn_drive_pad = Drive with the stick or d-pad
learn_reload = Reloading takes 2s. Keep out of red lines!
learn_crate = A gold crate gives three blasting shells
brick_help = Falls in three hits. One layer is no cover.
steel_help = Stops tanks, shells and blasts.
water_help = Stops tanks. Shells fly over.
mud_help = Halves a tank's speed.
# A shell is what a tank's gun fires.
own_shell = Your shell
own_shell_help = One every 2s. It can stop enemy shells.
hostile_shell = Enemy shell
hostile_shell_help = A dotted line warns you first.
special_shells = Blasting shells
crate_help = Three shells for whoever gets there first.
patrol_help = Keeps to a route until it sees you.
defensive_help = Hides, steps out to fire, and dodges.
aggressive_help = Hunts you, through bricks if need be.
tanks_destroyed = Tanks destroyed
shells_stopped = Shells shot down
award_kills = Scrap Dealer
award_kills_help = Destroy { $count } tanks.
award_cancels = Nose to Nose
award_cancels_help = Shoot down { $count } shells.
award_ram = Matador
award_ram_help = Beat the first boss of the campaign.
award_throne = Usurper
award_throne_help = Clear all 36 stages.
award_medals = Decorated
award_medals_help = Win { $count } medals.
# An award for playing daily. A military roll call.
award_streak = Roll Call
back = Back
ready_unsaved = Ready to play, but not saved.
duplicate = Duplicate
# Keep the signs as they are.
no_rows = That is not a stage. A stage is 36 lines of 36 of the letters . # B ~ % @ E * T I O H D 1-9
in_the_copy = This is the copy. The original is in your workshop.
trees = Trees
trees_help = A tank inside is hidden until it fires.
ice = Ice
ice_help = A tank keeps sliding when you let go.
# A barrel of fuel.
barrel = Barrel
barrel_help = A shell bursts it, and it hurts both sides.
base = Base
base_help = If it falls, the stage is lost.
# Why a stage was lost.
base_fell = The base fell
too_many_bases = Row { $row }, column { $column }: a stage has only one base.
no_room_for_a_base = Row { $row }, column { $column }: the base needs 2×2 clear tiles.
# Each of these describes a mode, in Help.
about_classic = Destroy every enemy tank. Each level is faster.
about_campaign = Clear 36 stages in four regions, and win their medals.
about_versus = Up to four tanks fight each other, round by round.
about_challenge = One stage from the workshop or from a friend.
