import getpass
import json
import socket
import subprocess
import time
import unittest

import emulator
from emulator import BEGAN, Emulator
from places import OUTPUT, ROOT

WIDTH, HEIGHT, FIRE_BUTTON = 480, 852, (190, 37, 66)
HOST, GUEST = 1, 2


def corridor():
    rows = [list("." * 16 + "#....#" + "." * 14) for _ in range(36)]
    rows[26][17], rows[32][17], rows[32][19] = "E", "@", "@"
    return "".join("".join(row) + "\n" for row in rows)


def waiting(own, port, terms):
    """The files of a phone that was closed while it waited for the other."""
    files = OUTPUT / f"files-{own}"
    files.mkdir()
    invitation = {"host": HOST, "relay": f"ws://127.0.0.1:{port}", "minute": int(time.time() / 60)}
    (files / "invitation.json").write_text(json.dumps({"invitation": invitation, "own": own, "terms": terms}))
    return files


def scores(files):
    profile = files / "profile.json"
    records = json.loads(profile.read_text())["data"]["records"] if profile.exists() else []
    return [record["score"] for record in records]


def fire_button(phone, number):
    return phone.photograph(f"online-{number}", WIDTH).middle_of(FIRE_BUTTON, top=2 * HEIGHT // 3)


class Online(unittest.TestCase):
    def start_mosquitto(self):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        shipped = (ROOT / "relay/mosquitto.conf").read_text().replace("listener 9001", f"listener {port}")
        (OUTPUT / "mosquitto.conf").write_text(f"user {getpass.getuser()}\n{shipped}")
        command = ["/usr/sbin/mosquitto", "-c", OUTPUT / "mosquitto.conf"]
        relay = self.enterContext(subprocess.Popen(command, cwd=ROOT, stderr=subprocess.DEVNULL))
        self.addCleanup(relay.kill)
        return port

    def test_two_phones_win_a_level_together_and_record_the_same_score(self):
        emulator.build()
        port = self.start_mosquitto()
        options = {"players": "2", "enemies": "1", "difficulty": "easy", "seed": "1", "stage": corridor()}
        folders = [waiting(HOST, port, {"game": "tank", "options": options}), waiting(GUEST, port, None)]
        phones = [self.enterContext(Emulator(files, "en-GB")) for files in folders]
        for phone in phones:
            phone.send("create", f"surface {WIDTH} {HEIGHT}", "resume")
        for number, phone in enumerate(phones):
            phone.until(lambda _, phone=phone: any(any(pad) for pad in phone.calls("setPad")))
            phone.until(lambda _, phone=phone, number=number: fire_button(phone, number))
            phone.touch(0, BEGAN, fire_button(phone, number))
        phones[0].until(lambda _: all(scores(files) for files in folders) and scores(folders[0]) == scores(folders[1]))
        self.assertGreater(scores(folders[0])[0], 0)
        self.assertTrue(all(phone.calls("vibrate") for phone in phones))
