# shellcheck shell=bash
# Completes tomo and tomograph from their own help, so that it never falls behind them.

_tomograph_complete() {
    local program=${COMP_WORDS[0]} word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} choices=
    local command=()
    [[ ${program##*/} == tomo ]] && ((COMP_CWORD > 1)) && command=("${COMP_WORDS[1]}")
    if [[ $previous == --view ]]; then
        choices="graph partitions plan origins weights hex costs backends numbers diff"
    elif [[ $word == -* ]]; then
        choices=$("$program" "${command[@]}" --help 2>/dev/null | grep -oE -- '--[a-z][a-z0-9-]+')
    elif [[ ${program##*/} == tomo ]] && ((COMP_CWORD == 1)); then
        choices=$("$program" --help 2>/dev/null | sed -n 's/^  \([a-z]\+\) .*/\1/p')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _tomograph_complete tomo tomograph
