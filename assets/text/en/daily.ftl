# The name of a daily challenge's twist, with a line about it. The others follow.
stampede = Stampede
stampede_help = A herd of scouts, and you have Lightning.
iron_column = Iron Column
iron_column_help = Armoured tanks, and you have the Hammer.
barrage = Barrage
barrage_help = Mortars everywhere, and you have the Railgun.
# The name is a tank's, such as Wasp.
hull_day = { $name } Day
one_life = One Life
one_life_help = You start with no spare ship.
rock_storm = Rock Storm
rock_storm_help = Every level has six more rocks.
rapids = Rapids
rapids_help = The rocks fly fast, and you have five ships.
hoard = Hoard
hoard_help = Ten gems a round, and a new snake for each.
dash = Dash
dash_help = Only three gems a round, but little time.
hungry = Hungry Snakes
hungry_help = Five gems a round, among craftier snakes.
banned_help = Hold the road with the other towers.
swift_help = Every enemy is faster than usual.
no_spells_help = Your towers must do it all.
# Above seven boxes, of which one is stamped for each day played.
stamp_card = The seventh stamp pays { $count } XP.
# On a daily's result.
stamped = Streak: { $streak } · stamp { $count } of 7
