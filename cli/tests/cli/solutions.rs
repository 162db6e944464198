//! Solutions to 1107 that look outward from N. With `FIRST` as 1, they never try N itself.

pub const C: &str = r#"#include <stdio.h>
#include <stdlib.h>
int broken[10];
int keys(int c) { int n = 0; do { if (broken[c % 10]) return 1 << 20; n++; } while (c /= 10); return n; }
int main(void) {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    int n, m, key;
    scanf("%d %d", &n, &m);
    while (m--) { scanf("%d", &key); broken[key] = 1; }
    int best = abs(n - 100);
    for (int d = FIRST; d < best; d++)
        for (int c = n - d; c <= n + d; c += 2 * d + !d)
            if (c >= 0 && keys(c) + d < best) best = keys(c) + d;
    /* EXTRA */
    printf("%d \r\n", best); // COMMENT
}"#;

pub const JAVA: &str = r#"package study.week3; // COMMENT
import java.util.*;
public class 리모컨 {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), best = Math.abs(n - 100);
        Set<Integer> broken = new HashSet<>();
        for (int m = in.nextInt(); m > 0; m--) broken.add('0' + in.nextInt());
        for (int d = FIRST; d < best; d++)
            for (int c : new int[] {n - d, n + d})
                if (c >= 0 && ("" + c).chars().noneMatch(broken::contains)) best = Math.min(best, d + ("" + c).length());
        /* EXTRA */
        System.out.println(best);
    }
}"#;

pub const PYTHON: &str = r#"# -*- coding: cp949 -*-
import sys  # COMMENT
n = int(input())
broken = set(input().split() if int(input()) else [])
best, d = abs(n - 100), FIRST
while d < best:
    for c in (n - d, n + d):
        if c >= 0 and broken.isdisjoint(str(c)):
            best = min(best, d + len(str(c)))
    d += 1
print("thinking", file=sys.stderr)
print(best)
"#;

pub const JAVASCRIPT: &str = r#"const [n, , ...broken] = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split(/\s+/).map(Number);
let best = Math.abs(n - 100); // COMMENT
for (let d = FIRST; d < best; d++)
  for (const c of [n - d, n + d])
    if (c >= 0 && ![...`${c}`].some((key) => broken.includes(+key))) best = Math.min(best, d + `${c}`.length);
/* EXTRA */
console.log(best);"#;

pub const RUST: &str = r#"fn main() { // COMMENT
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    let n: i32 = words[0].parse().unwrap();
    let (mut best, mut d) = ((n - 100).abs(), FIRST);
    while d < best {
        for c in [n - d, n + d].map(|c| c.to_string()) {
            if !c.starts_with('-') && !words[2..].iter().any(|key| c.contains(key)) { best = best.min(d + c.len() as i32); }
        }
        d += 1;
    }
    println!("{best}");
}"#;

pub const GO: &str = r#"package main // COMMENT
import ("fmt"; "strings")
func main() {
	n, m, broken := 0, 0, ""
	for fmt.Scan(&n, &m); m > 0; m-- { var key string; fmt.Scan(&key); broken += key }
	best := n - 100
	if best < 0 { best = -best }
	for d := FIRST; d < best; d++ {
		for _, c := range []string{fmt.Sprint(n - d), fmt.Sprint(n + d)} {
			if !strings.ContainsAny(c, broken + "-") && d + len(c) < best { best = d + len(c) }
		}
	}
	fmt.Println(best)
}"#;

pub const KOTLIN: &str = r#"fun main() { // COMMENT
    val words = System.`in`.bufferedReader().readText().trim().split(Regex("\\s+"))
    val n = words[0].toInt()
    val broken = words.drop(2).joinToString("") + "-"
    var best = Math.abs(n - 100)
    var d = FIRST
    while (d < best) {
        for (c in listOf("${n - d}", "${n + d}")) if (c.none { it in broken }) best = minOf(best, d + c.length)
        d++
    }
    println(best)
}"#;
