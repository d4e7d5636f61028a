# shellcheck shell=bash
# The Debian packages that each job needs, and a function that installs the missing ones.

# shellcheck disable=SC2034
run_packages=(
  gcc libc6-dev meson ninja-build pkg-config gettext libgtk-4-dev libadwaita-1-dev libgmp-dev
  libgtksourceview-5-dev libmpfr-dev adwaita-icon-theme librsvg2-common fonts-dejavu-core
)
# shellcheck disable=SC2034
test_packages=(
  xvfb xauth locales appstream desktop-file-utils librsvg2-bin mandoc shared-mime-info xdotool
  poppler-utils python3
)
# shellcheck disable=SC2034
deb_packages=(build-essential debhelper lintian)
# shellcheck disable=SC2034
lint_packages=(libflint-dev clang-format clang-tidy shellcheck flake8 mypy)

install_missing() {
  local package missing=() as_root=()

  # On other distributions the README names the packages, and Meson says what is missing.
  command -v dpkg-query >/dev/null && command -v apt-get >/dev/null || return 0

  for package in "$@"; do
    dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null |
      grep -qx installed || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing missing packages: ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# build FOLDER [MESON-OPTION...]
build() {
  [[ -e $1/build.ninja ]] || meson setup "$1" "$root" "${@:2}" >&2
  meson compile -C "$1" >&2
}

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
