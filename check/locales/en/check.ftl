# What `fewest check` says, in Fluent's syntax.

## Files and tools

cannot = cannot { $action ->
    [read] read
    [run] run
   *[write] write
} { $path }: { $cause }
io-not-found = there is no such file or folder
io-denied = permission is denied
io-full = the disk is full; free some space, and try again
io-folder = it is a folder
io-in-the-way = a file is in the way
verbatim = { $text }
too-large = { $path } is past the limit of { $limit } MiB
not-utf8 = { $path } has text that is not UTF-8, and that could decide the verdict; save it as UTF-8
output-not-utf8 = the program printed text that is not UTF-8, and that could decide the verdict; save its source as UTF-8, and give the source itself
not-found = `{ $tool }` was not found; install it, or add its folder to PATH
no-python = `{ $tool }` was not found, or does not run Python 3; install it, or add its folder to PATH
empty-command = the command is empty
unknown-extension = { $path } does not end in .c, .cpp, .rs, .go, .java, .kt, .py or .js; for anything else, give the command that runs it after `--`
python-2 = { $file } is for Python 2, which is not supported; give the command that runs it after `--`
function-language = { $file } cannot be called as a function; that works for Python, JavaScript (.js), Java and C++
no-function = { $file } defines no `solution`, and this problem calls a function of that name
unsuited-input = the parameters of `solution` in { $file } cannot take this input: their number or a type differs, or a value is too large for its type; mend the parameters, or the description of the inputs
    { $input }
broken-toolchain = { $tool } cannot build even a trivial program, so the toolchain is at fault; repair it, or choose another with CC, CXX or --language
    { $complaint }
compiler-ended = the compiler was killed, or ran out of time or memory, on { $file }
no-boost = { $file } needs the Boost C++ libraries; install them (libboost-dev on Debian, mingw-w64-ucrt-x86_64-boost in MSYS2)
needs-gcc = { $file } includes a header from `ext/`, such as pb_ds, which only GCC's library has; install GCC, and name it in CXX
narrow-long = { $file } failed a test, but it uses `long`, which has 32 bits with this compiler and had 64 on the judge; write `long long`, and check again
small-stack = { $file } filled its stack, which is smaller here than on the judge, so it may still be right; recurse in a thread with a larger stack, or use a loop
missing-neighbour = { $file } needs { $module }, and a judge takes one file; copy that code into it, or give the command that runs it after `--`
export-builtin = only the tests of 1107, 14939 and 22251 can be exported
export-in-the-way = { $path } exists with other content, so nothing was written; move it, or export to another folder
forgotten = { $count ->
    [0] The problem has no kept tests.
    [one] 1 kept test is set aside in { $folder }.
   *[other] { $count } kept tests are set aside in { $folder }.
}
exported = { $tests } tests are in { $folder }.

## Choosing a problem

unknown-problem = `{ $name }` is no folder, and not one of 22251 (display), 1107 (remote) or 14939 (lights). { no-collection }
no-collection = For other problems, get the collection with `git clone --depth 1 https://github.com/testcase-ac/testcase-ac`, and give its folder with --problems or FEWEST_PROBLEMS
collection-missing = the collection { $collection } is no folder. { no-collection }
not-in-collection = there is no problem `{ $name }` in { $collection }; to check it, put its samples as 1.in and 1.out, and any right solution as correct.py or correct.cpp, in { $home }
no-number = { $path } names no problem; give the problem first, as in `fewest check 1260 FILE`, or put its number in the name of the file or its folder
several-numbers = { $path } could name problem { $numbers }; give the problem first, as in `fewest check 1260 FILE`
other-judge = { $path } is for another judge's problem, by the word { $word } in its path; if it is not, give the problem first
no-sources = no source under { $path } has a problem's number in its name or its folder's
skipped-sources = sources that name no problem of this judge, and are not checked: { $count }
own-problems = your own tests and references go in { $home }, in a folder named by the problem's number
no-such-problem = no problem has those words in its number or title
several-problems = several folders are called `{ $name }`; give one of { $folders }
not-one-problem = { $folder } holds more than one problem; give one problem's folder, or its number with --problems
builtin-has-parts = problem { $name } is built in and complete; to test with your own programs, leave the number out
no-program = give a problem and then a source file, or a command after `--`, but not both
forget-alone = --forget takes one problem, and checks no program
usage-unknown = there is no option `{ $option }`; see `fewest check --help`
usage-value = `{ $option }` does not take `{ $value }`; see `fewest check --help`
usage-conflict = `{ $option }` does not go with `{ $other }`
usage-missing = `{ $option }` is needed too
language-unused = --language suits none of the files
rights = the problem's own programs run with your rights too; use only folders that you trust

## Faults of a problem

no-inputs = the problem has no inputs; describe them with --inputs, put .in files in its folder, or give a program that prints one with --generator
no-samples = the problem has no fixed tests; leave out --samples, or add the samples as 1.in and 1.out to its folder in FEWEST_HOME (see `fewest problems`)
slow-reference = the reference is too slow for this input
no-reference = the problem has no reference, so its answers are not known; put any right solution in its folder as correct.py or correct.cpp
bad-metadata = { $path } cannot be read: { $cause }
unsupported = { $path } has `{ $feature }`, which is unknown or cannot be judged here
interactive = { $path } has `{ $feature }`. In such a problem the program talks with the judge while it runs, so there is no input to make or shrink, and it cannot be checked here
unusable-checker = the package's { $name } cannot be run here: it must be one source in a supported language, with no build or run script
missing-test = the package lacks the test { $path }; download the full package
two-files-for-one = { $one } and { $other } differ, but their names make them one file of one test; rename or remove one
unknown-language = the problem's program { $path } is in no supported language; give another with --reference, --generator, --validator or --checker
no-testlib = { $file } needs testlib.h; put it in { $folder } or any folder above that (the testcase.ac collection has it in third_party/testlib)
jury-unbuilt = the problem is at fault, not your program: { $path } does not build
    { $complaint }
jury-failed = the problem is at fault, not your program: { $program } failed on { $input }
    { $cause }
empty-generator = the problem is at fault, not your program: { $input } is empty; a generator prints to standard output
invalid-input = the problem is at fault, not your program: the validator rejects { $input }
    { $cause }
invalid-own-input = the problem does not allow this input
    { $cause }
outside-the-statement = It is not in the statement's form, or not within its ranges.
not-arguments = The input of a function is one JSON array of its arguments, such as [[3, 1, 2], "abc"].
printed-not-utf8 = It printed text that is not UTF-8.
reference-disagrees = the problem is at fault, not your program: the reference { $program } disagrees with the answer to { $input }; if several outputs are right, give --checker
    The answer: { $expected }
    The reference: { $got }
input-generated = the input from { $generator } with seed { $seed }
input-printed = the input from { $program } { $arguments }
grown-most = { $sizes }, the most allowed; { $bytes } bytes
grown-sized = { $sizes }; { $bytes } bytes
grown-unnamed = { $bytes } bytes
input-other = this input
input-example = example { $number } of the statement

## What was not tested

shrinking-cut-short = Shrinking was cut short. A longer --budget may find a smaller input.
gap-reference = There is no reference, so only outputs with an answer file were judged. --reference supplies one.
only-examples = Only the statement's examples were tried, and the judge has many more tests. To look for a counterexample, describe the inputs with --inputs, and give a slow but right solution with --reference.
gap-narrow-long = The reference uses `long`, which has 32 bits with this compiler and had 64 on the judge, so it supplied no answers. --reference supplies another.
gap-generator = There is no generator, so no random input was tested. --inputs or --generator supplies one.
gap-validator = There is no validator, so the input was not edited to make it smaller. --validator supplies one.
gap-checker = Several outputs may be right and there is no checker, so those that differ from the reference's were not judged. --checker supplies one.
stretched-limits = The program went past the stated limits, and passed only because an accepted reference needs about as much on this machine.
gap-slow-reference = The reference was too slow for { $count ->
    [one] 1 input, which was
   *[other] { $count } inputs, which were
} not tested. --reference supplies another.
gap-reach = The reference answered inputs of up to { $bytes } bytes. The inputs that it could not finish ({ $count }) were only checked for crashes and limits.
gap-kept = The program may still be wrong on the counterexamples that were kept ({ $count }): without a reference, their answers could not be judged. Give --reference again.
gap-empty-answers = The reference gave no answer for any input. If the solutions are functions, add --function, and have them return their answers.
gap-refused = The problem's validator refused some described inputs ({ $count }), which were not tested. The description allows more than the problem does.
gap-disputed = The program failed on some inputs ({ $count }) that were not counted, because there the references disagree with each other or have undefined behaviour.
borrowed = The problem has no reference, so the accepted solution { $path } was trusted. { $samples ->
    [0] There was no sample to try it on.
   *[other] It passed the samples first.
}
none-borrowed = No accepted solution of this problem both builds and passes the samples, so none was trusted.
unfit-kept = The kept input { $input } was passed over: the problem does not allow it, or its programs fail on it.
stale-kept = The kept input { $input } was passed over: what made it has changed, and no validator can vouch for it.
not-kept = The input was not kept: { $cause }
unused-files = { $count ->
    [one] 1 file was
   *[other] { $count } files were
} not used, as no test or program is named so: { $names }
no-examples = No examples were found in { $path }.
unreadable-example = Example { $number } of { $path } was not tried: one of its cells is not a value that a function can take or return.
unusable-validator = The input validator { $name } cannot be run here, so no input is edited.
unused-testset = The test set `{ $name }` was not used.
inferred-time = The package states no time limit. It is { $limit } s here: { $factor } times its slowest accepted submission that runs on this machine, rounded up.
assumed-time = The package states no time limit, and no accepted submission runs here, so the limit is 2 s and the language's allowance. --time-limit sets another.
assumed-limit = The problem states no such limit, so a usual one was assumed. { $option } sets another.
checker-decides = The problem has a checker, so --compare and --tolerance were not used.

## Warnings and hints

uses-files = As it is written, the program failed. This verdict is of a second try, in which a copy of it was given { $names }. A judge has no such file: read standard input, and print the answer.
reads-a-file = The answers are right only once the program is given { $names }. A judge has no such file: read standard input, and print the answer.
missing-file = The program seems to use a file such as input.txt. A judge has no such file: read standard input, and print the answer.
not-repeatable = The program is not repeatable: run again on this input, it did something else. Look for random numbers, the clock, the order of a set, or a variable that was never set.
deep-recursion = Python allows about 1,000 nested calls. If the recursion does end, call sys.setrecursionlimit(10**6) first, or use a loop.
try-pypy = If the method is fast enough, Python may not be. PyPy runs many programs several times faster: try --language pypy.
java-package = A judge would reject the line `package { $package };`. Remove it before you submit.
java-class = A judge would reject the class { $class }. Name it Main before you submit.
newer-standard = The program does not build as C++17, so it was built as C++{ $version }. Submit it as that.
visual-studio = { $name } exists only in Visual Studio, and not in a judge's GCC. Use the standard functions, such as scanf, and standard headers.
fault-at = At { $place }: { $cause }.
busy-at = After a second, it was at { $place }.
deep-at = The recursion at { $place } goes very deep, and may never end.
hidden-fault = The answers were right here, but the program has undefined behaviour, and may fail on another machine. { $fault } The input:
    { $input }
printed-nothing = The program printed nothing.
returned-nothing = The function returned nothing. What it prints is not its answer.
wrong-case = The output differs only in upper and lower case.
wrong-blanks = The words are right, and the spaces or lines are not. Here · is a space, and ↵ ends a line. --compare words overlooks them.
close-numbers = The numbers are close. Print the digits that the statement asks for; if it allows an error, give that to --tolerance.
debug-lines = The program seems to print debug lines before its answer. Remove them or send them to standard error; --last-line ignores them here.
other-text = The answer is there, but with other text, such as a prompt or debug output. Print the whole number alone.
or-else = { $first } Or else: { $second }

## How a run ended

two-lines = { $first }
    { $second }
exit-code = It exited with code { $code }.
ended-by = It was ended by { $signal }{ $meaning ->
    [memory] : an index out of bounds, a bad pointer or endless recursion.
    [division] : a division by zero.
    [abort] : a failed assertion or an uncaught exception.
   *[other] .
}
too-much-time = It used more than { $limit } s of processor time.
overrun = On test { $test } it needed { $seconds } s, which is { $times } times the limit.
overrun-unfinished = On test { $test } it had not ended after { $seconds } s, which is { $times } times the limit.
blocked = It slept for much longer than { $limit } s. It may be waiting for something.
failed-thread = One of its threads failed.
    { $stderr }
too-much-memory = It needed more than { $limit } MB.
too-much-output = It printed more than { $limit } MB.
checker-says = The checker says: { $remark }
why-answer-file = It is the answer in { $path }.
why-example = It is the answer to example { $number } of the statement.
why-reference = The reference { $program } prints it for { $input }.
why-unknown = Without a reference, the answer to { $input } is not known.
why-others = There is no reference. Other programs of this command print it, and they may be wrong too.

## The report

progress-opening = Building the problem's programs
progress-building = Building { $file }
progress-growing = Growing tests at the limits
progress-testing = Testing: { $tests } passed
progress-shrinking = Shrinking a failure: { $bytes } bytes
progress-explaining = Looking for the cause
stopped = stopped; the tests that ran had passed
verdict-passed = Passed
verdict-unjudged = No answer was judged
verdict-wrong-answer = Wrong answer
verdict-presentation-error = Presentation error
verdict-disagrees = Disagrees with the others
verdict-runtime-error = Runtime error
verdict-time-limit = Time limit exceeded
verdict-memory-limit = Memory limit exceeded
verdict-output-limit = Output limit exceeded
verdict-memory-error = Memory error
verdict-reads-a-file = Reads a file
verdict-compile-error = Compile error
verdict-unchecked = Not checked
passed = { $verdict } { $tests ->
    [one] 1 test
   *[other] { $tests } tests
}: { $kinds }. That is no proof that the program is right.
passed-kept = { $count } kept
passed-fixed = { $count } of { $total } fixed
passed-generated = { $count } random
passed-grown = { $count } grown from the validator
far-from-limits = No test is known to come near the statement's limits, so a slow program could pass.
bounds-not-reached = No judged test reached the highest { $values }, so a program that fails only there could pass.
bound-not-reached = { $name } ({ $most } of { $high })
bounds-unknown = No bound is known for { $values }, so a slow program could pass.
most-used = At most { $seconds } s of { $time } s, and { $megabytes } MB of { $memory } MB. The largest input had { $bytes } bytes.
unjudged = { $verdict }. The program ran on { $tests } inputs without a crash, and within the limits.
partly-judged = The answers to only { $judged } of them were judged.
cut-short = The budget ended before the fixed tests did; a longer --budget covers more.
failed = { $verdict } on test { $test }. The smallest input found, in { $runs ->
    [one] 1 run
   *[other] { $runs } runs
}:
failed-as-is = { $verdict } on test { $test }:
origin-grown = The first input that failed was grown from the validator: { $size }.
origin-kept = The first input that failed was kept from an earlier check: { $input }
is-kept = The input is kept, and runs first next time.
input-saved = The input has { $bytes } bytes. All of it is in { $path }.
input-unsaved = The input has { $bytes } bytes.
first-difference = The first difference is on line { $line } of the expected output.
expected = Expected:
others = The others:
got = Got:
stderr = Standard error:
nothing = (nothing)
why = Why:
why-this = Why { $answer }:
likely-cause = Likely cause:
warning = Warning:
label-note = note:
label-error = error:
column-program = Program
column-problem = Problem
column-title = Title
column-judges = Judges
column-tests = Tests
column-verdict = Verdict
column-passed = Tests passed
column-warnings = Warnings
totals = { $passed } of { $programs } programs passed.
watching = waiting for a change to the source; Ctrl-C ends this
judges-everything = any input
judges-answered = only its answered tests
judges-one-answer = only one of the right answers
judges-nothing = only crashes and limits
has-generator = random
has-validator = grown
has-fixed = { $count } fixed

## Described inputs

describe-mistake = { $name }, { $line ->
    [1] column { $column }
   *[other] line { $line }, column { $column }
}: { $cause }{ $picture }
describe-unexpected = `{ $found }` cannot stand here; write a range as `n=1..100`, a list as `[n] 1..9` and a condition as `where a < b`, with spaces between the values of a line
describe-cut-short = the description ends where a value is needed; add one, such as `1..100`
describe-unclosed = this `{ $found }` is never closed; add the mark that closes it
describe-unknown-name = `{ $found }` is not defined before this place; define it first, as in `{ $found }=1..100`, or put letters in quotes, as in 'a-z'
describe-name-taken = the name `{ $found }` is in use already; choose another
describe-many-values = `{ $found }` has many values here; write sum({ $found }), min({ $found }), max({ $found }) or len({ $found })
describe-named-text = only numbers can have a name; remove `{ $found }=`, or name a length, as in `[{ $found }=1..9]`
describe-computed = `{ $found }` is one value; for a range write two dots, as in `1..100`, and if you do mean one value write `{ $found }..{ $found }`
describe-backwards = `{ $found }` runs backwards; put the lower end first
describe-overflow = `{ $found }` is no integer of 64 bits; stay within 9*10^18, or describe a long number as a string, as in `[1..100] '1-9'`
describe-fraction = a fraction starts at `{ $found }`, and only integers can be described; write a range with two dots, as in `1..5`
describe-comma = `{ $found }` is followed by a comma; leave the comma out, as in `100000`
describe-two-arguments = a function takes one line for each argument; put `;` before `{ $found }`, or put parentheses around the values if they are one list
describe-after-a-list = `{ $found }` could belong to each item of the list before it, or follow that list; write `[m] (1..9 { $found })` for the first, or `([m] 1..9) { $found }` for the second
describe-letter-or-word = { $found } could be a word, or one of those letters; put a word in braces, as in `{"{"}push{"}"}`, or write `[1] { $found }` for one letter
describe-words = `{ $found }` is no clear set of words; separate them with spaces and leave out quotes, as in `{"{"}YES NO{"}"}`. A range of numbers needs no braces
describe-letters = { $found } is no clear set of letters; write them with nothing between, and each range upwards with a hyphen, as in 'UDLR' or 'a-zA-Z0-9'. Put any punctuation of your own first
describe-product = `{ $found }` is no number; write a product with a star, as in `2*n`
describe-leading-zero = `{ $found }` starts with a zero, and integers are written without; remove it, or describe a string, as in `[2] '0-9'`
describe-no-letters = `{ $found }` has nothing to choose from; list some letters or words, as in 'a-z'
describe-no-condition = `{ $found }` compares nothing; write a condition such as `a < b` or `n % 2 = 0`
describe-lone-condition = this condition follows no value; put it after the values that it is about
describe-function = `{ $found }` cannot be called so; write abs(x), min(x, y) or max(x, y), or put one name in sum, min, max or len
describe-no-edges = `{ $found }` is for a list of edges; start each item with its two ends, as in `[m] (1..n 1..n) { $found }`
describe-once = { $found } must be some, and not all, of the list's own letters or words; write it as in `[n] [m] '.#SE' once 'SE'`
describe-needs-lines = this takes a line for each of its items, so it cannot share a line; put `;` around it, or `inline` after it
describe-own-length = only a function's list may use its own length in its items; add --function, or if the input states the length first, write it as in `n=1..9; [n] 1..n`
describe-too-long = the description is too long or too deeply nested from here on; make it simpler
describe-too-large = the largest input would have more than { $most } values; lower the highest lengths
described-misfit = On line { $line }, at `{ $found }`, it does not fit `{ $part }` of the description.
described-more = On line { $line }, at `{ $found }`, it goes on after the description has ended.
described-sample = The description does not allow { $input }, so it may have a slip. { $cause }
described-nothing = no input was found that fits the description; its conditions may contradict each other or hold too seldom, so put them in the ranges where you can, as in `a=1..9 b=a..9`
described-crash = { $cause }
    Either the reference has a mistake, or the description allows more than the statement does. The input:
    { $input }
why-out-of-reach = The reference cannot finish this input, so its answer is not known.
