# `fewest check`의 문구. 항목과 빈칸은 영어판과 같아야 한다.

## 파일과 도구

cannot = { $path }: { $action ->
    [read] 읽을
    [run] 실행할
   *[write] 쓸
} 수 없습니다. { $cause }
io-not-found = 그런 파일이나 폴더가 없습니다
io-denied = 권한이 없습니다
io-full = 디스크가 가득 찼습니다. 공간을 비우고 다시 해 보세요
io-folder = 파일이 아니라 폴더입니다
io-in-the-way = 같은 이름의 파일이 이미 있습니다
verbatim = { $text }
too-large = { $path }: 크기 제한 { $limit } MiB를 넘습니다
not-utf8 = { $path }: UTF-8이 아닌 글자가 있어 채점 결과를 믿을 수 없습니다. 파일을 UTF-8로 저장하세요
output-not-utf8 = 프로그램이 UTF-8이 아닌 글자를 출력해서 채점 결과를 믿을 수 없습니다. 소스를 UTF-8로 저장하고 소스 파일을 직접 지정하세요
not-found = `{ $tool }` 명령을 찾을 수 없습니다. 설치하거나 그 폴더를 PATH에 추가하세요
no-python = `{ $tool }` 명령이 없거나 Python 3을 실행하지 못합니다. 설치하거나 그 폴더를 PATH에 추가하세요
empty-command = 명령이 비어 있습니다
unknown-extension = { $path }: 확장자가 .c, .cpp, .rs, .go, .java, .kt, .py, .js가 아닙니다. 다른 언어는 `--` 뒤에 실행 명령을 적으세요
python-2 = { $file }: Python 2는 지원하지 않습니다. `--` 뒤에 실행 명령을 적으세요
function-language = { $file }은(는) 함수로 호출할 수 없습니다. Python, JavaScript(.js), Java, C++만 지원합니다
no-function = { $file }에 `solution` 함수가 없습니다. 이 문제는 그 이름의 함수를 호출합니다
unsuited-input = { $file }의 `solution`은 이 입력을 받을 수 없습니다. 매개변수의 개수나 자료형이 다르거나, 값이 자료형의 범위를 넘습니다. 매개변수나 입력 조건을 고치세요
    { $input }
broken-toolchain = { $tool }: 가장 간단한 프로그램도 빌드하지 못합니다. 코드가 아니라 컴파일러의 문제입니다. 다시 설치하거나 CC, CXX, --language로 다른 것을 고르세요
    { $complaint }
compiler-ended = { $file } 빌드 중에 컴파일러가 강제 종료되었거나 시간 또는 메모리가 모자랐습니다
no-boost = { $file }에 Boost C++ 라이브러리가 필요합니다. 설치하세요 (MSYS2: mingw-w64-ucrt-x86_64-boost, Debian: libboost-dev)
needs-gcc = { $file }: pb_ds 같은 `ext/` 헤더는 GCC에만 있습니다. GCC를 설치하고 CXX로 지정하세요
narrow-long = { $file }: 테스트를 통과하지 못했지만 `long` 때문일 수 있습니다. 이 컴파일러에서는 32비트이고 채점 서버에서는 64비트였습니다. `long long`으로 바꾸고 다시 검사하세요
small-stack = { $file }의 스택이 가득 찼지만, 여기서는 스택이 채점기보다 작아서 맞는 프로그램일 수도 있습니다. 스택이 더 큰 스레드에서 재귀하거나 반복문을 쓰세요
missing-neighbour = { $file }에 { $module }이(가) 필요하지만 채점기는 파일 하나만 받습니다. 그 코드를 복사해 넣거나, 실행 명령을 `--` 뒤에 주세요
export-builtin = 1107, 14939, 22251번의 테스트만 내보낼 수 있습니다
export-in-the-way = { $path }: 내용이 다른 파일이 이미 있어 아무것도 쓰지 않았습니다. 파일을 옮기거나 다른 폴더를 고르세요
forgotten = { $count ->
    [0] 이 문제에는 보관된 테스트가 없습니다.
   *[other] 보관된 테스트 { $count }개를 { $folder }(으)로 옮겼습니다.
}
exported = { $folder }에 테스트 { $tests }개를 저장했습니다.

## 문제 고르기

unknown-problem = `{ $name }`: 폴더도 아니고 내장 문제(1107, 14939, 22251)도 아닙니다. { no-collection }
no-collection = 다른 문제는 `git clone --depth 1 https://github.com/testcase-ac/testcase-ac`로 문제 모음을 받은 뒤, 그 폴더를 --problems 또는 FEWEST_PROBLEMS로 알려 주세요
collection-missing = 문제 모음 폴더({ $collection })가 없습니다. { no-collection }
not-in-collection = { $collection }에 `{ $name }` 문제가 없습니다. 예제를 1.in과 1.out으로, 정답 코드가 있다면 correct.py나 correct.cpp로 { $home } 폴더에 넣으면 검사할 수 있습니다
no-number = { $path }: 문제 번호를 알 수 없습니다. `fewest check 1260 파일`처럼 문제를 먼저 적거나, 파일이나 폴더 이름에 번호를 넣으세요
several-numbers = { $path }: 문제 번호로 볼 수 있는 수가 여럿입니다 ({ $numbers }). `fewest check 1260 파일`처럼 문제를 먼저 적으세요
other-judge = { $path }은(는) 경로의 { $word }(으)로 보아 다른 채점 사이트의 문제입니다. 아니라면 문제를 먼저 적어 주세요
no-sources = { $path } 아래에 파일이나 폴더 이름에 문제 번호가 있는 소스가 없습니다
skipped-sources = 이 채점 사이트의 문제 번호가 없어 검사하지 않는 소스: { $count }개
own-problems = 직접 추가할 테스트와 정답 코드는 { $home } 아래 문제 번호 폴더에 넣으세요
no-such-problem = 번호나 제목이 맞는 문제가 없습니다
several-problems = 이름이 `{ $name }`인 폴더가 여럿입니다. 다음 중 하나를 지정하세요: { $folders }
not-one-problem = { $folder }에는 문제가 여러 개 있습니다. 한 문제의 폴더를 지정하거나, 문제 번호와 --problems를 함께 쓰세요
builtin-has-parts = { $name }번은 내장 문제라서 다른 프로그램이 필요 없습니다. 직접 만든 프로그램으로 검사하려면 문제 번호를 빼세요
no-program = 문제 뒤에 소스 파일을 적거나 `--` 뒤에 실행 명령을 적으세요. 둘을 함께 쓸 수는 없습니다
forget-alone = --forget은 문제 하나만 받고, 프로그램은 채점하지 않습니다
usage-unknown = `{ $option }` 옵션은 없습니다. `fewest check --help`를 보세요
usage-value = `{ $option }`에 `{ $value }` 값은 쓸 수 없습니다. `fewest check --help`를 보세요
usage-conflict = `{ $option }` 옵션은 `{ $other }` 옵션과 함께 쓸 수 없습니다
usage-missing = `{ $option }` 옵션도 필요합니다
language-unused = --language에 맞는 파일이 없습니다
rights = 문제 폴더의 프로그램도 내 계정의 권한으로 실행됩니다. 믿을 수 있는 폴더만 사용하세요

## 문제 쪽의 오류

no-inputs = 이 문제에는 입력이 없습니다. --inputs로 입력 조건을 적거나, 폴더에 .in 파일을 넣거나, 입력을 출력하는 프로그램을 --generator로 지정하세요
no-samples = 이 문제에는 고정 테스트가 없습니다. --samples를 빼거나, 예제를 FEWEST_HOME의 문제 폴더에 1.in과 1.out으로 넣으세요 (`fewest problems` 참고)
slow-reference = 정답 코드가 이 입력에는 너무 느립니다
no-reference = 이 문제에는 정답 코드가 없어 답을 알 수 없습니다. 맞는 풀이를 문제 폴더에 correct.py나 correct.cpp로 넣어 주세요
bad-metadata = { $path }: 형식이 잘못되었습니다. { $cause }
unsupported = { $path }: `{ $feature }` 설정은 알 수 없거나 여기서는 채점할 수 없습니다
interactive = { $path }에 `{ $feature }`이(가) 있습니다. 이런 문제는 프로그램이 실행 중에 채점기와 대화하므로, 만들거나 줄일 입력이 없어 검사할 수 없습니다
unusable-checker = 패키지의 { $name } 프로그램을 실행할 수 없습니다. 지원하는 언어의 소스 하나여야 하고 build나 run 스크립트가 없어야 합니다
missing-test = 패키지에 { $path } 테스트가 없습니다. 전체(full) 패키지를 내려받으세요
two-files-for-one = { $one } 파일과 { $other } 파일은 이름으로는 같은 테스트의 같은 파일인데 내용이 다릅니다. 하나를 지우거나 이름을 바꾸세요
unknown-language = 문제의 프로그램({ $path })이 지원하지 않는 언어입니다. --reference, --generator, --validator, --checker로 다른 것을 지정하세요
no-testlib = { $file }에 testlib.h가 필요합니다. { $folder } 또는 그 상위 폴더에 넣어 주세요 (testcase.ac 저장소의 third_party/testlib에 있습니다)
jury-unbuilt = 내 코드가 아니라 문제 쪽의 오류입니다. { $path } 빌드에 실패했습니다
    { $complaint }
jury-failed = 내 코드가 아니라 문제 쪽의 오류입니다. { $program } 실행에 실패했습니다 ({ $input })
    { $cause }
empty-generator = 내 코드가 아니라 문제 쪽의 오류입니다. 생성기가 표준 출력에 아무것도 쓰지 않았습니다 ({ $input })
invalid-input = 내 코드가 아니라 문제 쪽의 오류입니다. 입력 검증기가 입력을 거부했습니다 ({ $input })
    { $cause }
invalid-own-input = 문제의 조건에 맞지 않는 입력입니다
    { $cause }
outside-the-statement = 문제의 입력 형식이나 범위에 맞지 않습니다.
not-arguments = 함수의 입력은 [[3, 1, 2], "abc"]처럼 인자를 담은 JSON 배열 하나입니다.
printed-not-utf8 = UTF-8이 아닌 글자를 출력했습니다.
reference-disagrees = 내 코드가 아니라 문제 쪽의 오류입니다. 정답 코드({ $program })의 출력이 정답 파일과 다릅니다 ({ $input }). 답이 여러 가지라면 --checker를 지정하세요
    정답 파일: { $expected }
    정답 코드: { $got }
input-generated = { $generator }, 시드 { $seed }
input-printed = { $program } { $arguments }의 출력
grown-most = { $sizes }, 허용되는 최댓값, { $bytes }바이트
grown-sized = { $sizes }, { $bytes }바이트
grown-unnamed = { $bytes }바이트
input-other = 이 입력
input-example = 문제의 { $number }번 입출력 예

## 검사하지 못한 것

shrinking-cut-short = 반례를 다 줄이기 전에 끝났습니다. --budget을 늘리면 더 작은 반례를 찾을 수도 있습니다.
gap-reference = 정답 코드가 없어 정답 파일이 있는 입력만 채점했습니다. --reference로 지정할 수 있습니다.
only-examples = 문제의 입출력 예만 검사했습니다. 실제 채점에는 테스트가 훨씬 많습니다. 반례를 찾으려면 --inputs로 입력 조건을 적고, 느려도 확실한 풀이를 --reference로 지정하세요.
gap-narrow-long = 정답 코드가 `long`을 쓰는데 이 컴파일러에서는 32비트라서(채점 서버는 64비트) 정답을 구하는 데 쓰지 않았습니다. --reference로 다른 코드를 지정할 수 있습니다.
gap-generator = 입력 생성기가 없어 무작위 입력은 검사하지 못했습니다. --inputs나 --generator로 지정할 수 있습니다.
gap-validator = 입력 검증기가 없어 반례를 고쳐 가며 줄이지는 못했습니다. --validator로 지정할 수 있습니다.
gap-checker = 답이 여러 가지인 문제인데 체커가 없어, 정답과 다른 출력은 채점하지 못했습니다. --checker로 지정할 수 있습니다.
stretched-limits = 문제의 제한을 넘었지만, 이 컴퓨터에서는 정답 코드도 그만큼 필요해서 통과로 처리했습니다.
gap-slow-reference = 정답 코드가 너무 느려 입력 { $count }개를 건너뛰었습니다. --reference로 다른 코드를 지정할 수 있습니다.
gap-reach = 정답 코드는 최대 { $bytes }바이트인 입력까지 답했습니다. 끝내지 못한 입력 { $count }개는 실행 오류와 제한 초과만 검사했습니다.
gap-kept = 보관된 반례 { $count }개에서는 여전히 틀릴 수 있습니다. 정답 코드가 없어 그 답을 채점하지 못했습니다. --reference를 다시 지정하세요.
gap-empty-answers = 정답 코드가 어떤 입력에도 답을 내지 않았습니다. 풀이가 함수라면 --function을 붙이고, 답을 출력하지 말고 반환하세요.
gap-refused = 입력 조건으로 만든 입력 { $count }개를 문제의 검증기가 거부해 검사하지 않았습니다. 입력 조건이 문제보다 넓습니다.
gap-disputed = 코드가 입력 { $count }개에서 실패했지만, 그 입력에서는 정답 코드끼리 답이 다르거나 정답 코드에 정의되지 않은 동작이 있어 세지 않았습니다.
borrowed = 문제에 정답 코드가 없어 맞은 풀이 { $path }을(를) 믿고 채점했습니다. { $samples ->
    [0] 이 풀이를 확인할 예제는 없었습니다.
   *[other] 이 풀이는 먼저 예제를 통과했습니다.
}
none-borrowed = 이 문제의 맞은 풀이 중 빌드되고 예제도 통과하는 것이 없어 어느 것도 쓰지 않았습니다.
unfit-kept = 보관된 입력({ $input })은 문제의 조건에 맞지 않거나 문제의 프로그램이 처리하지 못해 건너뛰었습니다.
stale-kept = 보관된 입력 { $input }은(는) 건너뛰었습니다. 그것을 만든 파일이 바뀌었고, 올바른 입력인지 확인할 검증기도 없습니다.
not-kept = 반례를 보관하지 못했습니다: { $cause }
unused-files = 테스트나 프로그램으로 알아볼 수 없어 쓰지 않은 파일이 { $count }개 있습니다: { $names }
no-examples = { $path }에서 입출력 예를 찾지 못했습니다.
unreadable-example = { $path }의 { $number }번 입출력 예는 값으로 읽을 수 없는 칸이 있어 검사하지 않았습니다.
unusable-validator = 입력 검증기 { $name }: 여기서는 실행할 수 없어 반례를 고쳐 가며 줄이지 않습니다.
unused-testset = `{ $name }` 테스트 묶음은 쓰지 않았습니다.
inferred-time = 패키지에 시간 제한이 없어, 이 컴퓨터에서 실행되는 가장 느린 정답 코드의 { $factor }배를 올림한 { $limit }초로 정했습니다.
assumed-time = 패키지에 시간 제한도 여기서 실행되는 정답 코드도 없어, 2초에 언어별 추가 시간을 더했습니다. --time-limit으로 바꿀 수 있습니다.
assumed-limit = 문제에 이 제한이 적혀 있지 않아 흔한 값을 가정했습니다. { $option }(으)로 바꿀 수 있습니다.
checker-decides = 이 문제에는 체커가 있어 --compare와 --tolerance는 쓰지 않았습니다.

## 경고와 힌트

uses-files = 코드 그대로는 통과하지 못했습니다. 이 결과는 복사본에 파일({ $names })을 만들어 주고 다시 채점한 것입니다. 채점 서버에는 그런 파일이 없으니 표준 입력으로 읽고 표준 출력에 쓰세요.
reads-a-file = { $names } 파일이 있어야만 답이 맞습니다. 채점기에는 그런 파일이 없으니, 표준 입력에서 읽고 답을 출력하세요.
missing-file = input.txt 같은 파일을 여는 것 같습니다. 채점 서버에는 그런 파일이 없으니 표준 입력으로 읽고 표준 출력에 쓰세요.
not-repeatable = 같은 입력으로 다시 실행하니 결과가 달랐습니다. 난수, 시계, 집합의 순서, 초기화하지 않은 변수를 살펴보세요.
deep-recursion = 파이썬은 재귀를 약 1,000단계까지만 허용합니다. 끝나는 재귀라면 먼저 sys.setrecursionlimit(10**6)을 호출하거나 반복문으로 바꾸세요.
try-pypy = 알고리즘이 맞더라도 파이썬이 느릴 수 있습니다. PyPy에서는 몇 배 빠른 경우가 많으니 --language pypy로 검사해 보세요.
java-package = 채점 서버는 `package { $package };` 줄이 있으면 받아 주지 않습니다. 제출하기 전에 지우세요.
java-class = 채점 서버는 클래스 이름이 Main이어야 받아 줍니다. 제출하기 전에 이름({ $class })을 바꾸세요.
newer-standard = C++17로는 빌드되지 않아 C++{ $version } 표준으로 빌드했습니다. 제출할 때도 그 언어를 고르세요.
visual-studio = { $name }: Visual Studio에만 있고 채점 서버의 GCC에는 없습니다. scanf 같은 표준 함수와 표준 헤더를 쓰세요.
fault-at = { $place }에서 오류: { $cause }.
busy-at = 1초 뒤에는 { $place }을(를) 실행하고 있었습니다.
deep-at = { $place }의 재귀가 매우 깊습니다. 끝나지 않는 재귀일 수 있습니다.
hidden-fault = 여기서는 답이 맞았지만 정의되지 않은 동작이 있어 다른 컴퓨터에서는 틀릴 수 있습니다. { $fault } 입력:
    { $input }
printed-nothing = 아무것도 출력하지 않았습니다.
returned-nothing = 함수가 아무것도 반환하지 않았습니다. 출력한 내용은 답으로 보지 않습니다.
wrong-case = 대소문자만 다릅니다.
wrong-blanks = 내용은 맞지만 공백이나 줄이 다릅니다. · 표시는 공백, ↵ 표시는 줄의 끝입니다. --compare words를 붙이면 공백을 따지지 않습니다.
close-numbers = 값은 거의 같습니다. 문제에서 요구한 자릿수대로 출력하세요. 오차를 허용하는 문제라면 --tolerance로 지정하세요.
debug-lines = 답 앞에 디버그 출력이 있는 것 같습니다. 지우거나 표준 에러로 보내세요. --last-line을 붙이면 마지막 줄만 채점합니다.
other-text = 답은 들어 있지만 안내 문구 같은 다른 글자가 섞여 있습니다. 답만 출력하세요.
or-else = { $first } 또는: { $second }

## 실행 결과

two-lines = { $first }
    { $second }
exit-code = 종료 코드: { $code }.
ended-by = 비정상 종료: { $signal }{ $meaning ->
    [memory] . 배열 범위 초과, 잘못된 포인터, 끝나지 않는 재귀가 흔한 원인입니다.
    [division] . 0으로 나누었습니다.
    [abort] . assert가 실패했거나 예외를 잡지 않았습니다.
   *[other] .
}
too-much-time = CPU 시간을 { $limit }초 넘게 사용했습니다.
overrun = { $test }번 테스트에 { $seconds }초가 걸렸습니다. 제한의 { $times }배입니다.
overrun-unfinished = { $test }번 테스트는 { $seconds }초가 지나도 끝나지 않았습니다. 제한의 { $times }배입니다.
blocked = { $limit }초보다 훨씬 오래 멈춰 있었습니다. 무언가를 기다리고 있을 수 있습니다.
failed-thread = 스레드 하나에서 오류가 났습니다.
    { $stderr }
too-much-memory = 메모리를 { $limit } MB 넘게 사용했습니다.
too-much-output = { $limit } MB 넘게 출력했습니다.
checker-says = 체커의 설명: { $remark }
why-answer-file = 정답 파일({ $path })의 내용입니다.
why-example = 문제의 { $number }번 입출력 예에 적힌 답입니다.
why-reference = 정답 코드({ $program })의 출력입니다 ({ $input }).
why-unknown = 정답 코드가 없어 정답은 알 수 없습니다 ({ $input }).
why-others = 정답 코드가 없어 함께 검사한 다른 프로그램의 출력과 비교했습니다. 그쪽이 틀렸을 수도 있습니다.

## 보고서

progress-opening = 문제의 프로그램을 빌드하는 중
progress-building = { $file } 빌드 중
progress-growing = 최대 크기 테스트를 만드는 중
progress-testing = 채점 중: { $tests }개 통과
progress-shrinking = 반례를 줄이는 중: { $bytes }바이트
progress-explaining = 원인을 찾는 중
stopped = 중단했습니다. 그때까지 실행한 테스트는 통과했습니다
verdict-passed = 맞았습니다!!
verdict-unjudged = 채점하지 못했습니다
verdict-wrong-answer = 틀렸습니다
verdict-presentation-error = 출력 형식이 잘못되었습니다
verdict-disagrees = 다른 코드와 출력이 다릅니다
verdict-runtime-error = 런타임 에러
verdict-time-limit = 시간 초과
verdict-memory-limit = 메모리 초과
verdict-output-limit = 출력 초과
verdict-memory-error = 잘못된 메모리 접근
verdict-reads-a-file = 파일에서 읽음
verdict-compile-error = 컴파일 에러
verdict-unchecked = 채점 불가
passed = { $verdict } 테스트 { $tests }개를 통과했습니다 ({ $kinds }). 코드가 맞다는 증명은 아닙니다.
passed-kept = 보관된 반례 { $count }개
passed-fixed = 고정 { $total }개 중 { $count }개
passed-generated = 무작위 { $count }개
passed-grown = 검증기로 만든 것 { $count }개
far-from-limits = 문제의 최대 크기에 가깝다고 확인된 테스트가 없습니다. 느린 코드도 통과할 수 있습니다.
bounds-not-reached = 최댓값에 이른 테스트가 없는 값: { $values }. 거기서만 틀리는 프로그램은 통과할 수 있습니다.
bound-not-reached = { $name } ({ $high } 중 { $most })
bounds-unknown = 범위를 알 수 없는 값: { $values }. 느린 프로그램도 통과할 수 있습니다.
most-used = 시간은 최대 { $seconds }초 (제한 { $time }초), 메모리는 최대 { $megabytes } MB (제한 { $memory } MB)였고, 가장 큰 입력은 { $bytes }바이트였습니다.
unjudged = { $verdict }. 입력 { $tests }개에서 런타임 에러나 제한 초과는 없었습니다.
partly-judged = 그중 답을 채점한 것은 { $judged }개뿐입니다.
cut-short = 고정 테스트를 다 돌리기 전에 시간이 끝났습니다. --budget을 늘리면 더 많이 검사합니다.
failed = { $verdict } ({ $test }번째 테스트). { $runs }번 실행해서 찾은 가장 작은 반례:
failed-as-is = { $verdict } ({ $test }번째 테스트):
origin-grown = 처음 실패한 입력은 검증기로 만든 것입니다: { $size }.
origin-kept = 처음 실패한 입력은 이전 검사에서 보관한 반례입니다: { $input }
is-kept = 이 반례는 보관해 두었다가 다음 검사에서 가장 먼저 실행합니다.
input-saved = 입력은 { $bytes }바이트이며, 전체 내용은 { $path }에 저장했습니다.
input-unsaved = 입력은 { $bytes }바이트입니다.
first-difference = 정답의 { $line }번째 줄에서 처음으로 달라집니다.
expected = 정답:
others = 다른 코드:
got = 내 출력:
stderr = 표준 오류:
nothing = (없음)
why = 근거:
why-this = 정답이 { $answer }인 이유:
likely-cause = 짐작되는 원인:
warning = 경고:
label-note = 참고:
label-error = 오류:
column-program = 프로그램
column-problem = 문제
column-title = 제목
column-judges = 채점 범위
column-tests = 테스트
column-verdict = 결과
column-passed = 통과한 테스트
column-warnings = 경고
totals = 프로그램 { $programs }개 중 { $passed }개가 통과했습니다.
watching = 소스를 저장하면 다시 검사합니다. 끝내려면 Ctrl-C를 누르세요
judges-everything = 모든 입력 채점
judges-answered = 정답 파일이 있는 입력만 채점
judges-one-answer = 여러 정답 중 하나만 채점
judges-nothing = 런타임 에러와 제한 초과만 확인
has-generator = 무작위
has-validator = 최대 크기
has-fixed = 고정 { $count }개

## 입력 조건

describe-mistake = { $name }의 { $line ->
    [1] { $column }번째 글자
   *[other] { $line }번째 줄 { $column }번째 글자
}: { $cause }{ $picture }
describe-unexpected = `{ $found }`은(는) 여기에 올 수 없습니다. 범위는 `n=1..100`, 목록은 `[n] 1..9`, 조건은 `where a < b`처럼 쓰고, 한 줄의 값은 공백으로 구분하세요
describe-cut-short = 값이 와야 할 자리에서 끝났습니다. `1..100` 같은 값을 덧붙이세요
describe-unclosed = 이 `{ $found }`이(가) 닫히지 않았습니다. 닫는 기호를 넣으세요
describe-unknown-name = `{ $found }`이(가) 앞에서 정의되지 않았습니다. `{ $found }=1..100`처럼 먼저 정의하거나, 문자라면 'a-z'처럼 따옴표로 감싸세요
describe-name-taken = `{ $found }`은(는) 이미 쓰인 이름입니다. 다른 이름을 쓰세요
describe-many-values = 여기서 `{ $found }`은(는) 값이 여러 개입니다. sum({ $found }), min({ $found }), max({ $found }), len({ $found }) 중 하나를 쓰세요
describe-named-text = 이름은 수에만 붙일 수 있습니다. `{ $found }=`을(를) 지우거나, `[{ $found }=1..9]`처럼 길이에 붙이세요
describe-computed = `{ $found }`은(는) 값 하나입니다. 범위라면 `1..100`처럼 점 두 개를 쓰고, 값 하나가 맞다면 `{ $found }..{ $found }`로 쓰세요
describe-backwards = `{ $found }`은(는) 순서가 거꾸로입니다. 작은 쪽을 먼저 쓰세요
describe-overflow = `{ $found }`은(는) 64비트 정수가 아닙니다. 9*10^18 이내로 쓰거나, 긴 수는 `[1..100] '1-9'`처럼 문자열로 쓰세요
describe-fraction = `{ $found }`에서 소수가 시작되는데, 정수만 쓸 수 있습니다. 범위는 `1..5`처럼 점 두 개로 쓰세요
describe-comma = `{ $found }` 뒤에 쉼표가 있습니다. `100000`처럼 쉼표 없이 쓰세요
describe-two-arguments = 함수는 인자마다 한 줄씩 씁니다. `{ $found }` 앞에 `;`를 넣거나, 값들이 배열 하나라면 괄호로 감싸세요
describe-after-a-list = `{ $found }`은(는) 앞 목록의 항목마다 붙는 값일 수도, 목록 뒤에 한 번 오는 값일 수도 있습니다. 앞의 뜻이면 `[m] (1..9 { $found })`, 뒤의 뜻이면 `([m] 1..9) { $found }`로 쓰세요
describe-letter-or-word = { $found }은(는) 단어일 수도, 그중 한 글자일 수도 있습니다. 단어라면 `{"{"}push{"}"}`처럼 중괄호로 감싸고, 한 글자라면 `[1] { $found }`로 쓰세요
describe-words = `{ $found }`은(는) 단어 집합으로 읽기에 모호합니다. `{"{"}YES NO{"}"}`처럼 따옴표 없이 공백으로 구분하세요. 수의 범위에는 중괄호가 필요 없습니다
describe-letters = { $found }은(는) 문자 집합으로 읽기에 모호합니다. 'UDLR'이나 'a-zA-Z0-9'처럼 문자는 붙여 쓰고 범위는 작은 쪽부터 하이픈으로 이으세요. 문장 부호를 넣으려면 맨 앞에 쓰세요
describe-product = `{ $found }`은(는) 수가 아닙니다. 곱은 `2*n`처럼 별표로 쓰세요
describe-leading-zero = `{ $found }`은(는) 0으로 시작하지만 정수는 앞에 0을 붙이지 않습니다. 0을 지우거나 `[2] '0-9'`처럼 문자열로 쓰세요
describe-no-letters = `{ $found }`에 고를 것이 없습니다. 'a-z'처럼 문자나 단어를 적으세요
describe-no-condition = `{ $found }`에 비교가 없습니다. `a < b`나 `n % 2 = 0` 같은 조건을 쓰세요
describe-lone-condition = 조건 앞에 값이 없습니다. 조건은 해당하는 값 뒤에 쓰세요
describe-function = `{ $found }`은(는) 이렇게 쓸 수 없습니다. abs(x), min(x, y), max(x, y)를 쓰거나 sum, min, max, len에 이름 하나를 넣으세요
describe-no-edges = `{ $found }`은(는) 간선 목록에 씁니다. `[m] (1..n 1..n) { $found }`처럼 각 항목을 두 끝점으로 시작하세요
describe-once = { $found }은(는) 목록에 쓰인 문자나 단어 중 일부여야 합니다. `[n] [m] '.#SE' once 'SE'`처럼 쓰세요
describe-needs-lines = 항목마다 한 줄씩 차지하므로 다른 값과 같은 줄에 둘 수 없습니다. 앞뒤에 `;`를 넣거나 뒤에 `inline`을 붙이세요
describe-own-length = 항목에서 그 리스트의 길이를 쓰는 것은 함수 문제에서만 됩니다. --function을 붙이거나, 입력에 길이가 먼저 주어진다면 `n=1..9; [n] 1..n`처럼 쓰세요
describe-too-long = 여기서부터 너무 길거나 중첩이 너무 깊습니다. 더 단순하게 쓰세요
describe-too-large = 가장 큰 입력의 값이 { $most }개를 넘습니다. 길이의 최댓값을 줄이세요
described-misfit = { $line }번째 줄의 `{ $found }` 부분이 입력 조건 `{ $part }`에 맞지 않습니다.
described-more = 입력 조건이 끝났는데 { $line }번째 줄의 `{ $found }`부터 입력이 더 있습니다.
described-sample = 입력 조건이 { $input }을(를) 허용하지 않으므로 조건을 잘못 적었을 수 있습니다. { $cause }
described-nothing = 입력 조건에 맞는 입력을 찾지 못했습니다. 조건이 서로 모순되거나 너무 드물게 성립할 수 있으니, 가능하면 `a=1..9 b=a..9`처럼 범위로 표현하세요
described-crash = { $cause }
    정답 코드에 실수가 있거나, 입력 조건이 문제보다 넓습니다. 입력:
    { $input }
why-out-of-reach = 정답 코드가 이 입력을 끝내지 못해 답은 알 수 없습니다.
