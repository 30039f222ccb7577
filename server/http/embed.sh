#!/bin/sh
# Usage: embed.sh FILE...
# Prints the C source of `embedded_files`, whose bytes the assembler includes. A file is served under
# its path without server/web/ or server/http/.
set -eu

echo '#include "http/embedded.h"'
count=0
for file; do
    name=file_$((count += 1))
    printf '%s\n' "__asm__(\".section .rodata; $name: .incbin \\\"$file\\\"; ${name}_end: .previous\");"
    echo "extern const char ${name}[], ${name}_end[];"
done

echo 'const embedded_file embedded_files[] = {'
count=0
for file; do
    name=file_$((count += 1))
    echo "    {\"/${file#server/*/}\", $name, ${name}_end},"
done
echo '    {0}};'
