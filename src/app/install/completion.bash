# Bash completion for undercroft. It asks the program for every name, so it never falls behind.

_undercroft_subjects() {
    echo shorthand mission regions classic cave graph blank import
    "$1" presets | sed -n 's/^\([a-z][^ ]*\) (.*/\1/p'
}

# The parameters of the technique, or of the built-in preset, on the command line so far.
_undercroft_parameters() {
    local technique
    technique=$("$1" presets | awk -v preset="$2" '$1 == preset { gsub(/[()]/, "", $2); print $2 }')
    "$1" params "${technique:-$2}" 2>/dev/null | sed -n 's/^  \([a-z][a-z0-9_.]*=\).*/\1/p'
}

_undercroft() {
    local program=$1 word=$2 before=$3 command=${COMP_WORDS[1]} words=
    if ((COMP_CWORD == 1)) && [[ $word != -* ]]; then
        words=$("$program" --help | sed -n '/^Subcommands:/I,/^$/s/^  \([a-z]\+\) .*/\1/p')
    elif [[ $word == -* ]]; then
        ((COMP_CWORD > 1)) || command=
        words=$("$program" $command --help 2>/dev/null | grep -oE '^ +(-[a-z], ?)?--[a-z-]+' | grep -oE -e '--.*')
    elif [[ $before == --set || $before == --vary ]]; then
        words=$(_undercroft_parameters "$program" "${COMP_WORDS[2]}")
        compopt -o nospace 2>/dev/null
    elif ((COMP_CWORD == 2)) && [[ $command != check ]]; then
        words=$(_undercroft_subjects "$program")
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}

# With nothing else to offer, it offers files.
complete -o default -F _undercroft undercroft
