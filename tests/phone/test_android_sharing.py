"""Files, links and text, on their way to and from other apps."""

import json
import shutil

from android_case import OPEN_FIELD, AndroidCase, link_to
from places import ROOT

NAME = "강철 요새 🛡"
OLD_BACKUP = ROOT / "tests/fixtures/format-1/export.json"


class Sharing(AndroidCase):
    def share_with(self, phone, **intent):
        phone.send("queue-intent", **intent)
        phone.send("front")

    def choose(self, phone, chooser, name):
        phone.send("queue-result", request=chooser["request"], data=self.document(name))

    def drafts(self, phone):
        phone.send("background")
        return json.dumps(phone.stored("profile")["drafts"], ensure_ascii=False)

    def test_an_export_is_imported_on_another_phone(self):
        first = self.open_field()
        first.send("back")
        tick = first.state_when(lambda state: state["paused"])["game"]["tick"]
        first.tap("home", "settings", "export")
        chooser = first.take_event("start-activity")
        self.assertEqual(
            (chooser["action"], chooser["type"]), ("android.intent.action.CREATE_DOCUMENT", "application/json")
        )
        (self.folder / "backup.json").write_text("an older and longer file " * 10_000)
        self.choose(first, chooser, "backup.json")
        first.send("front")
        first.says("xported")

        second = self.open_app("other")
        second.tap("settings", "import")
        self.choose(second, second.take_event("start-activity"), "backup.json")
        second.send("front")
        second.says("Imported")
        second.send("back")
        second.tap("play")
        self.assertEqual(second.state_when(lambda state: state["game"])["game"]["tick"], tick)

    def test_an_export_outlasts_the_process(self):
        first = self.open_app()
        first.tap("settings", "export")
        chooser = first.take_event("start-activity")
        first.kill()
        second = self.start_process()
        self.choose(second, chooser, "backup.json")
        second.send("create", restored=True)
        self.assertIn("xported", second.state_when(lambda state: state["notice"])["notice"])
        self.assertIn("profile", json.loads((self.folder / "backup.json").read_text())["data"])

    def test_a_cancelled_export_says_nothing_and_a_missing_file_says_so(self):
        phone = self.open_app()
        phone.tap("settings", "export")
        phone.send("queue-result", request=phone.take_event("start-activity")["request"])
        phone.send("front")
        self.assertIsNone(phone.state()["notice"])
        phone.tap("import")
        self.choose(phone, phone.take_event("start-activity"), "gone.json")
        phone.send("front")
        phone.says("could not be read")

    def test_a_stage_is_named_in_korean_and_shared(self):
        (self.folder / "stage.txt").write_text(OPEN_FIELD)
        phone = self.open_app()
        phone.tap("tank", "workshop", "open")
        self.choose(phone, phone.take_event("start-activity"), "stage.txt")
        phone.send("front")
        phone.tap("menu", "name")
        phone.take_event("dialog")
        phone.send("type", text=NAME)
        if "share" not in phone.state()["controls"]:
            phone.tap("menu")
        phone.tap("share")
        sheet = phone.take_event("start-activity")
        self.assertEqual((sheet["action"], sheet["type"]), ("android.intent.action.SEND", "text/plain"))
        self.assertIn(NAME, self.drafts(phone))

        friend = self.open_app("friend")
        self.share_with(friend, action="SEND", text=sheet["text"])
        self.assertEqual(friend.state_when(lambda state: state["stage"])["stage"], NAME)

    def test_the_diagnostics_report_names_the_phone_and_has_measured_its_touches(self):
        phone = self.open_app()
        phone.tap("settings", "about", "diagnostics", "copy-report")
        report = phone.take_event("start-activity")["text"]
        self.assertIn("Device: Stand-in JVM, Android API 36", report)
        self.assertRegex(report, r"Touch-to-frame delay: median \d")

    def test_a_shared_stage_file_opens_in_the_editor(self):
        (self.folder / "stage.txt").write_bytes(f"name: 강철 요새\n{OPEN_FIELD}".replace("\n", "\r\n").encode("utf-16"))
        phone = self.start_process()
        phone.send("create", action="SEND", stream=self.document("stage.txt"), text="stage.txt")
        phone.state_when(lambda state: state["screen"] == "editor", seconds=10)
        self.assertIn("강철 요새", self.drafts(phone))

    def test_a_shared_backup_is_imported(self):
        shutil.copy(OLD_BACKUP, self.folder / "backup.json")
        phone = self.open_app()
        self.share_with(phone, action="SEND", stream=self.document("backup.json"))
        phone.state_when(lambda state: "saved" in state["controls"])

    def test_a_link_that_a_browser_shares_with_its_picture_is_followed(self):
        (self.folder / "preview.png").write_bytes(b"\x89PNG")
        phone = self.open_app()
        self.share_with(phone, action="SEND", text=link_to(OPEN_FIELD), stream=self.document("preview.png"))
        phone.reaches("play")

    def test_a_tapped_link_opens_its_game_once(self):
        intent = {"action": "VIEW", "data": link_to(OPEN_FIELD)}
        first = self.start_process()
        first.send("create", **intent)
        first.reaches("play")
        first.send("background")
        first.kill()
        for way_back in ["from_recents", "restored"]:
            with self.subTest(way_back):
                phone = self.start_process()
                phone.send("create", **intent, **{way_back: True})
                phone.wait_frames(5)
                self.assertEqual(phone.state()["screen"], "home")
                phone.kill()

    def test_a_link_to_the_site_itself_only_opens_the_app(self):
        phone = self.start_process()
        phone.send("create", action="VIEW", data="https://example.org/?fbclid=1")
        phone.wait_frames(5)
        self.assertEqual([phone.state()[field] for field in ["screen", "notice"]], ["home", None])
