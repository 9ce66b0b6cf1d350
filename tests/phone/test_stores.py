"""What the stores' own validators make of the files that are written for them."""

import os
import plistlib
import struct
import subprocess
import unittest

from places import OUTPUT, ROOT

ID = "app.pocketarcade.PocketArcade"
PROGRAM = OUTPUT.parent / "debug/pocket-arcade"
VARIABLES = {**os.environ, "POCKET_ARCADE_SITE": "https://example.org/arcade/"}


class Stores(unittest.TestCase):
    def passes(self, *command, cwd=ROOT):
        run = subprocess.run(command, cwd=cwd, env=VARIABLES, capture_output=True, text=True, check=False)
        self.assertEqual(run.returncode, 0, run.stdout + run.stderr)
        return run.stdout

    def test_linux(self):
        self.passes("cargo", "xtask", "desktop", "linux", PROGRAM)
        tree = ROOT / "dist/linux/pocket-arcade"
        self.assertEqual(self.passes("desktop-file-validate", tree / f"share/applications/{ID}.desktop"), "")
        self.passes("appstreamcli", "validate", "--no-net", tree / f"share/metainfo/{ID}.metainfo.xml")
        self.assertIn("simulate", self.passes(tree / "bin/pocket-arcade", "--help"))

    def test_macos(self):
        self.passes("cargo", "xtask", "desktop", "macos", PROGRAM)
        contents = ROOT / "dist/macos/pocket-arcade/Pocket Arcade.app/Contents"
        info = plistlib.loads((contents / "Info.plist").read_bytes())
        self.assertTrue(os.access(contents / "MacOS" / info["CFBundleExecutable"], os.X_OK))
        self.assertEqual((contents / "Resources" / info["CFBundleIconFile"]).read_bytes()[:4], b"icns")

    def test_fdroid(self):
        self.passes("cargo", "xtask", "fdroid", "https://example.org/pocket-arcade")
        self.assertEqual(self.passes("fdroid", "lint", "app.pocketarcade", cwd=ROOT / "dist/fdroid"), "")

    def test_the_pictures_have_the_sizes_that_google_play_takes(self):
        def size(path):
            return struct.unpack_from(">II", path.read_bytes(), 16)

        pictures = ROOT / "fastlane/metadata/android/en-US/images"
        self.assertEqual(
            [size(pictures / "icon.png"), size(pictures / "featureGraphic.png")], [(512, 512), (1024, 500)]
        )
        screenshots = [size(path) for path in (pictures / "phoneScreenshots").iterdir()]
        self.assertTrue(
            2 <= len(screenshots) <= 8 and all(320 <= min(it) and max(it) <= 2 * min(it) for it in screenshots)
        )
