import Basics

/// How one shell asks for completions. Each script passes the line to `outlay`, and takes what it prints as plain text.
enum ShellDialect: String {
    case bash, zsh, fish

    /// The exit status by which `outlay` tells a script to complete the names of files.
    static let statusForFiles: Int32 = 3

    func script(commands: [String]) -> String {
        let names = commands.joined(separator: " ")
        let files = ShellDialect.statusForFiles
        switch self {
        case .bash:
            return """
                # Add this to ~/.bashrc:  source <(outlay completion bash)
                _outlay() {
                    local found
                    COMPREPLY=()
                    if ((COMP_CWORD == 1)) && [[ $2 != -* ]]; then
                        mapfile -t COMPREPLY < <(compgen -W '\(names)' -- "$2")
                    elif found=$("$1" completion bash --line="${COMP_LINE:0:COMP_POINT}" 2>/dev/null); then
                        [[ -n $found ]] && mapfile -t COMPREPLY <<<"$found"
                        [[ $found == *= ]] && compopt -o nospace 2>/dev/null
                    elif (($? == \(files))); then
                        compopt -o default 2>/dev/null
                    fi
                    return 0
                }
                complete -F _outlay outlay
                """
        case .zsh:
            return """
                #compdef outlay
                # Add this to ~/.zshrc, after compinit:  source <(outlay completion zsh)
                _outlay() {
                    local found
                    if ((CURRENT == 2)) && [[ $PREFIX != -* ]]; then
                        compadd -- \(names)
                    elif found=$("${words[1]}" completion zsh --line="${words[1,CURRENT-1]} $QIPREFIX$PREFIX" 2>/dev/null); then
                        local -a matches=(${(f)found})
                        compadd -M 'm:{[:lower:][:upper:]}={[:upper:][:lower:]}' -- "${(@)matches:#*=}"
                        compadd -M 'm:{[:lower:][:upper:]}={[:upper:][:lower:]}' -S '' -- "${(@M)matches:#*=}"
                    elif (($? == \(files))); then
                        _files
                    fi
                }
                compdef _outlay outlay
                """
        case .fish:
            return """
                # Add this to ~/.config/fish/config.fish:  outlay completion fish | source
                function __outlay_complete
                    outlay completion fish --line=(commandline --cut-at-cursor --current-process | string collect) 2>/dev/null
                    if test $status -eq \(files)
                        __fish_complete_path (commandline --current-token)
                    end
                end
                complete --command outlay --no-files --condition 'not __fish_is_first_arg' --arguments '(__outlay_complete)'
                complete --command outlay --no-files --condition __fish_is_first_arg --arguments '\(names)'
                """
        }
    }

    /// What the script is to hand its shell for a whole word. Only bash puts that on the line without quoting it.
    func insertion(of word: String, ending line: TypedLine) -> String {
        guard self == .bash else { return word }
        return word.dropFirst(line.lengthBeforeBreak).unicodeScalars.map { scalar in
            switch line.openQuote {
            case "'": scalar == "'" ? #"'\''"# : String(scalar)
            // No backslash stops history expansion inside double quotes, so the mark goes outside them.
            case "\"" where scalar == "!": #""\!""#
            case "\"": #""$`\"#.unicodeScalars.contains(scalar) ? "\\\(scalar)" : String(scalar)
            default: ShellDialect.needsBackslash(scalar) ? "\\\(scalar)" : String(scalar)
            }
        }.joined()
    }

    private static func needsBackslash(_ scalar: Unicode.Scalar) -> Bool {
        scalar.isASCII && !scalar.properties.isAlphabetic && !"0123456789-_./:=,".unicodeScalars.contains(scalar)
    }
}
