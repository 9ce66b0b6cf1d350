"""Runs the APK's own arm64 library under qemu, with stand-ins for Java, bionic, AAudio and the window system."""

import shutil
import struct
import subprocess
import time
import zipfile
import zlib
from collections import namedtuple
from pathlib import Path

from places import APK, LIBRARY, OUTPUT, TOOLS

SYSTEM = TOOLS / "arm64"
SYSTEM_LIBRARIES = SYSTEM / "usr/lib/aarch64-linux-gnu"
ENDED, BEGAN = 1, 2
Counts = namedtuple("Counts", "frames photographing speaker_open loud_samples cpu_ms")


def build():
    shutil.rmtree(OUTPUT, ignore_errors=True)
    OUTPUT.mkdir(parents=True)
    (OUTPUT / "game.so").write_bytes(zipfile.ZipFile(APK).read(LIBRARY))
    java = Path(shutil.which("javac")).resolve().parents[1] / "include"

    def compile_to(name, *inputs):
        flags = [
            "-O1",
            "-Wall",
            "-Wextra",
            "-Werror",
            "-fPIC",
            f"-I{java}",
            f"-I{java}/linux",
            "-Wl,--no-as-needed,--allow-shlib-undefined",
        ]
        subprocess.run(
            ["aarch64-linux-gnu-gcc", *flags, *inputs, "-o", OUTPUT / name],
            cwd=Path(__file__).parent / "stand-in",
            check=True,
        )

    compile_to("libc.so", "-shared", "bionic.c", "-lm")
    compile_to("libEGL.so", "-shared", "egl.c", SYSTEM_LIBRARIES / "libEGL.so.1", "-Wl,-soname,libEGL.so")
    compile_to("phone", "-rdynamic", "phone.c", "aaudio.c", OUTPUT / "libEGL.so", f"-Wl,-rpath-link,{SYSTEM_LIBRARIES}")
    for name in ["aaudio", "android", "dl", "log", "m"]:
        compile_to(f"lib{name}.so", "-shared", "-xc", "/dev/null")


class Picture:
    def __init__(self, name, width, bottom_up):
        self.rows = [bottom_up[at : at + 4 * width] for at in range(0, len(bottom_up), 4 * width)][::-1]
        header = struct.pack(">IIBBBBB", width, len(self.rows), 8, 6, 0, 0, 0)
        chunks = [b"IHDR" + header, b"IDAT" + zlib.compress(b"".join(b"\0" + row for row in self.rows)), b"IEND"]
        framed = [struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks]
        (OUTPUT / f"{name}.png").write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(framed))

    def middle_of(self, colour, top=0, bottom=None, tolerance=6):
        """The median place of the pixels of about this colour, or None if there are hardly any."""
        found = [
            (at // 4, y)
            for y, row in list(enumerate(self.rows))[top:bottom]
            for at in range(0, len(row), 4)
            if all(abs(row[at + channel] - colour[channel]) <= tolerance for channel in range(3))
        ]
        return tuple(sorted(axis)[len(found) // 2] for axis in zip(*found)) if len(found) > 8 else None


class Emulator:
    def __init__(self, files, locale):
        variables = {
            "LD_LIBRARY_PATH": f"{OUTPUT}:{SYSTEM_LIBRARIES}:{SYSTEM}/lib/aarch64-linux-gnu",
            "LIBGL_DRIVERS_PATH": SYSTEM_LIBRARIES / "dri",
            "__EGL_VENDOR_LIBRARY_DIRS": SYSTEM / "usr/share/glvnd/egl_vendor.d",
            "LIBGL_ALWAYS_SOFTWARE": 1,
            "GALLIUM_DRIVER": "softpipe",
            "MESA_SHADER_CACHE_DISABLE": "true",
        }
        settings = [word for name, value in variables.items() for word in ("-E", f"{name}={value}")]
        program = [OUTPUT / "phone", OUTPUT / "game.so", files, locale]
        command = ["timeout", "600", "qemu-aarch64", "-cpu", "cortex-a53", "-L", SYSTEM, *settings, *program]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1)
        self.heard = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.communicate()

    def send(self, *commands):
        for command in commands or [""]:
            self.process.stdin.write(command + "\n")
            while not (line := self.process.stdout.readline()).startswith("counts"):
                assert line and not line.startswith("log"), f"the library died: {line} after {self.heard[-5:]}"
                self.heard.append(line.split())
        return Counts(*map(int, line.split()[1:]))

    def calls(self, name):
        self.send()
        return [tuple(map(int, words[2:])) for words in self.heard if words[:2] == ["call", name]]

    def until(self, holds):
        deadline = time.monotonic() + 120
        while not holds(self.send()):
            assert time.monotonic() < deadline, f"never came true, after {self.heard[-5:]}"
            time.sleep(0.02)

    def frames(self, count):
        goal = self.send().frames + count
        self.until(lambda counts: counts.frames >= goal)

    def touch(self, finger, phase, place):
        self.send(f"touch {finger} {phase} {place[0]} {place[1]}")

    def tap(self, place):
        for phase in (BEGAN, ENDED):
            self.touch(0, phase, place)
        time.sleep(0.5)

    def settled(self, name, width):
        """A still screen draws only when it is asked to, and takes a few frames to answer a tap."""
        return [self.photograph(name, width) for _ in range(5)][-1]

    def photograph(self, name, width, *causes):
        raw = OUTPUT / "photograph.rgba"
        self.send(f"photograph {raw}", *(causes or ["measure"]))
        self.until(lambda counts: not counts.photographing)
        return Picture(name, width, raw.read_bytes())
