#!/bin/bash
# Installs into a scratch folder, and gives each file there to its usual validator. Speaks TAP.
#
#   installed.sh APP-ID VERSION DATADIR BINDIR MANDIR
set -u -o pipefail

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
id=$1 version=$2 data=$stage$3 bin=$stage$4 man=$stage$5
desktop_file=$data/applications/$id.desktop
metainfo=$data/metainfo/$id.metainfo.xml

n=0
# check NAME COMMAND...
check() {
  local output

  if output=$("${@:2}" 2>&1); then
    echo "ok $((++n)) /data/$1"
  else
    echo "not ok $((++n)) /data/$1"
    echo "$output" >&2
  fi
}

# For validators that print a warning and still succeed.
silently() {
  local output

  output=$("$@" 2>&1) && [[ -z $output ]] && return
  echo "$output"
  return 1
}

examples_are_there() {
  "$bin/pipcurve-cli" --file "$data/pipcurve/examples/galileo.dice" --summary
}
schema_compiles() {
  [[ -f $data/glib-2.0/schemas/$id.gschema.xml ]] &&
    glib-compile-schemas --strict --dry-run "$data/glib-2.0/schemas"
}

roll_file_opens_in_pipcurve() {
  local type

  export XDG_DATA_HOME=$data XDG_DATA_DIRS=$data
  silently update-mime-database "$data/mime" || return
  silently update-desktop-database "$data/applications" || return
  echo 3d6 >"$stage/rolls.dice"
  type=$(gio info --attributes=standard::content-type "$stage/rolls.dice" |
    sed -n 's/.*standard::content-type: //p')
  echo "The type is $type."
  grep -Fx "$type=$id.desktop;" "$data/applications/mimeinfo.cache" &&
    grep -F "<mediatype>$type</mediatype>" "$metainfo" &&
    grep -F "\"mimetypes\">$type<" "$data/gtksourceview-5/language-specs/pipcurve.lang"
}

options_in() {
  grep -oE -- '--[a-z][a-z-]*' | sort -u
}

page_has_the_options_of() {
  local help

  help=$("$bin/$1" --help | options_in) || return
  diff <(echo "$help") <(sed -n '/^\.TP/{n;s/\\-/-/g;p}' "$man/man1/$1.1" | options_in)
}

check installs meson install -C "$PIPCURVE_BUILD" --no-rebuild --destdir "$stage"
check desktop-file silently desktop-file-validate "$desktop_file"
check metainfo/is-valid appstreamcli validate --no-net "$metainfo"
check metainfo/has-this-release grep -F "<release version=\"$version\"" "$metainfo"
check schema schema_compiles
check examples examples_are_there
check mime-type roll_file_opens_in_pipcurve
for icon in "scalable/apps/$id" "symbolic/apps/$id-symbolic"; do
  check "icon/${icon%%/*}" rsvg-convert --output "$stage/icon.png" "$data/icons/hicolor/$icon.svg"
done
for program in pipcurve pipcurve-cli; do
  check "man/$program/is-valid" mandoc -T lint -W warning "$man/man1/$program.1"
  check "man/$program/has-every-option" page_has_the_options_of "$program"
done
while read -r language; do
  check "translation/$language" test -s "$data/locale/$language/LC_MESSAGES/pipcurve.mo"
done < <(grep '^[a-z]' "$PIPCURVE_SOURCE/po/LINGUAS")
echo "1..$n"
