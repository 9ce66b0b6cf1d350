# A game's name.
title = Tower Defense
map = Map
meadow = Meadow
# A map's name.
switchback = Zigzag
spiral = Spiral
speed_1 = ×1
speed_2 = ×2
speed_3 = ×3

# A tower, on a very narrow button, as are the next four.
arrow = Arrow
ice = Ice
poison = Poison
cannon = Cannon
lightning = Lightning
# Follows the tower's name and a colon.
arrow_trait = quick, with critical hits
ice_trait = halves their speed
poison_trait = lasts, and ignores armour
cannon_trait = splashes a crowd
lightning_trait = jumps to three more
tower_level = { $tower }, level { $level }
damage = Damage
# The damage that poison does.
dose = Poison
range = Range
# A narrow label: the seconds between a tower's shots.
interval = Reload

how_to_build = Pick a tile and a tower, then Build
build = Build
upgrade = Upgrade
# The tower is at its highest level.
top = Max
sell = Sell
sell_it = Yes, sell it
# A button: do not sell the tower.
keep = Keep it
# A button: which enemy the tower shoots at.
target = Target
# The enemy that is furthest along. This and the next two are very narrow.
aim_first = First
aim_strongest = Strongest
aim_nearest = Nearest

start = Start!
# A button that sends the next wave early.
call_now = Next wave
enemies_left = Enemies
wave = Wave
# Names the next wave.
next = Next: { $name }
wave_number = Wave { $wave }
# A wave of fast enemies.
rush_wave = Wave { $wave }: rush!
# A wave of armoured enemies.
heavy_wave = Wave { $wave }: heavy!
boss_wave = Wave { $wave }: boss!
wave_reached = Wave reached

# Gold is the money.
too_dear = That needs { $count } more gold
off_the_field = That is off the field
on_the_road = You cannot build on the road
# A plot is a patch of ground for a tower.
not_a_site = Build on the light plots
occupied = A tower stands there already
no_tower = No tower stands there
at_top_level = It is already at level 5
wave_under_way = A wave is still under way
already_lost = The game is over
cannot_revive = Revive works once, after a loss
learn_build_touch = Tap a light plot by the road, then Build
learn_build_keys = Arrows pick a light plot, and Enter builds
learn_build_pad = The d-pad picks a light plot, and A builds
learn_wave_touch = Ready? Tap Start
learn_wave_keys = Ready? Space starts the wave
learn_wave_pad = Ready? Y starts the wave
learn_upgrade = Pick a tower of yours to upgrade it
learn_mix = A mix of towers does best
learn_mix_keys = Keys 1 to 5 pick a tower. A mix does best
learn_mix_pad = RB picks a tower, B sells, LB sets the speed
arrow_help = Cheap and quick, with critical hits.
ice_help = Halves an enemy's speed.
poison_help = Goes on hurting, through any armour.
cannon_help = Slow, and splashes a crowd.
lightning_help = Jumps to three more enemies.
# A patch of ground for a tower.
plot = Plot
plot_help = Towers stand only on these.
# An enemy, as are the next four.
walker = Walker
walker_help = An ordinary enemy.
runner = Runner
runner_help = Fast and weak. Use ice.
brute = Brute
brute_help = Slow and armoured. Poison it.
boss = Boss
boss_help = Dashes, shields itself and calls minions.
minion = Minion
minion_help = A boss calls it to help.
# The gate that enemies walk towards.
exit = Gate
exit_help = Enemies that get here cost you lives.
bosses_beaten = Bosses beaten
award_ten = Holding On
award_many = Unbreakable
award_wave_help = Reach wave { $count }.
award_kills = Pest Control
award_kills_help = Defeat { $count } enemies.
award_bosses = Giant Killer
award_bosses_help = Defeat { $count } bosses.
award_towers = Master Builder
award_towers_help = Have all five towers at level 5 at once.
award_streak = Night Watch
# The name of the mode whose waves never end.
endless = Endless
# Each of these describes a mode, in Help.
about_endless = Hold the road for as many waves as you can.
about_campaign = Win 16 maps. They unlock spells and new towers.
