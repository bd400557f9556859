"""Lets LLVM's lit run these tests: `lit testdata`, after `mvn test-compile`. See docs/testing.md."""

import os
from pathlib import Path

import lit.formats

root = Path(__file__).resolve().parent.parent

config.name = "gfxas"
config.test_format = lit.formats.ShTest()
config.suffixes = [".s", ".test"]
config.excludes = ["Inputs"]
config.test_source_root = str(root / "testdata")
config.test_exec_root = str(root / "target" / "lit")
config.environment["PATH"] = os.pathsep.join([str(root), str(root / "tools"), os.environ["PATH"]])
for name in ("HOME", "JAVA_HOME", "GOLDEN_CLASSPATH"):
    if name in os.environ:
        config.environment[name] = os.environ[name]
