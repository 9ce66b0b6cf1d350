import plistlib
import struct
import unittest
import zipfile

from places import ROOT

MACH_O_64, ARM64, EXECUTABLE = 0xFEEDFACF, 0x0100000C, 2


class Ios(unittest.TestCase):
    def test_the_archive_holds_a_linked_program_and_all_that_its_list_names(self):
        with zipfile.ZipFile(ROOT / "dist/pocket-arcade.ipa") as archive:
            files = {name.removeprefix("Payload/PocketArcade.app/"): archive.read(name) for name in archive.namelist()}
        info = plistlib.loads(files["Info.plist"])
        program = files[info["CFBundleExecutable"]]
        magic, processor, _, kind = struct.unpack_from("<4I", program)
        self.assertEqual((magic, processor, kind), (MACH_O_64, ARM64, EXECUTABLE))
        [scene] = info["UIApplicationSceneManifest"]["UISceneConfigurations"]["UIWindowSceneSessionRoleApplication"]
        for needed in [
            scene["UISceneDelegateClassName"],
            "touchesCancelled:withEvent:",
            "OpenGLES.framework",
            "AVFoundation.framework",
            "GameController.framework",
        ]:
            self.assertTrue(needed.encode() in program, needed)
        for picture in [
            *info["CFBundleIcons"]["CFBundlePrimaryIcon"]["CFBundleIconFiles"],
            info["UILaunchScreen"]["UIImageName"],
        ]:
            self.assertTrue(any(name.startswith(f"{picture}@2x") for name in files), picture)
        self.assertNotIn(b"{{", files["Info.plist"])
