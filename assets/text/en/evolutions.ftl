# An evolution is a strong new part that two ordinary parts make together. Each has a name, and a line for its card.
fireworks = Fireworks
fireworks_line = Your shell sprays more shells as it flies.
phalanx = Phalanx
phalanx_line = You fire a wall of seven shells.
volcano = Volcano
volcano_line = Six fireballs erupt where your shell lands.
earthquake = Earthquake
earthquake_line = Each shot smashes all that is around you.
thunderstorm = Thunderstorm
thunderstorm_line = A hit jumps on through five more tanks.
scrap = Scrap Ring
scrap_line = Scrap circles you and hits enemies. Wrecks refill it.
wave = Tidal Wave
wave_line = Each shot sends a freezing wave over the walls.
sunbeam = Sunbeam
sunbeam_line = A beam burns across the field, through any wall.
# A toy that springs out of a box.
jack = Jack-in-the-Box
jack_line = Your dummy goes off with a huge bang.
# A badge on a card.
evolution = Evolution!
# On a card: taking this part makes the named evolution possible.
completes = Leads to { $name }
# In the collection, for an evolution that has not been found.
clue = { $name } and one other part make it.
# In the collection: the two parts that make an evolution.
recipe = { $name } + { $words }
evolutions_found = { $found } of { $count } evolutions found
# These describe a fight on a card, with commas between them.
plain_tanks = Plain tanks
scouts = Scouts
mortars = Mortars
armoured_tanks = Armoured tanks
elites =
    { $count ->
        [one] { $count } elite
       *[other] { $count } elites
    }
# Joins two items of a list.
list = { $name }, { $words }
best_shot =
    { $count ->
        [one] Best shot: { $count } tank
       *[other] Best shot: { $count } tanks
    }
# These three say what ended an expedition.
shot_down = Hit by a shell
blown_up = Caught in a blast
run_over = Run over
# What a player must do to unlock a part or a tank, as are the next four.
finish_expeditions =
    { $count ->
        [one] Play { $count } expedition to its end.
       *[other] Play { $count } expeditions to their end.
    }
win_fights = Win { $count } fights in expeditions.
beat_bosses = Beat { $count } bosses in expeditions.
fight_evolved = Win { $count } fights with an evolution.
one_shot = Destroy { $count } tanks with one shot in an expedition.
or_stage = Or win level { $level } of the campaign.
# In Versus. The name is an opponent's, and the words name a part.
favourite = { $name } likes this part best: { $words }
