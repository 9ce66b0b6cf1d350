# A game's name: a mouse gathers gems among snakes.
title = Black Mamba
goal = Take seven gems in { $count } seconds. Each one wakes another snake.
seconds =
    { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
# A narrow gauge of the time that is left.
time = Time
gems = Gems
bitten = Bitten!
out_of_time = Out of time!
learn_step_touch = Tap the pad to step. Fetch the gem!
learn_step_keys = Step with the arrows. Fetch the gem!
learn_step_pad = Step with the d-pad. Fetch the gem!
# The player, who is a mouse.
mouse = You
mouse_help = One press, one step. Hold to run.
gem_help = Take seven to win. Each wakes a snake.
snake = Mamba
snake_help = One touch ends the game.
crack = Crack
crack_help = A snake comes up where the ground cracks.
time_help = Seconds left over become points.
rounds_won = Rounds won
# An award: the grey field turns to colour on a win.
award_first = In Colour
award_first_help = Take all seven gems.
award_wins = Snake Charmer
award_wins_help = Win { $count } rounds.
award_gems = Hoarder
award_gems_help = Take { $count } gems.
award_quick = Quick Paws
award_quick_help = Classic: win with { $count } seconds to spare.
award_level = Nine Lives
# An award for playing daily. A regular customer.
award_streak = Regular
# Each of these describes a mode, in Help.
about_classic = Take seven gems before the time runs out.
about_burrows = Race for the gems in 24 burrows.
