# A narrow tab: colours for the player's tank, ship and mouse.
paints = Paints
# No special paint.
plain = Plain
gold = Gold paint
ember = Ember paint
nebula = Nebula paint
rainbow = Rainbow
# A trail follows the player's tank, ship or mouse.
no_trail = No trail
sparks = Spark trail
hearts = Heart trail
bubbles = Bubble trail
stars = Star trail
worn = In use
opened = Unlocked: { $name }
# The nearest award or paint.
next_goal = Next: { $name }
# The number of days played in a row.
streak = Streak: { $count } · one missed day is forgiven
# XP is experience points. Use the term that games use in your language.
xp = { $count } XP
xp_held = { $count } XP · every minute of play earns more
earn_xp = Earn { $count } XP in any game.
