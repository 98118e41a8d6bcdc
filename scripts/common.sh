# Shared by the scripts in this folder. Set-up and builds write to standard error only.

set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv=${CLAIMEVEN_VENV:-$root/.venv}
cores=$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)

has_header() {
  echo "#if !__has_include(<$1>)
#error
#endif" | "${CXX:-c++}" -std=c++20 -E -x c++ - >/dev/null 2>&1
}

has_clang_runtime() {
  compgen -G "$(clang++ -print-resource-dir 2>/dev/null)/lib/*/libclang_rt.fuzzer*" >/dev/null
}

# Whether the machine has what this Debian package provides, from whatever source.
has() {
  case $1 in
    g++) command -v "${CXX:-c++}" ;;
    clang) command -v clang++ ;;
    libc++-19-dev) echo '#include <version>' | clang++-19 -stdlib=libc++ -E -x c++ - ;;
    g++-aarch64-linux-gnu) command -v aarch64-linux-gnu-g++ ;;
    g++-mingw-w64-x86-64-posix) command -v x86_64-w64-mingw32-g++-posix ;;
    python3-dev) python3 -c 'import os, sysconfig; os.stat(sysconfig.get_path("include") + "/Python.h")' ;;
    node-typescript) command -v tsc ;;
    groff-base) command -v groff ;;
    nodejs) command -v node ;;
    qemu-user) command -v qemu-x86_64 ;;
    python3-venv) python3 -c 'import ensurepip' ;;
    libclang-rt-dev) has_clang_runtime ;;
    libcli11-dev) has_header CLI/CLI.hpp ;;
    nlohmann-json3-dev) has_header nlohmann/json.hpp ;;
    rapidjson-dev) has_header rapidjson/encodedstream.h ;;
    libfccp-dev) has_header libfccp/csv.h ;;
    libgtest-dev) has_header gtest/gtest.h ;;
    libgmock-dev) has_header gmock/gmock.h ;;
    libbenchmark-dev) has_header benchmark/benchmark.h ;;
    *) command -v "$1" ;;
  esac >/dev/null 2>&1
}

# Installs the packages that are missing, or names them and exits where it may not.
need() {
  local package missing=() as_root=()
  for package in "$@"; do has "$package" || missing+=("$package"); done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || as_root=(sudo -n)
  if command -v apt-get >/dev/null && "${as_root[@]}" true 2>/dev/null; then
    echo "Installing ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq </dev/null >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2 && return 0
  fi
  echo "Please install these, or their equivalents (Debian's names): ${missing[*]}" >&2
  exit 1
}

need_compiler() { need g++ make cmake libcli11-dev nlohmann-json3-dev rapidjson-dev libfccp-dev; }

# Installs Python packages into the checkout's own environment, .venv.
need_python() {
  need python3 python3-venv
  "$venv/bin/python" -c 'import pip' 2>/dev/null || python3 -m venv --clear "$venv"
  "$venv/bin/python" -m pip install --quiet --disable-pip-version-check "$@" </dev/null >&2
}

# Builds the Python package in build-python, and installs it into that environment.
install_package() {
  need_compiler
  need python3-dev
  need_python scikit-build-core pybind11 numpy tqdm
  need_python --no-build-isolation --no-deps --force-reinstall "$root" \
    --config-settings=build-dir="$root/build-python" \
    --config-settings=cmake.define.CLAIMEVEN_WERROR="${CI:-OFF}"
}

need_standard_sets() {
  [[ -z ${CLAIMEVEN_STANDARD_SETS:-} ]] || return 0
  echo "Please set CLAIMEVEN_STANDARD_SETS to the folder of the six standard sets." >&2
  exit 1
}

conda_installer() { command -v micromamba || command -v mamba || command -v conda; }

# conda_install FOLDER PACKAGE...
conda_install() {
  echo "Installing ${*:2} into $1" >&2
  "$(conda_installer)" create --yes --quiet --prefix "$1" --channel conda-forge "${@:2}" </dev/null >&2
}

# ccache tells compilers apart by name, and pip would choose another name than CMake does.
use_ccache() {
  need ccache
  export CXX=${CXX:-c++} CMAKE_CXX_COMPILER_LAUNCHER=ccache CMAKE_BUILD_PARALLEL_LEVEL=$cores
}

# Puts Emscripten 4 on the path, from conda-forge into the checkout's .emsdk if it is missing.
need_emscripten() {
  local home=${CLAIMEVEN_EMSDK:-$root/.emsdk}
  [[ ! $(emcc --version 2>/dev/null) =~ \)\ ([4-9]|[1-9][0-9])\. ]] || return 0
  if [[ ! -x $home/bin/emcc ]]; then
    if ! conda_installer >/dev/null; then
      echo "Please install Emscripten 4 or later, or micromamba to install it with." >&2
      exit 1
    fi
    conda_install "$home" emscripten=4.0.9
  fi
  export PATH=$home/bin:$PATH CONDA_PREFIX=$home
}

# Builds the page and the module into build-web/site. The small book keeps the download under 5 MB.
build_site() {
  need make cmake python3
  need_emscripten
  build build-web site -DCLAIMEVEN_{BUILD_CLI,INSTALL}=OFF -DCLAIMEVEN_BOOK="$root/data/small.book" \
    -DCMAKE_TOOLCHAIN_FILE="$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake"
}

# Builds the library, the programs and their tests in build-test, with asserts on.
build_tests() {
  need_compiler
  need libgtest-dev libgmock-dev libbenchmark-dev python3 git
  [[ $(uname -sm) != "Linux x86_64" ]] || need qemu-user
  # These read the completions and the man page. Elsewhere their tests may skip.
  [[ -z ${CI:-} ]] || need zsh fish groff-base
  build build-test all -DCLAIMEVEN_{BUILD_TESTS,BUILD_BENCHMARKS,BUILD_TOOLS,ASSERTS}=ON \
    -DCLAIMEVEN_WERROR="${CI:-OFF}"
}

# build FOLDER TARGET [CMAKE OPTION]...   Says nothing more than one line unless it fails.
build() {
  local folder=$root/$1 target=$2 log
  shift 2
  [[ -f $folder/CMakeCache.txt ]] || echo "Building in $folder" >&2
  if ! log=$( (cmake -S "$root" -B "$folder" "$@" &&
    cmake --build "$folder" --target "$target" --parallel "$cores") </dev/null 2>&1); then
    echo "$log" >&2
    exit 1
  fi
}

# The standard sets are not part of the project. Tests that need them skip without them.
if [[ -z ${CLAIMEVEN_STANDARD_SETS+set} && -f $root/../shared/positions/end-easy.txt ]]; then
  CLAIMEVEN_STANDARD_SETS=$(cd "$root/../shared/positions" && pwd)
  export CLAIMEVEN_STANDARD_SETS
fi
