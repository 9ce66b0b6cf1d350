# A large boss, as are the next three. This one is an armoured train.
train = The Thunderer
train_help = Hit the hatch while it glows. Keep off the track!
# A desert fortress.
fortress = The Bastion
fortress_help = It opens one gate at a time. Drive round to it.
ship = The Icebreaker
ship_help = Its hatches are at its ends. Race it round the lake.
colossus = The Colossus
colossus_help = Dodge its charge, and then hit it from behind.
# A narrow gauge of the boss's health.
boss = Boss
learn_hatch = Shoot straight into the glowing hatch!
learn_red_lines = An enemy will fire along the red line. Leave it!
# The commander of the first region, and what he says. The other three follow.
bramble = Major Bramble
bramble_words = One little tank, on my meadow? My train has never stopped for anyone.
# A woman.
sirocco = Colonel Sirocco
sirocco_words = So you stopped the train. The sand has buried whole armies at my gates.
rime = Admiral Rime
rime_words = Turn back, little tank. Nothing crosses my lake but the cold.
# A woman.
cinder = Marshal Cinder
cinder_words = I built every machine that you broke. Come and meet my last.
ending = The smoke clears
ending_words = The furnaces go cold, and four lands see the sun again. One little tank drives home.
# A button that opens the stages as an older version had them.
classic_fields = Classic fields
# A button in the editor's menu: the stage's goal, and the part that it lends.
mission = Mission
# A heading.
lent_part = Lent part
no_part = No part
# A narrow tool: a building that enemies come from.
depot = Depot
# A narrow tool: numbered marks, for rings or for the lorry's road.
number = Number
# Base, Depot and Number are tools of the editor.
no_base = This goal needs a Base.
no_depot = This goal needs a Depot.
no_numbers = Place a Number for each ring, or two or more for the lorry's road.
too_many_depots = Row { $row }, column { $column }: a stage has at most nine depots.
no_room_for_a_depot = Row { $row }, column { $column }: a depot needs 2×4 clear tiles.
repeated_number = Row { $row }, column { $column }: this number is used twice.
road_blocked = Row { $row }, column { $column }: the lorry has no open way here.
# The key and the choices are English words from the file.
bad_mission_line = Line { $line }: { $key } takes { $choices }
