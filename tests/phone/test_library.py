import json
import time
import unittest

import emulator
from emulator import BEGAN, ENDED, Emulator
from places import OUTPUT

WIDTH, HEIGHT, NOTCH = 540, 1020, 45
PLAY_BUTTON, FIRE_BUTTON, PLAYER_PAINT, BUTTON_FACE = (255, 193, 70), (190, 37, 66), (79, 240, 196), (80, 72, 136)
CONTINUE_BUTTON, NO_SUCH_PHASE = (89, 223, 191), 9
FIELD_TOP, FIELD_BOTTOM = NOTCH + 84, NOTCH + 84 + WIDTH
KOREAN_IN_THE_LIST = (WIDTH // 4, NOTCH + 420)
OPEN = [f"insets 0 {NOTCH} 0 0", "create", f"surface {WIDTH} {HEIGHT}", "resume"]


class Library(unittest.TestCase):
    def test_a_game_is_played_interrupted_and_found_again(self):
        emulator.build()
        files = OUTPUT / "files"
        with Emulator(files, "en-GB") as phone:
            phone.send(*OPEN)
            phone.frames(3)
            home = phone.photograph("1-home", WIDTH)
            self.assertIsNone(home.middle_of(BUTTON_FACE, bottom=NOTCH), "a button lies under the notch")
            language = (WIDTH - 240, NOTCH + 55)
            phone.tap(language)
            self.assertIsNone(phone.settled("1-languages", WIDTH).middle_of(PLAY_BUTTON))
            phone.tap(KOREAN_IN_THE_LIST)
            phone.settled("1-korean", WIDTH)
            phone.tap(home.middle_of(PLAY_BUTTON, top=HEIGHT // 2))
            self.drive_and_fire(phone)
            self.go_to_the_background(phone)
            tank = json.loads((files / "tank.json").read_text())["data"]["snapshot"]["players"][0]["tank"]
            self.assertGreater(tank["shots"], 0)
            turned = phone.photograph(
                "4-back-and-turned", HEIGHT, f"insets {NOTCH} 0 0 0", f"surface {HEIGHT} {WIDTH}", "resume"
            )
            self.assertIsNotNone(turned.middle_of(PLAY_BUTTON), "the pause menu did not come back")
            phone.send("pause", "lose-surface", "destroy")
            phone.until(lambda _: ["detached"] in phone.heard)
            phone.send(*OPEN)
            phone.frames(3)
            recreated = phone.photograph("5-new-activity", WIDTH)
            phone.send("back")
            phone.until(lambda _: phone.calls("leave"))
        self.assertEqual(json.loads((files / "profile.json").read_text())["data"]["settings"]["language"], "ko")
        with Emulator(files, "en-GB") as phone:
            phone.send(*OPEN)
            phone.frames(3)
            restarted = phone.photograph("6-new-process", WIDTH)
            phone.tap(restarted.middle_of(CONTINUE_BUTTON, top=HEIGHT // 2))
            time.sleep(2)
            self.assertIsNotNone(phone.photograph("7-continued", WIDTH).middle_of(PLAY_BUTTON, bottom=HEIGHT // 2 + 20))
            with self.assertRaisesRegex(AssertionError, "panicked"):
                phone.touch(0, NO_SUCH_PHASE, (0, 0))
        self.assertIn("touch phase", (files / "crash.json").read_text())
        daily_button = slice(NOTCH + 110, NOTCH + 170)
        self.assertTrue(
            restarted.rows[daily_button] == recreated.rows[daily_button] != home.rows[daily_button],
            "the language was not found again",
        )

    def drive_and_fire(self, phone):
        phone.until(lambda _: phone.calls("setPad"))
        left, top, right, _ = phone.calls("setPad")[-1]
        phone.frames(4)
        before = phone.photograph("2-card", WIDTH)
        fire = before.middle_of(FIRE_BUTTON, top=FIELD_BOTTOM)
        phone.touch(0, BEGAN, ((left + right) // 2, top + 20))
        phone.touch(1, BEGAN, fire)
        phone.until(lambda _: phone.calls("vibrate"))
        phone.touch(1, ENDED, fire)
        phone.frames(50)
        after = phone.photograph("3-driving", WIDTH)
        start, end = (picture.middle_of(PLAYER_PAINT, FIELD_TOP, FIELD_BOTTOM) for picture in (before, after))
        self.assertGreater(start[1] - end[1], 3 * WIDTH / 36, "the tank did not drive on after fire was lifted")
        self.assertGreater(phone.send().loud_samples, 1000)
        heard = phone.send("headphones").loud_samples
        phone.until(lambda counts: counts.speaker_open and counts.loud_samples > heard + 1000)

    def go_to_the_background(self, phone):
        phone.send("pause", "lose-surface", "glimpse", "measure")
        phone.until(lambda counts: not counts.speaker_open)
        time.sleep(1)
        before = phone.send()
        time.sleep(2)
        after = phone.send()
        self.assertEqual(after.frames, before.frames)
        self.assertLess(after.cpu_ms - before.cpu_ms, 100, "it spins in the background")
        self.assertEqual(phone.calls("setPad")[-1], (0, 0, 0, 0))
