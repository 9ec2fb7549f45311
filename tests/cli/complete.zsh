# Prints what zsh offers at the end of the command line in $1. Completion runs only in the line
# editor, so the line is typed at a second zsh, whose compadd also writes its matches to a file.
cat > setup.zsh <<'END'
fpath=($SOURCE_DIR/completion/zsh $fpath)
autoload -U compinit && compinit -u -C -d $PWD/.zcompdump
compadd() {
    local -a found
    (( ${@[(I)-[ODA]]} )) || { builtin compadd -O found "$@"; print -rl -- $found >> offers }
    builtin compadd "$@"
}
finish() { zle complete-word; exit }
zle -N finish
bindkey '^I' finish
END
zmodload zsh/zpty
TERM=vt100 zpty typist zsh -f -i
zpty -w typist 'source ./setup.zsh; PS1=ready$?'
zpty -r typist screen '*ready0*'
zpty -w -n typist "$1"$'\t'
zpty -r typist > /dev/null
cat offers && rm offers
