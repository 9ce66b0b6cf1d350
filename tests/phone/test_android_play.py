"""Tank Battle under two thumbs."""

import random
import time

from android_case import AndroidCase

LEFT_THUMB, RIGHT_THUMB = 0, 1
DIRECTIONS = ["up", "right", "down", "left"]
KEYCODE_BUTTON_A, KEYCODE_BUTTON_START = 96, 108


def player(state):
    return state["game"]["player"]


class Play(AndroidCase):
    def test_from_home_to_a_result(self):
        phone = self.open_app()
        phone.photograph("home")
        phone.tap("tank", "mode-plain")
        start = player(phone.reaches("play"))
        arrows = {direction: phone.place_of(direction) for direction in DIRECTIONS}
        phone.send("press", thumb=LEFT_THUMB, **arrows["up"])
        phone.send("press", thumb=RIGHT_THUMB, **phone.place_of("fire"))
        phone.state_when(lambda state: player(state)["shots"] > 0 and player(state)["y"] < start["y"] - 1)
        phone.photograph("driving")
        self.assertEqual(phone.events_named("keep-screen-on")[-1]["value"], "true")
        chance = random.Random(1)

        def drive_on():
            phone.send("slide", thumb=LEFT_THUMB, **arrows[chance.choice(DIRECTIONS)])
            time.sleep(0.7)
            return phone.state()["screen"] == "result"

        phone.until(drive_on, seconds=600)
        phone.send("lift", thumb=LEFT_THUMB)
        phone.send("lift", thumb=RIGHT_THUMB)
        result = phone.state_when(lambda state: "home" in state["controls"])
        phone.photograph("result")
        self.assertIn(result["game"]["outcome"], ["won", "lost"])
        self.assertEqual(phone.events_named("keep-screen-on")[-1]["value"], "false")
        self.assertTrue(phone.events_named("vibrate"))

    def test_lifting_the_thumb_that_came_first_leaves_the_other_driving(self):
        phone = self.open_field()
        phone.send("press", thumb=0, **phone.place_of("fire"))
        phone.send("press", thumb=1, **phone.place_of("right"))
        phone.state_when(lambda state: player(state)["shots"] == 1)
        phone.send("lift", thumb=0)
        arrived = phone.state_when(lambda state: player(state)["x"] > 33 and player(state)["reload"] == 0)
        self.assertEqual(player(arrived)["shots"], 1)

    def test_a_game_pad_drives_fires_and_pauses(self):
        phone = self.open_field()
        phone.send("pad-stick", x=-1, y=0)
        phone.state_when(lambda state: player(state)["facing"] == "left")
        phone.send("pad-button", code=KEYCODE_BUTTON_A)
        phone.state_when(lambda state: player(state)["shots"] == 1)
        phone.send("pad-button", code=KEYCODE_BUTTON_START)
        phone.state_when(lambda state: state["paused"])
        phone.send("pad-button", code=KEYCODE_BUTTON_START)
        phone.state_when(lambda state: not state["paused"])
        phone.send("unplug-pad")
        phone.state_when(lambda state: state["paused"])

    def test_sound_goes_on_after_headphones_are_plugged_in(self):
        phone = self.open_field()
        phone.until(lambda: phone.send().loud_samples > 1000)
        heard = phone.send("headphones").loud_samples
        phone.until(lambda: phone.send().is_speaker_open and phone.send().loud_samples > heard + 10_000)


class InputLag(AndroidCase):
    def test_a_touch_shows_within_two_frames_after_a_minute_at_60_hz(self):
        self.check_after_a_minute(hertz=60)

    def test_a_touch_shows_within_two_frames_after_a_minute_at_120_hz(self):
        self.check_after_a_minute(hertz=120)

    def check_after_a_minute(self, hertz):
        phone = self.open_field(hertz=hertz)
        arrows = {direction: phone.place_of(direction) for direction in DIRECTIONS}
        lit_by_right = phone.place_of("right", across=0.25)
        phone.send("press", thumb=LEFT_THUMB, **arrows["up"])
        phone.send("press", thumb=RIGHT_THUMB, **phone.place_of("fire"))
        for direction in ["up", "left", "down"] * 40:
            phone.send("slide", thumb=LEFT_THUMB, **arrows[direction])
            time.sleep(0.5)
        phone.send("count-moves")
        moves = phone.take_event("moves")["value"]

        delays = []
        for gesture in ["slide", "press"] * 10:
            phone.send("slide", thumb=LEFT_THUMB, **arrows["left"])
            if gesture == "press":
                phone.send("lift", thumb=LEFT_THUMB)
            phone.wait_frames(5)
            phone.send("watch-pixel", **lit_by_right)
            phone.wait_frames(5)
            self.assertEqual(phone.send().frame_of_change, 0, "the pixel changed before the touch")
            frame_of_touch = phone.send(gesture, thumb=LEFT_THUMB, **arrows["right"]).frames
            phone.wait_frames(30)
            frame_of_change = phone.send().frame_of_change
            self.assertNotEqual(frame_of_change, 0, f"after {moves} moves, a {gesture} did not show in 30 frames")
            delays.append(frame_of_change - frame_of_touch)
        print(f"\n{hertz} Hz, after {moves} moves: {delays} frames")
        self.assertLessEqual(max(delays), 2)
        self.assertEqual(phone.state()["screen"], "play")
