import pytest

from banks.loading import sources
from banks.markup import parse, problems
from banks.markup.pieces import Formula, Prose

CODE = r"""
echo $a$b
What does echo $x$s print?
$first$last
echo "$a"$b and echo "$a $b"
${dir}${name}
PATH=$HOME$SUFFIX
$x=$y
$name.$ext
echo $(date)$(pwd)
echo $#$@
echo $$ prints what kill $$ ends
sed 's/\([a-z]*\)/\1/'
sed -e 's/\(foo\)bar/x/' file
s/\(a\)\(b\)/\2\1/
grep '\(ab\)*' notes
\(ab\)\1
\([0-9]\{3\}\)
\(\d+\)
\[(.*)\]
\[[A-Z]+\]
^a$|^b$
awk '{print $NF$x}'
gcc -o $@$<
$(CC) -c $<$@ $^$@
$(CC)$(FLAGS)
cp $< $(OUT)/$@
PS1='\[\e[0m\]'
PS1="\[\033[01;32m\]\u@\h\[$(tput sgr0)\] "
What does \[\e[31m\] do?
\[$RED\]
find . \( -name a -o -name b \)
"""
MATHS = r"""
the $n$th term
$k$NN and the $x$s
H$_2$O or $H_2$O
5 $\mu$m
$x$的值
an echo $t$ seconds later
find \(x\) if \(x^2 = 4\)
\([a, b]\) and \(E[X-Y]\)
\[ \int_0^1 f \]
$f$(x)
is it $x$?
a $<$ b, or x$<$y
is it $<$?
if N="a" then $x$
cut at $a$/$b$
print the value $x$
"""


@pytest.mark.parametrize("text", CODE.strip().splitlines())
def test_shell_and_regular_expressions_stay_as_written(text):
    assert parse(text) == (Prose(text),)
    assert problems(text) == []


@pytest.mark.parametrize("text", MATHS.strip().splitlines())
def test_maths_stays_maths(text):
    pieces = parse(text)
    assert any(isinstance(piece, Formula) for piece in pieces)
    assert not any(set(piece.text) & set("$\\") for piece in pieces if isinstance(piece, Prose))


def test_an_imported_command_is_shown_as_written():
    text = "1. What does echo $a$b print?\nA) 12\nB) sed 's/\\([a-z]*\\)/x/'\nAnswer: A"
    [question] = sources.read_upload("bank.txt", text.encode()).questions
    assert parse(question.prompt) == (Prose("What does echo $a$b print?"),)
    assert parse(question.options[1].text) == (Prose(r"sed 's/\([a-z]*\)/x/'"),)
