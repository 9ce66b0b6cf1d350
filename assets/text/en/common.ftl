# A button that starts a game.
play = Play
# A button, and the title of the list of best scores.
scores = Scores
# A button that goes to the first screen.
home = Home
# On a game's card, which opens the list of its modes. Keep it short.
modes = Modes
easy = Easy
normal = Normal
hard = Hard

score = Score
lives = Lives
# A gauge: the number of the stage being played.
level = Level
level_number = Level { $level }
# A caption for the keys that move the player. A verb.
steer = Move
# The arrow keys, or these letter keys, such as WASD.
steer_keys = Arrows / { $keys }
# To shoot.
fire = Fire
# The space bar.
fire_key = Space

paused = Paused
# A button that ends a pause.
resume = Resume
# A button that begins the same game afresh.
restart = Restart
level_clear = Level { $level } clear!
game_over = Game over
# A row of the score: points for the time that was left.
time_bonus = Time left
# A row of the score: enemies defeated.
kills = Defeated
# A narrow gauge that counts down the seconds in which a medal can still be won.
medal_time = Medal time
your_time = Time
next_level = Next level
play_again = Play again
# The best score so far.
best = Best
new_best = New best!
# The best score with which this level was won, shown after a loss.
best_win = Best win
# In place of a best score, for a level that was never won.
no_win_yet = No win yet
no_scores = No scores yet. The first is yours for the taking!

# The option's name is in English, as in an address.
not_in_range = { $option } must be a number from { $lowest } to { $highest }, not "{ $value }".
not_among = { $option } must be one of { $choices }, not "{ $value }".
cannot_save = Storage is full or blocked, so progress cannot be saved.
save_damaged = Some saved data was damaged. It has been set aside.
save_newer = Your data is from a newer version. It is left as it is, and this version cannot save over it.
crashed = The app stopped unexpectedly last time. Your scores and game are safe.
crashed_on_a_save = A save made the app stop, so it has been set aside.

# A narrow button that takes up a game in progress.
continue = Continue
new_game = New game
# The place is a level's name.
progress = { $place } · Score { $score }
game_in_progress = Game in progress
# A button, and the title of the list of unfinished games.
saved_games = Saved games
saved_games_full = The list is full. Delete a game to make room for a new one.
see_result = See result
delete_game_question = Delete this game?
# Asked after Restart is pressed.
restart_question = End this game?
# A button that declines to end or delete a game.
keep_game = Keep it
ended_in_another_window = That game has ended in another window.
# In the list of saved games, in place of a game's name.
unplayable_game = This version cannot open it
kept_for_another_version = It is kept for one that can.
stays_in_saved_games = If you start a new game, this one stays in Saved games.

settings = Settings
language = Language
# One of four narrow tabs in Settings, and a switch.
sound = Sound
vibration = Vibration
full_screen = Full screen
version = Version
# A setting is switched on.
on = On
# A setting is switched off.
off = Off
# A button that saves a backup file.
export = Export
# A button that reads a backup file.
import = Import
exported = Exported. Import that file on your other device.
left_out_of_export = A backup holds 1 MB, so it leaves out your oldest saved games: { $count }.
exported_to = Exported to { $folder }
imported = Imported. New stages: { $stages }, scores: { $scores }, games: { $games }.
# Follows the message "imported".
left_out_of_import = The list is full, so games left out: { $count }.
import_damaged = That file is damaged, or not a Pocket Arcade backup. Nothing changed.
import_newer = That backup is from a newer version. Nothing changed.
import_too_large = That file is over 1 MB, so it is not a backup. Nothing changed.
no_backup_in = Put a pocket-arcade .json backup in { $folder } first.
transfer_failed = The file could not be read or written. Nothing changed.

# Shown as play begins.
start = Start
# A badge on a game that has not been played yet.
unplayed = New!
best_time = Best time { $time }
# A button that brings a lost game back, once.
revive = Revive
# Marks a score from a game that was revived.
revived = revived
# A button that accepts typed text.
done = Done
delete = Delete
cancel = Cancel
share = Share
paste = Paste
copied = Copied. Paste it into a message.
# A title above text for the player to copy by hand.
copy_this = Copy this
# A file was saved.
file_saved = Saved.
file_saved_to = Saved to { $folder }
no_stage_in = Put a .txt stage in { $folder } first.
not_a_link = That is not a Pocket Arcade link or code.
link_cut = That link is cut short. Ask for the whole of it.
link_altered = That link has been altered, so it cannot be opened.
link_too_large = That link is over 64 KB, so it is not one of ours.
link_newer = That link needs a newer version of Pocket Arcade.
daily = Daily challenge
# This daily challenge is for another date, so its score is not kept.
another_day = Not today: not recorded
todays_best = Today's best
# A message to a friend. The streak is the number of days played in a row.
daily_result = Pocket Arcade daily { $date }: { $score } in { $game }. Streak: { $streak }.
# The arrow keys.
second_keys = Arrows
# A switch that makes the keyboard type Korean.
hangul_keys = Korean keys
# Above the daily challenges.
same_for_all = A new one comes every midnight
# A narrow button.
edit = Edit
# Introduces a new enemy or item.
something_new = New: { $name }
stage_clear = Stage clear!
# The Enter key.
second_fire_key = Enter
# Parts of a game pad.
steer_pad = Stick / D-pad
fire_pad = Button A
# A direction.
up = Up
# A direction, and the down arrow key.
down = Down
# A direction.
left = Left
# A direction.
right = Right
pause = Pause
help = Help
# A narrow tab that holds achievements.
awards = Awards
# A narrow tab.
statistics = Stats
awards_won = { $won } of { $count } awards
award_won = Award won: { $name }
# A statistic: how many games have been played.
games_played = Games
time_played = Time played
# A statistic: the highest level reached.
furthest = Furthest
# An award for playing this game's daily challenge once the streak is that long.
streak_help = Play its daily on a streak of { $count } days.
level_help = Reach level { $count }.
learn_fire_touch = Tap the field or the red button to fire
learn_fire_keys = Press { $key } to fire
learn_fire_pad = Press A to fire
about = About
# Describes the About button.
about_hint = About, licences
credits = Code and art: MIT licence. Fonts: Galmuri by Lee Minseo and Fusion Pixel by TakWolf, SIL Open Font License. No ads, accounts or tracking.
diagnostics = Diagnostics
diagnostics_hint = Shows how fast the game runs
copy_report = Copy report
# One short line: frames a second, the time that a frame takes, and the delay after a touch.
diagnostics_readout = { $rate } fps · Frame { $frame } ms · Touch { $delay } ms
keys = Keyboard
press_a_key = Press a letter, a digit, Space or Shift
arrows_always_work = The arrows and Esc always work too
# A narrow button that erases progress, or restores the usual keys.
reset = Reset
# One of four narrow tabs in Settings.
general = General
# One of four narrow tabs in Settings: touch controls and keys.
controls = Input
# One of four narrow tabs in Settings.
display = Display
game_speed = Game speed
full_speed = 100%
three_quarters = 75%
half_speed = 50%
at_speed = { $percent }% speed
export_hint = Back up to a file
import_hint = Merge in a backup
music = Music
# Sound effects.
effects = Effects
left_handed = Left-handed
control_size = Control size
control_height = Control height
small = Small
# A size or a height.
medium = Medium
large = Large
low = Low
high = High
# The direction pad on the screen.
pad = Pad
# The pad stays in its place.
fixed = Fixed
# The pad appears where the thumb lands.
floating = Floating
text_size = Text size
motion = Motion and flashes
# Follow the device's own setting.
as_the_system = As system
# Less motion.
reduced = Reduced
# All motion.
full = Full
frame_cap = Save battery: 60 frames
orientation = Orientation
# The screen may turn either way.
free = Free
portrait = Portrait
landscape = Landscape
# A time in seconds.
stopwatch = { $time } s
named_key = { $key }
# Stands before a friend's score or time.
to_beat = To beat
not_recorded = Not recorded
# The player has beaten a friend's score.
beaten = Beaten!
campaign = Campaign
# A stage that the player or a friend has made.
challenge = Custom stage
# A joystick on the screen.
stick = Stick
buttons = Buttons
ship_controls = Ship steering
no_file_dialog = No file dialog opened. Install xdg-desktop-portal or zenity.
imported_unsaved = Storage is full or blocked, so the import lasts only until the app closes.
unsaved = Not saved: storage is full or blocked.
reset_progress = Reset progress
reset_erases = This erases every score, medal, stage and game in progress. Settings stay. An export can bring it all back.
# A button that makes a backup before erasing.
export_first = Export first
retry = Retry
# A button that plays again at a lower difficulty.
easier = Easier
# A button that copies a friend's stage into the workshop.
keep_a_copy = Keep it
copy_kept = It is in your workshop.
# A row of the score: points from the levels before this one.
earlier_levels = Earlier levels
not_a_date = "{ $value }" is not a date. Write a real one as YYYY-MM-DD.
may_be_erased = This browser erases saves after 7 days away.
# Beside an Import button, in the web app on an iPhone's home screen.
progress_not_shared = Progress from your browser is not shared: export it there.
# The daily challenge of that date.
daily_of = Daily { $date }
uncounted_daily_of = Daily { $date }: does not count
yesterdays_best = Yesterday's best
# A mode of Tank Battle, on a narrow button.
expedition = Expedition
# Pick one of three parts.
pick_one = Pick one
# Shown while a menu ignores a player who is still tapping fire.
stop_tapping = Stop tapping for a moment, then choose.
# Stands before a list of things that are now open.
unlocked = Unlocked
# Ends a list that is cut short.
and_more = { $count } more
# A setting: the tank fires by itself when an enemy is in line.
fire_when_lined_up = Fire when lined up
fight_number = Fight { $level }
expedition_won = Expedition won!
# A mode in which players fight each other, on a narrow button.
versus = Versus
invite = Invite
# A button that goes back to change the setup.
change = Change
# A button that plays on after a map is won.
carry_on = Carry on
# A mode of Star Quarry, on a narrow button.
voyage = Voyage
voyage_won = Voyage complete!
sector_number = Sector { $level }
# A mode of Black Mamba, on a narrow button. They are a mouse's holes.
burrows = Burrows
burrow_number = Burrow { $level }
# A caption for the key that raises the ship's shield.
special = Shield
special_pad = Button B
ship_fires_itself = Voyage: fire by itself
# Faint replays of a best run, to race against.
ghosts = Ghosts
# A button that sends a score back to the friend who sent a challenge.
answer = Answer
# A message to a friend.
beat_me = { $game }: I scored { $score }. Can you beat it?
# A message to a friend. The time is in seconds, with its unit.
beat_my_time = { $game }: I finished in { $time }. Can you go faster?
# A reply to a friend's challenge. The words are one of the next three phrases, and the rest are scores or times.
answer_message = { $game }: { $words } Me: { $mine }. You: { $yours }.
i_win = I win!
you_win = You win!
tie = A tie!
from_a_friend = A friend's challenge
# Keep the file's name as it is.
model_translated = Every language but English is model-translated. To correct one, see CONTRIBUTING.md in the source.
# The name is a language's own, such as Deutsch.
language_missing = { $name } could not be downloaded. Check your connection.
# The name is a language's own, such as Deutsch.
language_needs_update = { $name } comes with the new version. Reload the page to get it.
# The number of players, on a very narrow button.
players_count = { $count }P
# A name, and what is said of it.
labelled = { $name }: { $words }
too_many_drafts = You have { $count } stages. A new one needs fewer than { $limit }.
# The name of a game's original mode.
classic = Classic
# A button that ends a story scene.
skip = Skip
# The heading of the result of a campaign's last level.
campaign_won = All clear!
# A narrow button, and the heading of the list of parts that the player holds.
your_parts = Your parts
