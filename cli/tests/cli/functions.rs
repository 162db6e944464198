//! Solutions that are functions, and the statements that are saved beside them.

use crate::{Folder, check::lacks};

const STATEMENT: &str = r#"# [level 1] 글자 세기 - 900001 

[문제 링크](https://school.programmers.co.kr/learn/courses/30/lessons/900001) 

<table><tr><td>This table</td><td>is no example</td></tr></table>
<h5>입출력 예</h5>
<table class="table">
<thead><tr><th>words</th><th>extra</th><th>result</th></tr></thead>
<tbody><tr><td>[["a", "b\"c"], []]</td><td>10000000000</td><td>["2", "10000000000"]</td></tr>
<tr><td>[["한"]]</td><td>-1</td><td>["0"]</td></tr></tbody></table>"#;

/// For each list, its length as a string, with `extra` added to the last. Each also prints.
const RIGHT: [(&str, &str, &str); 4] = [
    (
        "python3",
        "a.py",
        "def solution(words, extra):\n    print('debug')\n    return [str(len(w) + extra * (w is words[-1])) for w in words]\n\
         if __name__ == '__main__':\n    input()\n    input()",
    ),
    (
        "node",
        "a.js",
        "const solution = (words, extra) => { console.log('debug');\n\
         return words.map((w, i) => String(w.length + (i == words.length - 1 ? extra : 0))); };",
    ),
    (
        "javac",
        "a.java",
        "import java.util.*;\nclass Solution { public List<String> solution(String[][] words, long extra) {\n\
         System.out.println(\"debug\"); List<String> all = new ArrayList<>();\n\
         for (String[] w : words) all.add(\"\" + (w.length + (w == words[words.length - 1] ? extra : 0))); return all; } }",
    ),
    (
        "g++",
        "a.cpp",
        "#include <iostream>\n#define int long long\nusing namespace std;\n\
         vector<string> solution(const vector<vector<string>>& words, int extra) { ios::sync_with_stdio(0); cout << \"debug\";\n\
         vector<string> all; for (auto& w : words) all.push_back(to_string((int)w.size() + (&w == &words.back() ? extra : 0))); return all; }\n\
         signed main() { return 1; }",
    ),
];

fn beside_a_statement(name: &str, source: &str) -> Folder {
    Folder::new()
        .with("프로그래머스/1/README.md", STATEMENT)
        .with(&format!("프로그래머스/1/{name}"), source)
}

#[test]
fn each_language_is_called_on_the_examples_and_what_it_prints_is_no_answer() {
    for (tool, name, source) in RIGHT.into_iter().filter(|(tool, ..)| !lacks(&[tool])) {
        let check = format!("check 프로그래머스/1/{name}");
        beside_a_statement(name, source)
            .run(&check)
            .exits(0)
            .says("2 of 2")
            .says("Only the statement's examples");
        let wrong =
            beside_a_statement(name, &source.replace("extra *", "0 *").replace("? extra", "? 0"));
        let report = wrong.run(&format!("{check} --json")).exits(1).json();
        assert_eq!([&report["got"], &report["stderr"]], [r#"["2", "0"]"#, "debug\n"], "{tool}");
    }
}

#[test]
fn the_line_of_a_fault_is_the_sources_own() {
    for (tool, name, source, place) in [
        ("python3", "a.py", "def solution(a, b):\n    return a[9]", "a.py\", line 2"),
        ("node", "a.js", "function solution(a, b) {\n  return a[9][9];\n}", "a.js:2"),
        (
            "javac",
            "a.java",
            "class Solution { int solution(String[][] a, long b) {\n return a[9].length; } }",
            "a.java:2",
        ),
        (
            "g++",
            "a.cpp",
            "using namespace std;\nint solution(vector<vector<string>> a, long long b) {\n int c[2] = {}; return c[a.size()]; }",
            "a.cpp:3",
        ),
        ("python3", "a.py", "def solution(a, b):\n    while True: pass", "at a.py:2"),
        (
            "javac",
            "a.java",
            "class Solution { int solution(String[][] a, long b) {\n while (b != 0) b |= 1; return 0; } }",
            "at a.java:2",
        ),
    ] {
        if !lacks(&[tool]) && (cfg!(unix) || tool != "g++") {
            let check = format!("check 프로그래머스/1/{name} --time-limit 0.6");
            beside_a_statement(name, source).run(&check).exits(1).says(place);
        }
    }
}

#[test]
fn a_repository_is_checked_and_a_source_without_the_function_is_named() {
    if lacks(&["python3"]) {
        return;
    }
    let folder = beside_a_statement("a.py", RIGHT[0].2);
    folder.run("check --all .").exits(0).says("1 of 1 programs passed");
    folder
        .with("프로그래머스/1/b.py", "print(1)")
        .run("check 프로그래머스/1/b.py")
        .refuses("defines no `solution`");
}

#[test]
fn a_statement_with_only_an_output_calls_no_function() {
    if lacks(&["python3"]) {
        return;
    }
    let head = STATEMENT.split_once("<table>").unwrap().0;
    let statement = format!("{head}<p>출력 예시</p>\n<pre><code>a&amp;b\n</code></pre>");
    for (source, code) in [("print('a&b')", 0), ("print('ab')", 1)] {
        let folder = Folder::new().with("p/README.md", &statement).with("p/a.py", source);
        folder.run("check p/a.py").exits(code);
    }
}

#[test]
fn a_description_takes_a_function_past_its_examples() {
    if lacks(&["python3"]) {
        return;
    }
    let folder = beside_a_statement("a.py", &RIGHT[0].2.replace("len(w)", "len(set(w))"))
        .with("slow.py", RIGHT[0].2);
    let check = "check 프로그래머스/1/a.py --reference slow.py --inputs [1..5][0..5][1..3]'a-z';-9..9 --json";
    let report = folder.run(check).exits(1).json();
    assert_eq!(report["input"], "[[[\"a\", \"a\"]], 0]\n");
}

#[test]
fn a_slip_in_the_options_is_neither_a_pass_nor_the_programs_fault() {
    if lacks(&["python3", "g++"]) {
        return;
    }
    let folder = Folder::new().with("slow.py", "def solution(a, b):\n    return a + b");
    let folder = folder.with("my.py", "def solution(a, b):\n    return a - b");
    let check =
        |options: &str| folder.run(&format!("check --reference slow.py --budget 0.01 {options}"));
    check("my.py --inputs 1..9;1..9").exits(3).says("add --function");
    check("my.py --function --inputs 1..9␣1..9").refuses("put `;` before");
    check("my.py --function --inputs 1..9").refuses("cannot take this input");

    let overloaded = "int solution(const std::vector<int>& /* both */ v) { return v[0] + v[1]; }\n\
        int solution(int a, // first\n int b) { if (solution({a, b})) {} return solution({a, b}); }";
    let folder = folder.with("my.cpp", overloaded);
    let check = "check my.cpp --function --reference slow.py --budget 0.01 --inputs";
    folder.run(&format!("{check} 1..9;1..9")).exits(0);
    folder.run(&format!("{check} 1..10^10;1..9")).refuses("too large for its type");
}
