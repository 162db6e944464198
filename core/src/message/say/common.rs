//! Words that several puzzles share.

messages! {
    at_place(line, column, spell) =>
        "line {line}, column {column}: {spell}",
        "{line}행 {column}열: {spell}";
    not_a_natural(found) =>
        "expected a whole number written with the digits 0-9, found {found}",
        "숫자 0-9로 쓴 정수가 와야 하는데, 입력은 {found}입니다";
    number_too_long(value, max_digits) =>
        "this number has {value} digits; the limit is {max_digits}",
        "이 수는 {value}자리입니다. 한도는 {max_digits}자리입니다";
    verbatim(text) => "{text}", "{text}";
    list(earlier, next) => "{earlier}, {next}", "{earlier}, {next}";
    in_part(part, cause) => "{part}: {cause}", "{part}: {cause}";
    with_advice(cause, advice) => "{cause}; {advice}", "{cause}. {advice}";
    with_settings(advice, settings) => "{advice} ({settings})", "{advice}({settings})";
    lit() => "lit", "켜짐";
    dark() => "dark", "꺼짐";
    nothing() => "", "";
    lights() => "lights", "전구";
    cells() => "cells", "칸";
    buttons() => "buttons", "버튼";
    others() => "others", "그 외";
}
