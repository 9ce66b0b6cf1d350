# A game's name: a ship breaks rocks in space.
title = Star Quarry
touch_controls = Touch controls
# To thrust is to fire the engine.
stick_hint = The stick points the ship. Push it to the rim to thrust.
buttons_hint = Turn with one thumb. Thrust and fire with the other.
large_rocks = Large rocks
medium_rocks = Medium rocks
small_rocks = Small rocks
# Flying saucers.
saucers = Saucers
learn_fly_keys = Left and right turn, and up thrusts
learn_fly_pad = The d-pad turns, and up thrusts
learn_edges = What leaves one edge comes in at the other
ship = Your ship
ship_help = It drifts. Turn and thrust to brake.
# Of large rocks.
large_help = Each splits in two, then splits again.
# Of small rocks.
small_help = The fastest, and worth the most.
saucer_help = A saucer shoots back. Keep moving!
bolt = Your shot
bolt_help = Hold fire to keep shooting.
# A saucer's shot.
plasma = Saucer's shot
plasma_help = One touch costs a life.
rocks_broken = Rocks broken
award_rocks = Gravel Maker
award_rocks_help = Break { $count } rocks.
award_saucers = First Contact
award_saucers_help = Shoot down { $count } saucers.
award_five = Belt Runner
award_ten = Deep Space
award_score = Ace
award_streak = In Orbit
score_help = Classic: score { $count } in one game.
extra_life = Extra life!
# Describes the original mode, in Help.
about_classic = Break every rock, level after level.
