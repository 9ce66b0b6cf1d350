ore_rock = Ore rock
ore_rock_help = Break it, and fly to its ore to fill your shield.
ice = Ice
ice_help = It bursts into shards. Shoot it from afar.
iron = Iron
iron_help = Iron takes many hits, and never splits.
magma = Magma
magma_help = It blows up all that is near, even you.
ore = Ore
ore_help = Ore fills the shield, and scores.
comet = Comet
comet_help = It comes for where you are. Leave its line!
# A small black hole.
well = Gravity well
well_help = It bends your shots, and pulls you in.
# An explosive mine.
mine = Mine
mine_help = Come near, and it drifts after you.
# An enemy ship that rams.
rammer = Rammer
rammer_help = It takes aim, then charges. Step aside.
tender = Minelayer
tender_help = It lays mines until you destroy it.
# A boss's name, as are the next two.
warden = The Warden
warden_help = Its shield goes round. Shoot the open side.
maelstrom = The Maelstrom
maelstrom_help = It spins out shots, then drags you in.
leviathan = Leviathan
leviathan_help = It charges, and bursts where it stops.
# A ship's part, on a card. Each part has a line that a child could follow.
spread = Spread
spread_line = Three shots at once, a little less often.
beam = Beam
beam_line = A short beam fires ahead every 1.3 s.
wrap = Long Shot
wrap_line = Shots go twice round the field.
drone = Drone
drone_line = A drone slowly shoots at things close by.
# A part: a blowtorch.
torch = Torch
torch_line = As you thrust, your flame burns rocks and shots.
tail_gun = Tail Gun
tail_gun_line = Each shot has a twin that goes backwards.
seeker = Seeker
seeker_line = Shots bend towards what they pass.
pierce = Drill
pierce_line = Shots go through two things.
flak = Flak
flak_line = What you shoot down bursts into three short shots.
magnet = Magnet
magnet_line = Nearby ore flies to you.
nova = Nova
nova_line = Raising the shield blasts things close to you.
jump = Jump
jump_line = Your shield leaps ahead. Half cost, half time.
plating = Plating
plating_line = It takes one hit, and mends after each boss.
blades = Blades
blades_line = Two blades circle you, and cut shots too.
dynamo = Dynamo
dynamo_line = Flying fast fills the shield.
overdrive = Overdrive
overdrive_line = The higher your combo, the faster you fire.
# A sector's name. The belt is a belt of rocks.
sector_1 = Outer Belt
sector_2 = Ice Field
sector_3 = Iron Rain
sector_4 = The Gate
sector_5 = The Forge
sector_6 = Ambush
sector_7 = The Deeps
sector_8 = The Eye
sector_9 = Minefield
sector_10 = The Convoy
sector_11 = Last Light
sector_12 = The Lair
repair = Repair
repair_line = One life comes back.
next_sector = Next: { $sector } · { $name }
sector_clear = Sector clear!
# A narrow gauge of the score's multiplier.
multiplier = Combo
# A button that starts a voyage.
launch = Launch
about = Twelve sectors, three bosses, and a new part after each sector.
furthest = Furthest: sector { $sector } · Best { $score }
shield = Shield
shield_help = It costs half the gauge, and nothing can hurt you.
# To thrust is to fire the engine.
buttons_hint = Turn with one thumb. Thrust and shield with the other.
learn_shield_touch = The round button raises your shield
learn_shield_keys = Down raises your shield
learn_shield_pad = B raises your shield
learn_fire_touch = Hold the field to fire
learn_chain = Keep hitting to raise the combo
award_gate = Gatecrasher
award_gate_help = Reach sector { $count } of a voyage.
award_home = Voyager
award_home_help = Finish a voyage.
award_ore = Prospector
award_ore_help = Gather { $count } ore.
ending = Home with a full hold
ending_words = The last rock lies behind you. Ahead, a blue world has left its lights on.
