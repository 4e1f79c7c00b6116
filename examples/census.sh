#!/bin/bash
# Looks for the period of every octal game 0.ddd, with GNU parallel. Run it again to resume.
set -euo pipefail

usage() {
  cat >&2 <<'TEXT'
usage: census.sh --max-heap N [--folder DIR] [--games 'GAME...'] [--sshlogin HOSTS]
Prints one line of JSON for each game. Results and the job log are kept in DIR (default: census-N).
nimber must be on the PATH of each machine, or be named by the variable NIMBER.
TEXT
  exit 2
}

max_heap='' folder='' games=(0.{0..7}{0..7}{0..7}) machines=()
while (($# >= 2)); do
  case $1 in
    --max-heap) max_heap=$2 ;;
    --folder) folder=$2 ;;
    --games) read -ra games <<<"$2" ;;
    --sshlogin) machines+=(--sshlogin "$2") ;;
    *) usage ;;
  esac
  shift 2
done
if (($# > 0)) || [[ -z $max_heap ]]; then usage; fi
folder=${folder:-census-$max_heap}
mkdir -p "$folder"

# The job log knows jobs by their number, so it serves only the census that began it.
plan="$max_heap ${games[*]}"
if [[ -e $folder/plan && $(<"$folder/plan") != "$plan" ]]; then
  echo "census.sh: $folder holds a census of other games or heaps: give another --folder" >&2
  exit 2
fi
echo "$plan" >"$folder/plan"

# Status 3, no period proved, is a result like any other.
job=$(printf '%q period {} --json --threads 1 --max-heap %q' "${NIMBER:-nimber}" "$max_heap")
parallel --joblog "$folder/jobs.log" --resume-failed --results "$folder/{}.out" "${machines[@]}" \
  "$job || test \$? = 3" ::: "${games[@]}" >/dev/null
for game in "${games[@]}"; do cat "$folder/$game.out"; done
