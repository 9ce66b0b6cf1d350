"""Each check takes the path of an APK, and returns what is wrong with it."""

import json
import re
import struct
import subprocess
import tempfile
import zipfile
from pathlib import Path

import android_api
from androguard.core.bytecodes import dvm
from places import LIBRARY, ROOT

PAGE = 16384
ACTIVITY = "Lapp/pocketarcade/GameActivity;"
NATIVE, STATIC, PUBLIC = 0x100, 0x8, 0x1


def output(*command):
    return subprocess.run(command, capture_output=True, text=True, cwd=ROOT, check=True).stdout


def packages():
    metadata = json.loads(
        output("cargo", "metadata", "--locked", "--format-version=1", "--filter-platform=aarch64-linux-android")
    )
    return {package["name"]: package for package in metadata["packages"]}


def libraries(apk):
    with zipfile.ZipFile(apk) as archive:
        return {entry.filename: archive.read(entry) for entry in archive.infolist() if entry.filename.endswith(".so")}


def read_elf(library, option):
    with tempfile.NamedTemporaryFile() as file:
        Path(file.name).write_bytes(library)
        return output("readelf", "--wide", option, file.name)


def dex(apk):
    with zipfile.ZipFile(apk) as archive:
        return dvm.DalvikVMFormat(archive.read("classes.dex"))


def key(member):
    return str(member.get_name()), str(member.get_descriptor()).replace(" ", "")


def signature(apk):
    verified = subprocess.run(["apksigner", "verify", "--verbose", apk], capture_output=True, text=True, check=False)
    return (
        []
        if verified.returncode == 0 and re.search(r"v[23] scheme.*true", verified.stdout)
        else ["the signature does not verify"]
    )


def alignment(apk):
    faults, whole = [], Path(apk).read_bytes()
    with zipfile.ZipFile(apk) as archive:
        for entry in archive.infolist():
            start = entry.header_offset + 30 + sum(struct.unpack_from("<HH", whole, entry.header_offset + 26))
            if entry.filename == "resources.arsc" and (entry.compress_type != zipfile.ZIP_STORED or start % 4):
                faults.append("resources.arsc is not stored on a boundary of 4")
    for name, library in libraries(apk).items():
        pages = re.findall(r"LOAD .* (0x\w+)$", read_elf(library, "--program-headers"), re.MULTILINE)
        if min(int(page, 16) for page in pages) < PAGE:
            faults.append(f"{name} has pages under 16 KB")
    return faults


def manifest(apk):
    facts = output("aapt2", "dump", "badging", apk) + output(
        "aapt2", "dump", "xmltree", "--file", "AndroidManifest.xml", apk
    )
    facts += output("aapt2", "dump", "xmltree", "--file", "res/mipmap-anydpi-v26/icon.xml", apk)
    version = packages()["pocket-arcade"]["version"]
    major, minor, patch = map(int, re.findall(r"\d+", version)[:3])
    wanted = [
        f"name='app.pocketarcade' versionCode='{major * 1_000_000 + minor * 1000 + patch}' versionName='{version}'",
        "[sS]dkVersion:'26'",
        "targetSdkVersion:'36'",
        "application-label:'Pocket Arcade'",
        "application-label-ko:'포켓 아케이드'",
        "icon='res/mipmap-anydpi-v26/icon.xml'",
        "launchable-activity: name='app.pocketarcade.GameActivity'",
        "native-code:.*'arm64-v8a'",
        r"extractNativeLibs\(\w+\)=true",
        "E: monochrome",
        r"allowBackup\(\w+\)=true",
    ]
    permissions = re.findall(r"uses-permission: name='(.*?)'", facts)
    allowed = ["android.permission.INTERNET", "android.permission.VIBRATE"]
    extra = [] if permissions == allowed else [f"it asks for {permissions}"]
    return extra + [f"no {fact}" for fact in wanted if not re.search(fact, facts)]


def native_methods(apk):
    methods = [method for method in dex(apk).get_methods() if method.get_access_flags() & NATIVE]
    declared = {
        "Java_" + f"{str(it.get_class_name())[1:-1]}/{key(it)[0]}".replace("_", "_1").replace("/", "_")
        for it in methods
    }
    exports = [
        set(re.findall(r"\d (Java_\w+)", read_elf(library, "--dyn-syms"))) for library in libraries(apk).values()
    ]
    return sorted(name for exported in exports for name in declared ^ exported)


def calls_from_rust(apk):
    miniquad = Path(packages()["miniquad"]["manifest_path"]).parent / "src/native/android.rs"
    sources = "".join(file.read_text() for file in [miniquad, *(ROOT / "src/platform/android").glob("*.rs")])
    calls = set(re.findall(r'"(\w+)(?:\\0)?"[^"]{1,60}"(\([\w/;]*\)[\w/;]+)(?:\\0)?"', sources))
    assert {("vibrate", "(I)V"), ("setFullScreen", "(Z)V")} <= calls, (
        "the calls are no longer written as this check expects"
    )
    methods = dex(apk).get_class(ACTIVITY).get_methods()
    own = {key(method) for method in methods if method.get_access_flags() & (PUBLIC | STATIC) == PUBLIC}
    in_library = [call for call in sorted(calls) if call[0].encode() in libraries(apk)[LIBRARY]]
    return [
        "".join(call) for call in in_library if call not in own and not android_api.has("Landroid/app/Activity;", *call)
    ]


def framework_references(apk):
    code, faults = dex(apk), []
    own = {str(it.get_name()): it for it in code.get_classes()}
    references = [code.get_methods_id_item().get(index) for index in range(code.header.method_ids_size)]
    references += [code.get_fields_id_item().get(index) for index in range(code.header.field_ids_size)]
    for reference in references:
        owner = str(reference.get_class_name())
        while owner in own and key(reference) not in map(key, own[owner].get_methods() + own[owner].get_fields()):
            owner = str(own[owner].get_superclassname())
        if owner.startswith("Landroid/") and not android_api.has(owner, *key(reference)):
            faults.append(owner + "".join(key(reference)))
    for it in own.values():
        parents = [
            str(name) for name in [it.get_superclassname(), *it.get_interfaces()] if str(name).startswith("Landroid/")
        ]
        callbacks = [key(method) for method in it.get_methods() if re.match("on[A-Z]|surface", key(method)[0])]
        overriding = callbacks if parents else []
        faults += [
            "".join(method) for method in overriding if not any(android_api.has(parent, *method) for parent in parents)
        ]
    return faults
