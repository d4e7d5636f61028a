#!/bin/bash
# Fails on an include that points up or across the folders of src/. Speaks TAP.
set -u
cd "$(dirname "$0")/../src" || exit 1

declare -A builds_on=(
  [base]=''
  [roll]=base
  [odds]=roll
  [syntax]=roll
  [notation]=syntax
  [methods]=odds
  [evaluate]=methods
  [engine]=evaluate
  [anydice]='engine notation'
  [paint]=base
  [report]=odds
  [chart]='paint report'
  [export]='chart notation'
  [learn]='engine export'
  [model]='learn anydice'
  [cli]='learn anydice'
  [ui]=model
)

# Prints a folder and all that lie below it, with bars between them.
list_below() {
  local folder
  printf %s "$1"
  for folder in ${builds_on[$1]-}; do
    printf '|%s' "$(list_below "$folder")"
  done
}

n=0
for layer in */; do
  layer=${layer%/}
  wrong=$(
    grep -rn '#include "' "$layer" | grep -vE "#include \"($(list_below "$layer"))/"
    [[ $layer == ui ]] || grep -rnE '#include <(g[td]k/|adwaita)' "$layer"
  )
  echo "${wrong:+not }ok $((++n)) /layers/$layer"
  [[ -z $wrong ]] || echo "$wrong" >&2
done
echo "1..$n"
