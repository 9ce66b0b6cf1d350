import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../browser/site.mjs";

function unsignedApk(cwd, env) {
  execFileSync("cargo", ["xtask", "android", "--unsigned"], { cwd, env: { ...process.env, ...env }, stdio: "inherit" });
  return readFileSync(join(cwd, "dist/pocket-arcade-unsigned.apk"));
}

test("an APK for three architectures is the same from another folder, in another time zone", (context) => {
  const copy = mkdtempSync(join(tmpdir(), "another-folder-"));
  context.after(() => rmSync(copy, { recursive: true }));
  const files = execFileSync("git", ["ls-files", "-z"], { cwd: ROOT, encoding: "utf8" }).split("\0").filter(Boolean);
  for (const file of files.reverse()) cpSync(join(ROOT, file), join(copy, file));
  const [here, there] = [unsignedApk(ROOT), unsignedApk(copy, { CARGO_TARGET_DIR: join(copy, "target"), TZ: "Asia/Seoul" })];
  for (const abi of ["arm64-v8a", "armeabi-v7a", "x86_64"]) assert.ok(here.includes(`lib/${abi}/`), abi);
  assert.ok(here.equals(there));
});
