#!/bin/sh
# Run the README's example and the tests under a Windows Python, with Wine. Arguments go to pytest.
# It needs wine, micromamba and pip. With MinGW (x86_64-w64-mingw32-gcc), the C module is tested too.
set -eu
cd "$(dirname "$0")/.."

home=${MSGLINT_WINE_HOME:-${XDG_CACHE_HOME:-$HOME/.cache}/msglint-wine}
win=$home/python
packages=$win/Lib/site-packages
export WINEPREFIX="$home/prefix" WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml="
export WINEPATH="Z:$win/Scripts" MSGLINT_TEST_DRIVE=S:
export PYTHONDONTWRITEBYTECODE=1 # In the checkout, it would be taken for this system's.

install() {
    python3 -m pip install --quiet --upgrade --no-compile --target "$packages" \
        --platform win_amd64 --python-version 3.12 --only-binary :all: "$@"
}

# Under Wine, Python's streams must be pipes. The pipe would hide its exit code.
python() {
    { wine "$win/python.exe" "$@" </dev/null 2>&1 && echo 0 >"$home/code" || echo $? >"$home/code"; } | cat
    return "$(cat "$home/code")"
}

rm -rf "$home/wheel"
CC=no-compiler python3 -m pip wheel --quiet --no-deps --wheel-dir "$home/wheel" .
wheel=$home/wheel/$(cd "$home/wheel" && echo *.whl | cut -d- -f1,2)-py3-none-any.whl
mv "$home"/wheel/*.whl "$wheel" # Its tag names this system, but it holds nothing that is built for that.

if [ ! -e "$home/ready" ]; then
    micromamba create --quiet --yes --prefix "$win" --platform win-64 --channel conda-forge python=3.12
    rm -rf "${win:?}/lib" "$win/DLLs/_wmi.pyd" # _wmi crashes Wine 8.
    # pip takes the markers of this system, and so would leave out colorama.
    install "${wheel}[dev]" colorama distlib
    wineboot --init
    wine winecfg -v win10
    touch "$home/ready"
fi
mkdir -p "$home/drive"
ln -sfn "$home/drive" "$WINEPREFIX/dosdevices/s:"
install --no-deps "$wheel"
# Without bytecode, each of the tests' processes would take seconds to start.
python -m compileall -qq -x 'mypy|tests|idlelib|lib2to3' "Z:$win/Lib"
python -c "import sysconfig; from distlib.scripts import ScriptMaker
maker = ScriptMaker(None, sysconfig.get_path('scripts'))
maker.variants, maker.clobber = {''}, True
maker.make_multiple(['msglint = msglint.cli:run', 'msglint-lsp = msglint.editor:main', 'pre-commit = pre_commit.main:main'])"

if command -v x86_64-w64-mingw32-gcc >/dev/null; then
    python3 -c "from tools import c_module; print(c_module.constants())" >"$home/constants.h"
    x86_64-w64-mingw32-gcc -O2 -shared -static-libgcc -DMS_WIN64= -I"$win/include" -I"$home" msglint/text/reader/c/*.c \
        "$win/python312.dll" -o "$packages/msglint/text/reader/_speedups.pyd"
    export MSGLINT_TEST_CROSS_COMPILED=1
fi

echo "The README's example:"
python -c "import subprocess, sys; sys.exit(subprocess.call(['msglint', '--stats', 'examples']) != 1)"

# The checkout comes after the installed package on the path, so that the wheel is what is tested.
echo "Z:$PWD" >"$packages/checkout.pth"
export PYTHONSAFEPATH=1
python -m pytest -o pythonpath= -rs -p no:cacheprovider "$@"
