"""The one Java class that needs no Android, run on this machine's Java."""

import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).parents[2] / "android/java/TextFile.java"
HARNESS = """package app.pocketarcade;
class Echo {
    public static void main(String[] arguments) throws Exception {
        System.out.write(TextFile.decode(System.in.readAllBytes()).getBytes("UTF-8"));
        System.out.flush();
    }
}"""
STAGE = "name: 강 건너\r\n" + ("." * 36 + "\r\n") * 36


class TextFileTest(unittest.TestCase):
    def test_a_stage_reads_the_same_in_each_encoding_that_people_save(self):
        with tempfile.TemporaryDirectory() as folder:
            harness = Path(folder, "Echo.java")
            harness.write_text(HARNESS)
            subprocess.run(["javac", "-d", folder, SOURCE, harness], check=True)
            for encoding in ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp949"]:
                with self.subTest(encoding):
                    command = ["java", "-cp", folder, "app.pocketarcade.Echo"]
                    echoed = subprocess.check_output(command, input=STAGE.encode(encoding))
                    self.assertEqual(echoed.decode("utf-8-sig"), STAGE)
