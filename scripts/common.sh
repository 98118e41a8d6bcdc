# Shared by the scripts in this folder. Set-up and builds write to standard error only, and run
# CMAKE_BUILD_PARALLEL_LEVEL jobs at once, or one for each core.

set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv=${CLAIMEVEN_VENV:-$root/.venv}
cores=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)}

# Called through a link, a script gets the rest of that name: test-slow is `test slow`.
if [[ ${0##*/} =~ ^(test|bench|train)-(.+) ]]; then set -- "${BASH_REMATCH[2]}" "$@"; fi

# Prints the comment at the top of the script, and exits with this status.
usage() {
  sed -n '2,/^source/s/^# \{0,1\}//p' "$0" >&$(($1 ? 2 : 1))
  exit "$1"
}

# Of the output of Make, Ninja or GoogleTest, shows each step as it starts. A terminal gets one line.
show_steps() {
  local line step= start=$SECONDS
  local compiles='(\[[ 0-9%/]+\]) Building .*CMakeFiles/([^/]+)\.dir/' runs='^\[ RUN +\] (.+)'
  while IFS= read -r line; do
    if [[ $line =~ $compiles ]]; then
      step="${BASH_REMATCH[1]} Compiling ${BASH_REMATCH[2]}"
    elif [[ $line =~ $runs ]]; then
      step="Running ${BASH_REMATCH[1]}"
    else
      continue
    fi
    step+=", after $((SECONDS - start)) s"
    if [[ -t 2 ]]; then printf '\r%-79.79s' "$step"; else echo "$step"; fi >&2
  done
  [[ -z $step || ! -t 2 ]] || printf '\r%79s\r' '' >&2
}

# Runs a command and shows its steps. If it fails, shows all that it wrote, and exits.
with_progress() {
  local log status=0
  log=$(mktemp)
  "$@" </dev/null 2>&1 | tee "$log" | show_steps || status=1
  ((status == 0)) || cat "$log" >&2
  rm "$log"
  ((status == 0)) || exit 1
}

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
    coq) command -v coqc ;;
    qemu-user) command -v qemu-x86_64 ;;
    python3-venv) python3 -c 'import ensurepip' ;;
    libclang-rt-dev) has_clang_runtime ;;
    libcli11-dev) has_header CLI/CLI.hpp ;;
    rapidjson-dev) has_header rapidjson/reader.h ;;
    libfccp-dev) has_header libfccp/csv.h ;;
    libgtest-dev) has_header gtest/gtest.h ;;
    libgmock-dev) has_header gmock/gmock.h ;;
    libomp-dev) echo '#include <omp.h>' | clang++ -fopenmp -E -x c++ - ;;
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
    # Scripts that run side by side take turns, as apt would refuse the second.
    flock "$root" "${as_root[@]}" apt-get update -qq </dev/null >&2 || true
    flock "$root" "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2 && return 0
  fi
  echo "Please install these, or their equivalents (Debian's names): ${missing[*]}" >&2
  exit 1
}

need_compiler() { need g++ make cmake libcli11-dev rapidjson-dev libfccp-dev; }

# Installs Python packages into the checkout's own environment, .venv.
need_python() {
  need python3 python3-venv
  echo "Making sure of ${*##*/} in $venv" >&2
  "$venv/bin/python" -c 'import pip' 2>/dev/null || python3 -m venv --clear "$venv"
  "$venv/bin/python" -m pip install --quiet --disable-pip-version-check "$@" </dev/null >&2
}

# Builds the Python package in build-python, and installs it into that environment.
install_package() {
  need_compiler
  need python3-dev
  need_python scikit-build-core pybind11 numpy tqdm
  CMAKE_BUILD_PARALLEL_LEVEL=$cores with_progress "$venv/bin/python" -m pip install --verbose \
    --no-build-isolation --no-deps --force-reinstall "$root" \
    --config-settings=build-dir="$root/${python_build:-build-python}" \
    --config-settings=cmake.define.CLAIMEVEN_WERROR="${CI:-OFF}"
}

conda_installer() { command -v micromamba || command -v mamba || command -v conda; }

# conda_install FOLDER PACKAGE...
conda_install() {
  echo "Installing ${*:2} into $1" >&2
  "$(conda_installer)" create --yes --quiet --prefix "$1" --channel conda-forge "${@:2}" </dev/null >&2
}

# ccache tells builds apart by the compiler's name and by the folder that it runs in. Left alone, pip
# would choose another name and another generator than CMake does.
use_ccache() {
  need ccache
  export CXX=${CXX:-c++} CMAKE_CXX_COMPILER_LAUNCHER=ccache CMAKE_BUILD_PARALLEL_LEVEL=$cores
  export CMAKE_GENERATOR="Unix Makefiles"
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

# Builds the page and the module into build-web/site. The pocket book keeps the first download small.
# In a subshell, as Emscripten's folder puts another linker and another Python on the path.
build_site() (
  need g++ make cmake python3 rapidjson-dev
  need_emscripten
  build build-web site -DCLAIMEVEN_{BUILD_CLI,INSTALL}=OFF -DCLAIMEVEN_BOOK="$root/data/pocket.book" \
    -DCMAKE_TOOLCHAIN_FILE="$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake"
)

# build FOLDER TARGET [CMAKE OPTION]...   Says nothing if there is nothing to do.
build() {
  local folder=$root/$1 target=$2
  shift 2
  [[ -f $folder/CMakeCache.txt ]] || echo "Building in $folder" >&2
  with_progress cmake -S "$root" -B "$folder" "$@"
  with_progress cmake --build "$folder" --target "$target" --parallel "$cores"
}

# The standard sets are not part of the project. Tests that need them skip without them.
if [[ -z ${CLAIMEVEN_STANDARD_SETS+set} && -f $root/../shared/positions/end-easy.txt ]]; then
  CLAIMEVEN_STANDARD_SETS=$(cd "$root/../shared/positions" && pwd)
  export CLAIMEVEN_STANDARD_SETS
fi
