# Bash completion for nimber. Options and games come from the program itself.
_nimber() {
  local current=${COMP_WORDS[COMP_CWORD]} words='' command=solve
  local commands='solve table period formula prove count play multiply games'
  if [[ " $commands " == *" ${COMP_WORDS[1]} "* ]]; then command=${COMP_WORDS[1]}; fi

  case ${COMP_WORDS[COMP_CWORD - 1]} in
    --input | --output | --checkpoint) compopt -o default ;;
    --format) words='text values outcomes losing csv json bfile summary svg' ;;
    --layout) words='lines all contest' ;;
    --level) words='perfect casual random' ;;
    --of) words='lost value' ;;
    --moves) words=all ;;
    *)
      if [[ $current == -* ]]; then
        words="--help --version $("$1" "$command" --help | sed -n 's/^  \(--[a-z-]*\).*/\1/p')"
      else
        words=$("$1" games --json | sed -n 's/^{"name":"\([a-z][a-z-]*\).*/\1/p')
        if ((COMP_CWORD == 1)); then words+=" $commands"; fi
      fi
      ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -F _nimber nimber
