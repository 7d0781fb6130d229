"""Projects outside the checkout, built against each form of the package."""

import shutil
import tarfile

import pytest

from tools import host
from tools.emulate.image import Image
from tools.paths import ROOT

AGREED = "Both sides have the same key.\n"


@pytest.fixture(autouse=True)
def tools():
    host.require(*host.CMAKE, *host.HOST_GCC, *host.ARM_GCC, "git")


def cmake_build(source, folder, *options):
    host.run("cmake", "-G", "Ninja", "-S", source, "-B", folder, *options)
    host.run("cmake", "--build", folder)
    return folder


def copy_example(name, folder):
    return shutil.copytree(ROOT / "examples" / name, folder / name)


def test_find_package_with_a_package_that_cpack_built(tmp_path):
    built = cmake_build(ROOT, tmp_path / "built", "--preset", "host")
    host.run("cpack", cwd=built)
    (package,) = built.glob("rung-*.tar.gz")
    with tarfile.open(package) as archive:
        archive.extractall(tmp_path / "unpacked")
    shutil.rmtree(built)
    (prefix,) = (tmp_path / "unpacked").iterdir()
    assert (prefix / "share/doc/rung/LICENSE").exists()

    project = copy_example("key_exchange", tmp_path)
    user = cmake_build(project, tmp_path / "user", f"-DCMAKE_PREFIX_PATH={prefix}")
    assert host.run(user / "key_exchange") == AGREED


def test_fetch_content_from_a_git_url(tmp_path):
    """From a new repository with the work tree's files, so that uncommitted changes count."""
    origin = tmp_path / "origin"
    for folder in ("lib", "cmake"):
        shutil.copytree(ROOT / folder, origin / folder)
    shutil.copy(ROOT / "CMakeLists.txt", origin)
    author = ("-c", "user.name=Test", "-c", "user.email=test@localhost", "-c", "commit.gpgsign=0")
    for command in (("init", "-b", "main"), ("add", "."), (*author, "commit", "-m", "Rung")):
        host.run("git", *command, cwd=origin)

    project = copy_example("key_exchange", tmp_path)
    user = cmake_build(project, tmp_path / "user", f"-DRUNG_GIT_URL={origin.as_uri()}")
    assert host.run(user / "key_exchange") == AGREED


def test_add_subdirectory(tmp_path):
    user = cmake_build(ROOT / "examples/signature", tmp_path, "-DRUNG_SMALL=ON")
    assert host.run(user / "signature") == "The signature is valid.\n"


def test_a_cross_build_gives_the_assembly_the_same_flags_as_the_c(tmp_path):
    """The float ABI is in CMAKE_C_FLAGS alone, and objects that disagree on it do not link."""
    built = cmake_build(ROOT, tmp_path, "--preset", "cortex-m4f", "-DRUNG_SMALL=ON")
    target = ("-mthumb", "-mcpu=cortex-m4", "-mfloat-abi=hard", "-nostartfiles")
    keep = "-Wl,--gc-sections,--require-defined=rung_x25519,-e,rung_x25519"
    host.run("arm-none-eabi-gcc", *target, keep, built / "librung.a", "-o", built / "image")
    assert "umaal" in host.run("arm-none-eabi-objdump", "-d", built / "image")
    assert not [name for name in Image(built / "image").symbols if "448" in name]
