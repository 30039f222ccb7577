/* The completion script for bash: a table of the commands, then a function that reads it. */
#include "cli/help.h"

static const char completer[] =
    "_backtrack() {\n"
    "    local typed=$2 flag=$3 command= flags= reads_file= words=\n"
    "    # Bash splits --flag=value into three words.\n"
    "    [[ $flag == = ]] && flag=${COMP_WORDS[COMP_CWORD - 2]}\n"
    "    ((COMP_CWORD > 1)) && _backtrack_describe \"${COMP_WORDS[1]}\"\n"
    "    ((COMP_CWORD > 2)) && _backtrack_describe \"${COMP_WORDS[1]} ${COMP_WORDS[2]}\"\n"
    "\n"
    "    if [[ $flags =~ \" $flag=\"([^ ]*) ]]; then\n"
    "        words=${BASH_REMATCH[1]//,/ }\n"
    "        reads_file=\n"
    "    elif [[ $typed == -* ]]; then\n"
    "        for flag in $flags --help; do words+=\" ${flag%%=*}\"; done\n"
    "        ((COMP_CWORD == 1)) && words+=' --version'\n"
    "        reads_file=\n"
    "    else\n"
    "        for command in \"${_backtrack_commands[@]}\"; do\n"
    "            ((COMP_CWORD == 1)) && words+=\" ${command% *}\"\n"
    "            ((COMP_CWORD == 2)) && [[ $command == \"$flag \"* ]] && words+=\" ${command#* "
    "}\"\n"
    "        done\n"
    "    fi\n"
    "    [[ $reads_file ]] && compopt -o filenames 2>/dev/null\n"
    "    mapfile -t COMPREPLY < <(compgen ${reads_file:+-f} -W \"$words\" -- \"$typed\")\n"
    "}\n"
    "complete -F _backtrack backtrack\n";

/* Writes " --json" for a switch, " --n=" for a flag with a value, " --goal=count,one" for one with
 * choices. */
static void write_flag(const api_option *option, api_buffer *out) {
    buffer_add_char(out, ' ');
    cli_write_flag_name(option, out);
    if (option->type != API_BOOLEAN)
        buffer_add_char(out, '=');
    for (int index = 0; option->choices && option->choices[index]; index++)
        buffer_printf(out, "%s%s", index ? "," : "", option->choices[index]);
}

static void write_quoted_name(const cli_command *command, api_buffer *out) {
    buffer_add_text(out, "    '");
    cli_write_command_name(command, out);
    buffer_add_char(out, '\'');
}

void cli_write_completion(api_buffer *out) {
    cli_command command = {0};
    buffer_add_text(out, "# bash completion for backtrack\n\n_backtrack_commands=(\n");
    for (int index = 0; cli_command_at(index, &command); index++) {
        write_quoted_name(&command, out);
        buffer_add_char(out, '\n');
    }
    buffer_add_text(out, ")\n\n_backtrack_describe() {\n    case $1 in\n");
    for (int index = 0; cli_command_at(index, &command); index++) {
        write_quoted_name(&command, out);
        buffer_printf(out, ") reads_file=%s flags='", cli_reads_file(&command) ? "yes" : "''");
        const api_option *option;
        for (int flag = 0; (option = cli_flag_at(&command, flag)); flag++)
            write_flag(option, out);
        buffer_add_text(out, "' ;;\n");
    }
    buffer_printf(out, "    esac\n}\n\n%s", completer);
}
