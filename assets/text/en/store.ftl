### What stores and launchers say of the app.

# The name under the icon.
name = Pocket Arcade
# Google Play's code for this language, such as de-DE. It names the listing's folder.
listing_locale = en-US
# At most 80 letters, with no full stop.
summary = Four small pixel-art games, made for thumbs
opening = Four pixel-art games in one small app. It works offline, and any game resumes at the moment at which you left it.
tank = Tank Battle: your gun takes two seconds to reload, so every shot counts. Clear a campaign of 36 stages, beat its huge bosses and see how the story ends. Go on an Expedition that is different every time, where the right two parts evolve into a stronger one. Draw your own stages, or fight a friend.
defense = Tower Defense: win 16 maps with five towers, ten specialities and two spells.
asteroids = Star Quarry: fly through twelve sectors of rocks, and fit a new part after each.
mamba = Black Mamba: slip past the snakes in 24 burrows, and race your own ghost.
closing = There is one new challenge every day, and the games take turns. There are no ads, accounts or tracking, and nothing leaves your device unless you start an online game.
# iOS shows this when it asks whether the app may use the local network.
local_network = It is used only to play a friend through a relay on this network.
