"""Compiles pygame-ce, SDL and FreeType into one WebAssembly module for Pyodide."""

import re
import shutil
from pathlib import Path

from tools.cache import cached
from tools.site.sources import PINS, PYGAME_VERSION, fetch_sources
from tools.site.toolchain import EXTENSION, RECIPE, Toolchain, all_cores

Job = tuple[Path, list[str]]

SDL_FILES = """*.c atomic/*.c audio/*.c audio/disk/*.c audio/dummy/*.c cpuinfo/*.c events/*.c
    file/*.c haptic/*.c haptic/dummy/*.c joystick/*.c loadso/dlopen/*.c locale/*.c misc/*.c
    power/*.c render/*.c render/opengles2/*.c render/software/*.c sensor/*.c sensor/dummy/*.c
    stdlib/*.c thread/*.c thread/generic/*.c timer/*.c timer/unix/*.c video/*.c video/dummy/*.c
    video/yuv2rgb/*.c */emscripten/*.c"""
FREETYPE_FILES = """base/ftbase.c base/ftbbox.c base/ftbitmap.c base/ftdebug.c base/ftglyph.c
    base/ftinit.c base/ftmm.c base/ftstroke.c base/ftsynth.c base/ftsystem.c autofit/autofit.c
    cache/ftcache.c gzip/ftgzip.c psnames/psnames.c raster/raster.c sfnt/sfnt.c smooth/smooth.c
    truetype/truetype.c"""
# TrueType only: the other font drivers are dead weight in a download.
FREETYPE_MODULES = """FT_USE_MODULE(FT_Module_Class, autofit_module_class)
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
FT_USE_MODULE(FT_Renderer_Class, ft_raster1_renderer_class)
"""
CYTHON_MODULES = ("sdl2", "video")
UNUSED_MODULES = (
    *("_freetype", "_render", "geometry", "gfxdraw", "mixer_music", "newbuffer", "pg_mixer"),
    *("pixelarray", "system"),
)
# (file, pattern, replacement), applied to a copy of pygame's C sources.
PATCHES = (
    # Three destructors declare a spare argument. WebAssembly checks signatures on each call,
    # so freeing a Window (even one that failed to open) would kill the interpreter.
    ("window.c", r"(_dealloc\(\w+ \*self), PyObject \*_null", r"\1"),
    ("render.c", r"(_dealloc\(\w+ \*self), PyObject \*_null", r"\1"),
    # The page plays sound through Web Audio, so these two would only slow the start.
    ("base.c", r"load_submodule_mphase\(.*PyInit_(mixer|audio)\(\).*", ""),
    # Modules that the game does not use. With no way in, the linker drops them.
    ("base.c", rf"load_submodule\(.*PyInit_({'|'.join(UNUSED_MODULES)})\(\).*", ""),
)
LICENCES = ("SDL2*/LICENSE.txt", "freetype-*/docs/FTL.TXT", "pygame_ce-*/docs/licenses/*gfx.txt")


def compile_pygame() -> Path:
    """A folder with the `pygame` package and the `licenses` of what is linked into it."""
    return cached("pygame", [*RECIPE, *PINS, Path(__file__)], _build)


def _build(into: Path) -> None:
    print("Building pygame-ce for the browser, once: about 3 minutes on two cores", flush=True)
    tools, sources, work = Toolchain.install(), fetch_sources(), into / "work"
    pygame = sources / f"pygame_ce-{PYGAME_VERSION}"
    jobs = _jobs(tools, sources, _prepare(tools, pygame, work))
    objects: list[Path] = []
    with all_cores() as pool:
        targets = (work / f"{number}.o" for number in range(len(jobs)))
        for target in pool.map(tools.compile, *zip(*jobs, strict=True), targets):
            objects.append(target)
            if len(objects) % 20 == 0 or len(objects) == len(jobs):
                print(f"  compiled {len(objects)} of {len(jobs)} files", flush=True)
    shutil.copytree(pygame / "src_py", into / "pygame")
    tools.link(objects, "base", into / "pygame" / f"base{EXTENSION}")
    shutil.rmtree(work)
    (into / "licenses").mkdir()
    for file in _find(sources, " ".join(LICENCES)):
        shutil.copy(file, into / "licenses" / f"{file.relative_to(sources).parts[0]}-{file.name}")


def _prepare(tools: Toolchain, pygame: Path, work: Path) -> Path:
    """Copy pygame's C sources, patch them and add the generated ones."""
    src_c = shutil.copytree(pygame / "src_c", work / "src_c")
    for name, pattern, replacement in PATCHES:
        text = (src_c / name).read_text(encoding="utf-8")
        (src_c / name).write_text(re.sub(pattern, replacement, text), encoding="utf-8")
    (src_c / "pg_ftmodule.h").write_text(FREETYPE_MODULES)
    for name in CYTHON_MODULES:
        source, target = f"pygame/_sdl2/{name}.pyx", src_c / f"cython_{name}.c"
        tools.run("cython", "-3", "--no-docstrings", source, "-o", target, cwd=src_c / "cython")
    return src_c


def _jobs(tools: Toolchain, sources: Path, src_c: Path) -> list[Job]:
    sdl, ttf, image, mixer, freetype = _find(
        sources, "SDL2-* SDL2_ttf-* SDL2_image-* SDL2_mixer-* freetype-*"
    )
    (system,) = _find(tools.prefix, "lib/emscripten-*/system/lib")
    major, minor, patch, tag = PYGAME_VERSION.split(".")
    groups = [
        (
            # With BUILD_STATIC, base.c includes nearly every other C file of pygame.
            _find(src_c, "base.c cython_*.c bitmask.c rotozoom.c SDL_gfx/SDL_gfxPrimitives.c"),
            [
                *("-DBUILD_STATIC=1", f"-I{src_c}", f"-I{src_c / 'include'}"),
                *(f"-DPG_MAJOR_VERSION={major}", f"-DPG_MINOR_VERSION={minor}"),
                *(f"-DPG_PATCH_VERSION={patch}", f'-DPG_VERSION_TAG=".{tag}"'),
            ],
        ),
        # As in Emscripten's own port: SDL's blitters wrap pointers. YUV is for video.
        (_find(sdl / "src", SDL_FILES), ["-fwrapv-pointer", "-DSDL_HAVE_YUV=0"]),
        ([ttf / "SDL_ttf.c"], []),
        # The bundled stb_image decodes PNG, so libpng is not needed. pygame's icon is a BMP.
        (_find(image, "src/*.c"), ["-DUSE_STBIMAGE", "-DLOAD_BMP", "-DLOAD_PNG", "-DLOAD_SVG"]),
        (
            _find(freetype / "src", FREETYPE_FILES),
            ["-DFT2_BUILD_LIBRARY", f'-DFT_CONFIG_MODULES_H="{src_c}/pg_ftmodule.h"'],
        ),
        # Pyodide has the JavaScript half of Emscripten's html5 library but not the C half.
        (_find(system, "html5/*.c"), [f"-I{system / 'libc'}"]),
    ]
    headers = [sdl / "include", ttf, image / "include", mixer / "include", freetype / "include"]
    includes = [f"-I{folder}" for folder in headers]
    return [(file, includes + flags) for files, flags in groups for file in files]


def _find(folder: Path, patterns: str) -> list[Path]:
    return [path for pattern in patterns.split() for path in sorted(folder.glob(pattern))]
