"""What a phone does to an app in the middle of a game."""

import time

from android_case import AndroidCase
from android_phone import DENSITY, LONG_SIDE, NOTCH

OLDEST_API = 26


class Lifecycle(AndroidCase):
    def play_a_little(self, **device):
        """Leaves both thumbs down."""
        phone = self.open_field(**device)
        phone.send("press", thumb=0, **phone.place_of("left"))
        phone.send("press", thumb=1, **phone.place_of("fire"))
        phone.state_when(lambda state: state["game"]["player"]["shots"] > 0 and state["game"]["player"]["x"] < 16)
        return phone

    def assert_plays_on_with_nothing_held(self, phone):
        paused = phone.state_when(lambda state: state["paused"])["game"]
        phone.tap("resume")
        later = phone.state_when(lambda state: state["game"]["tick"] > paused["tick"] + 150)["game"]
        for field in ["x", "y", "shots"]:
            self.assertEqual(later["player"][field], paused["player"][field])

    def test_in_the_background_it_is_paused_silent_and_idle(self):
        phone = self.play_a_little()
        phone.send("background")
        phone.send("glimpse-surface")
        phone.until(lambda: not phone.send().is_speaker_open)
        time.sleep(1)
        before = phone.send()
        time.sleep(2)
        after = phone.send()
        self.assertEqual(after.frames, before.frames)
        self.assertLess(after.cpu_milliseconds - before.cpu_milliseconds, 500, "it spins in the background")
        self.assertEqual(phone.events_named("keep-screen-on")[-1]["value"], "false")
        phone.send("front")
        self.assert_plays_on_with_nothing_held(phone)

    def test_a_paused_game_draws_no_frames(self):
        phone = self.open_field()
        phone.send("back")
        phone.state_when(lambda state: state["paused"])

        def is_still():
            before = phone.send().frames
            time.sleep(1)
            return phone.send().frames == before

        phone.until(is_still)

    def test_turned_it_plays_on_clear_of_the_notch(self):
        phone = self.play_a_little(language="ko")
        upright = phone.state()
        self.assertGreaterEqual(min(box["y"] for box in upright["controls"].values()), NOTCH / DENSITY)
        phone.turn()
        turned = phone.state_when(lambda state: state["controls"]["fire"]["x"] > LONG_SIDE / DENSITY / 2)
        phone.photograph("turned")
        self.assertGreaterEqual(min(box["x"] for box in turned["controls"].values()), NOTCH / DENSITY)
        self.assertEqual((turned["language"], turned["paused"]), ("ko", False))
        phone.send("press", thumb=0, **phone.place_of("down"))
        phone.state_when(lambda state: state["game"]["player"]["facing"] == "down")

    def test_the_picture_returns_with_a_new_surface(self):
        phone = self.play_a_little()
        for _ in range(5):
            phone.send("lose-surface")
            phone.send("glimpse-surface")
            phone.send("give-surface")
            phone.wait_frames(3)
        self.assertGreater(phone.photograph("new-surface").count_colours(), 50)
        phone.send("slide", thumb=0, **phone.place_of("down"))
        phone.state_when(lambda state: state["game"]["player"]["facing"] == "down")

    def test_a_new_activity_finds_the_game_and_leaves_no_thread_attached(self):
        phone = self.play_a_little()
        before = phone.state()["game"]
        threads = phone.send().threads
        phone.send("recreate")
        phone.reaches("home")
        phone.tap("play")
        self.assertGreaterEqual(phone.state_when(lambda state: state["game"])["game"]["tick"], before["tick"])
        self.assertEqual(phone.send().threads, threads)
        self.assert_plays_on_with_nothing_held(phone)

    def test_killed_just_after_it_is_left_it_resumes_at_that_moment(self):
        first = self.play_a_little()
        seen = first.state()["game"]
        first.send("background")
        first.kill()
        second = self.start_process()
        second.send("create", restored=True)
        second.tap("play")
        resumed = second.state_when(lambda state: state["game"])["game"]
        second.photograph("resumed")
        self.assertGreaterEqual(resumed["tick"], seen["tick"])
        self.assertEqual(resumed["player"]["shots"], seen["player"]["shots"])
        self.assert_plays_on_with_nothing_held(second)

    def test_each_android_that_takes_another_path_hides_its_bars_and_goes_back(self):
        for api in [OLDEST_API, 28, 29, 30, 33, 36]:
            with self.subTest(api=api):
                phone = self.open_field(name=f"api-{api}", api=api)
                self.assertTrue(phone.events_named("bars-hidden"))
                phone.send("back")
                phone.tap("home")
                phone.reaches("home")
                phone.send("back")
                phone.take_event("moved-to-back")
                phone.kill()

    def test_a_panic_is_logged_and_leaves_a_note(self):
        phone = self.open_app()
        with self.assertRaisesRegex(AssertionError, "panicked"):
            phone.send("cause-panic")
        self.assertIn("touch phase", (phone.files / "crash.json").read_text())

    def test_a_bug_report_does_not_get_the_state(self):
        phone = self.open_app()
        phone.send("dump", argument="-a")
        self.assertNotIn("controls", phone.take_event("dump")["text"])


class Arm64(AndroidCase):
    def test_it_starts_draws_home_and_answers_a_tap(self):
        phone = self.open_app(abi="arm64-v8a")
        self.assertGreater(phone.photograph("arm64").count_colours(), 50)
        phone.tap("settings")
        phone.reaches("settings")
