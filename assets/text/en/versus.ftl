# Each seat holds a person or a bot.
pitch = Tap a seat to change its driver.
needs_pads = A third person needs a game pad.
# A human player.
person = Person
you = You
friend = Friend
player_number = Player { $seat }
arena_number = Arena { $arena } of { $count }
round_number = Round { $round }
# Names the winner of the round.
round_to = Round won: { $name }
# Nobody won the round.
draw = A draw
# A narrow gauge of the rounds won.
rounds = Wins
you_win = You win!
# The name is such as "Player 2" or "Major Bramble".
wins = { $name } wins!
# The name may be "You", so no verb should have to agree with it.
loser_picks = { $name } lost the round
walls = Closing walls
walls_help = In Versus, steel closes in after 45 seconds. Keep off the stripes.
# Stands before the seconds until the walls close in. Keep it short.
walls_in = Walls in
walls_closing = The walls close in!
# Shown while the others fight on.
out_of_round = Out until the next round
learn_rounds = Two hits lose a round. The loser picks a part.
# The name of an arena, as are the rest.
courtyard = Courtyard
brickworks = Brickworks
moat = Moat
copse = Copse
powder_keg = Powder Keg
oasis = Oasis
rink = Rink
labyrinth = Labyrinth
