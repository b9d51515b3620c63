#!/bin/sh
# Usage: lines.sh RECORDING
# Finds the source line of each call in a recording, while the program's files are at hand. It needs addr2line and nm.
# Each line of lines.txt has, separated by tabs: the file, the address, the function, its address, and FILE:LINE.
cd "$1" || exit 1
command -v addr2line >/dev/null || exit 0

awk '{ for (i = 1; i < NF; i++) if ($i == "|") print $(i + 1), $(i + 2) }' rank-*.txt | sort -u >frames.tmp
cut -d ' ' -f 1 frames.tmp | uniq | while read -r word; do
    file=$(printf '%s\n' "$word" | LC_ALL=C awk '{
        s = substr($0, 2)
        while ((i = index(s, "%")) > 0) {
            high = index("0123456789ABCDEF", substr(s, i + 1, 1)) - 1
            printf "%s%c", substr(s, 1, i - 1), 16 * high + index("0123456789ABCDEF", substr(s, i + 2, 1)) - 1
            s = substr(s, i + 3)
        }
        print s }')
    [ -f "$file" ] || continue
    WORD=$word awk '$1 == ENVIRON["WORD"] { print $2 }' frames.tmp >addresses.tmp
    nm --defined-only "$file" >symbols.tmp 2>/dev/null
    # shellcheck disable=SC2094 # Both only read it.
    addr2line -f -e "$file" <addresses.tmp | paste - - | paste addresses.tmp - | WORD=$word awk -F '\t' '
        BEGIN { while ((getline < "symbols.tmp") > 0) { split($0, symbol, " "); start[symbol[3]] = symbol[1] } }
        { print ENVIRON["WORD"] "\t" $1 "\t" $2 "\t" start[$2] "\t" $3 }'
done >lines.txt
rm -f frames.tmp addresses.tmp symbols.tmp
