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

# Each job has a checkpoint on its own machine until it is done. Status 3, no period proved, is a
# result like any other.
saved=$(printf %q "$folder")/{}.checkpoint
job=$(printf 'mkdir -p %q; %q period {} --json --threads 1 --max-heap %q' \
  "$folder" "${NIMBER:-nimber}" "$max_heap")
if ! parallel --joblog "$folder/jobs.log" --resume-failed --results "$folder/{}.out" \
  "${machines[@]}" "{ $job --checkpoint $saved || test \$? = 3; } && rm -f $saved" \
  ::: "${games[@]}" >/dev/null; then
  for game in "${games[@]}"; do
    if [[ -s $folder/$game.out.err ]]; then sed "s/^/$game: /" "$folder/$game.out.err" >&2; fi
  done
  echo "census.sh: some jobs failed. Run it again to go on with them." >&2
  exit 1
fi
for game in "${games[@]}"; do cat "$folder/$game.out"; done
