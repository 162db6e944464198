// A stand-in for testlib.h that turns a validator into a generator: each read draws (generates) a
// value that the validator allows, and writes it. A call that reads is a "site", and is identified
// by its line and by the name that it gives the value. A site's "samples" are the values that it
// read in the problem's own inputs.
//
// `PROGRAM learn` reads a real input, and prints each read.
// `PROGRAM draw` reads a plan with a choice for each site, and prints an input.
// Both end with a summary on standard error. `mod.rs` has the formats.
#ifndef _TESTLIB_H_
#define _TESTLIB_H_

// Validators rely on testlib.h to include these headers.
#include <algorithm>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <iostream>
#include <iterator>
#include <limits>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>

namespace grower {

using std::string;
using Number = long long;
using Count = unsigned long long;

const Number UNBOUNDED = LLONG_MAX;
const Count MOST_READS_LEARNT = 20000;

struct Site {
    // The plan's choices for this site.
    string draw = "Random", length = "Random", marks;
    Number floor = LLONG_MIN, ceiling = LLONG_MAX;
    int length_site = 0;
    std::vector<string> samples;
    // What the site has done so far in this run.
    int id = 0;
    size_t marks_placed = 0;
    char kind = 'n';
    string name;
    Number low = 0, high = 0, first = 0, last = 0;
    // The widest bounds that the site's reads have set, and the least and greatest value so far.
    Number lowest = LLONG_MAX, highest = LLONG_MIN, least = LLONG_MAX, most = LLONG_MIN;
    Count reads = 0, last_read = 0;
    // The next pair of vertices is `start` and `start + distance`.
    Count start = 0, distance = 1;
    // A counter whose digits pick the next letters, so that each text differs from the others.
    Count code = 0;
};

struct State {
    bool is_learning = false;
    // The input: all of it while learning, and what is drawn so far otherwise.
    string text;
    size_t position = 0, most_bytes = 0;
    Count seed = 0, small_span = 0, reads = 0, cases = 0;
    Number previous = 0;
    int first_site = 0;
    // The input's terminator, such as `0 0`. It is written once `first_site` has begun
    // `cases` test cases.
    std::vector<string> ending;
    size_t ending_used = 0;
    std::map<int, Site> sites;
};

inline State state;

[[noreturn]] inline void finish(int code) {
    std::fprintf(stderr, "%llu %llu\n", state.reads, Count(state.text.size()));
    for (auto &[id, site] : state.sites)
        if (site.reads)
            std::fprintf(stderr, "%c %d %llu %lld %lld %lld %lld %lld %.40s\n", site.kind, id, site.last_read,
                         site.lowest, site.highest, site.first, site.least, site.most, site.name.c_str());
    if (code == 0 && !state.is_learning) std::fwrite(state.text.data(), 1, state.text.size(), stdout);
    std::fflush(stdout);
    std::fflush(stderr);
    std::_Exit(code);
}

inline void require(bool holds) {
    if (!holds) finish(1);
}

inline std::vector<string> read_lines() {
    size_t count = 0;
    (std::cin >> count).ignore();
    std::vector<string> lines(count);
    for (string &line : lines) std::getline(std::cin, line);
    return lines;
}

inline void read_plan() {
    std::cin >> state.seed >> state.most_bytes >> state.small_span >> state.cases;
    state.ending = read_lines();
    for (int id; std::cin >> id;) {
        Site &site = state.sites[id];
        (std::cin >> site.draw >> site.length >> site.floor >> site.ceiling >> site.length_site).ignore();
        std::getline(std::cin, site.marks);
        site.samples = read_lines();
    }
}

// A nearly uniform random number from 0 to `span` inclusive, by SplitMix64.
inline Count random_to(Count span) {
    Count bits = state.seed += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    bits ^= bits >> 31;
    return span == ULLONG_MAX ? bits : bits % (span + 1);
}

// One end of the next edge. Edges come in order of the difference between their vertex numbers,
// which gives a path first, and then the rest of a complete graph.
inline Count vertex_of_edge(Site &site, Count span, bool is_second) {
    if (site.start + site.distance > span) site.start = 0, site.distance = site.distance % std::max(span, 1ULL) + 1;
    return site.start++ + (is_second ? site.distance : 0);
}

// How far above the bottom of its range the next value is. `Draw` in `plan.rs` explains
// each `draw`.
inline Count offset(Site &site, const string &draw, Number low, Count span) {
    const Count index = site.reads, size = span + (span < ULLONG_MAX);
    if (draw == "Random") return random_to(span);
    if (draw == "Highest") return span;
    if (draw == "Lowest") return 0;
    if (draw == "Small") return random_to(std::min(span, state.small_span));
    if (draw == "Extreme") return random_to(1) * span;
    if (draw == "AnyScale") return random_to(std::min(span, (2ULL << random_to(63 - __builtin_clzll(size))) - 1));
    if (draw == "Rising") return index % size;
    if (draw == "Falling") return span - index % size;
    // A large prime shares no factor with the range's size, so no value repeats until all are used.
    if (draw == "Distinct") return index * 2147483647 % size;
    if (draw == "EdgeFrom" || draw == "EdgeTo") return vertex_of_edge(site, span, draw == "EdgeTo");
    if (draw == "Parent") return random_to(std::min(span, index));
    if (draw == "Child") return (index + 1) % size;
    const Count above = std::min(span, state.previous < low ? 0 : Count(state.previous) - Count(low) + 1);
    return above + random_to(span - above);
}

inline Number within(Site &site, const string &draw, Number low, Number high) {
    high = std::clamp(site.ceiling, low, high);
    low = std::clamp(site.floor, low, high);
    const Count span = Count(high) - Count(low);
    return Number(Count(low) + std::min(span, offset(site, draw, low, span)));
}

// A part of a pattern: a set of letters or a group of alternatives, and how often it may repeat.
struct Atom {
    string letters;
    bool is_negated = false;
    std::vector<std::vector<Atom>> alternatives;
    Number least = 1, most = 1;
    mutable string drawn_from;
};

inline void parse_letters(const char *&at, Atom &atom) {
    atom.is_negated = *at == '^';
    at += atom.is_negated;
    while (*at && *at != ']') {
        const bool is_range = *at == '-' && !atom.letters.empty() && at[1] != ']';
        at += is_range;
        const bool is_escaped = *at == '\\' && at[1];
        at += is_escaped;
        while (is_range && atom.letters.back() + 1 < *at) atom.letters += char(atom.letters.back() + 1);
        if (*at != ' ' || is_escaped) atom.letters += *at;
        at += *at != 0;
    }
    at += *at != 0;
}

inline Atom parse_group(const char *&at) {
    Atom group;
    group.alternatives.emplace_back();
    while (*at && *at != ')') {
        std::vector<Atom> &atoms = group.alternatives.back();
        const char symbol = *at++;
        if (symbol == '|') {
            group.alternatives.emplace_back();
        } else if (symbol == '(') {
            atoms.push_back(parse_group(at));
            at += *at != 0;
        } else if (symbol == '[') {
            parse_letters(at, atoms.emplace_back());
        } else if (symbol == '{' && !atoms.empty()) {
            char *end;
            atoms.back().most = atoms.back().least = std::strtoll(at, &end, 10);
            if (*end == ',') atoms.back().most = end[1] == '}' ? (++end, UNBOUNDED) : std::strtoll(end + 1, &end, 10);
            at = end + (*end != 0);
        } else if (std::strchr("?*+", symbol) && !atoms.empty()) {
            atoms.back().least = symbol == '+';
            atoms.back().most = symbol == '?' ? 1 : UNBOUNDED;
        } else if (symbol != ' ') {
            atoms.emplace_back().letters = symbol == '\\' && *at ? *at++ : symbol;
        }
    }
    return group;
}

// The length of the shortest text that matches an atom, or of the longest if `is_most`.
inline Number extent(const Atom &atom, bool is_most) {
    double once = atom.alternatives.empty() ? 1 : is_most ? 0 : 1e18;
    for (const auto &atoms : atom.alternatives) {
        double sum = 0;
        for (const Atom &part : atoms) sum += extent(part, is_most);
        once = is_most ? std::max(once, sum) : std::min(once, sum);
    }
    const double total = once * (is_most ? atom.most : atom.least);
    return total < 1e18 ? Number(total) : UNBOUNDED;
}

// The letters to draw from for an atom. If the pattern lists none, as in `[^ ]`, the letters of the
// site's samples are used.
inline string alphabet(const Site &site, const Atom &atom) {
    string seen;
    for (const string &sample : site.samples)
        for (char letter : sample)
            if (seen.size() < 200 && letter > 0 && site.marks.find(letter) == string::npos &&
                (atom.letters.find(letter) == string::npos) == atom.is_negated)
                seen += letter;
    const bool wants_all = site.draw == "Random" || site.draw == "Distinct";
    string all = atom.is_negated || (!wants_all && !seen.empty()) ? seen : atom.letters;
    require(!all.empty());
    if (site.draw == "Distinct") {
        const std::set<char> each(all.begin(), all.end());
        all.assign(each.begin(), each.end());
    }
    if (site.draw == "Lowest") return {*std::min_element(all.begin(), all.end())};
    if (site.draw == "Highest") return {*std::max_element(all.begin(), all.end())};
    return all;
}

inline void spell(Site &site, const Atom &atom, Number length, string &word) {
    if (atom.alternatives.empty() && atom.drawn_from.empty()) atom.drawn_from = alphabet(site, atom);
    const string &letters = atom.drawn_from;
    const Number least = atom.most == 1 ? std::max<Number>(atom.least, random_to(1)) : atom.least;
    for (Number count = 0; count < least || (atom.most > 1 && count < atom.most && Number(word.size()) < length); count++) {
        const size_t before = word.size();
        if (atom.alternatives.empty() && site.draw == "Distinct")
            word += letters[site.code % letters.size()], site.code /= letters.size();
        else if (atom.alternatives.empty())
            word += letters[random_to(letters.size() - 1)];
        else
            for (const Atom &part : atom.alternatives[random_to(atom.alternatives.size() - 1)]) spell(site, part, length, word);
        require(word.size() <= state.most_bytes);
        if (word.size() == before) break;
    }
}

inline string draw_text(Site &site, const Atom &pattern) {
    const Number length = site.length_site ? state.sites[site.length_site].last
                                           : within(site, site.length, site.low, std::min<Number>(site.high, INT_MAX));
    string word;
    site.code = site.reads;
    spell(site, pattern, length, word);
    // Replace leading, trailing and doubled spaces. A pattern may allow them, but
    // statements seldom do.
    const size_t solid = word.find_first_not_of(' ');
    for (size_t at = 0; at < word.size(); at++)
        if (word[at] == ' ' && (at == 0 || at + 1 == word.size() || word[at - 1] == ' ')) {
            require(solid != string::npos);
            word[at] = word[solid];
        }
    // Place the letters that occur a fixed number of times, such as a maze's start and goal. In a
    // grid, skip the first row and column, which may be a wall.
    const bool is_row = site.length_site && word.size() > 4;
    for (size_t at = is_row; at < word.size() && site.marks_placed < site.marks.size() && site.reads >= is_row; at++)
        word[at] = site.marks[site.marks_placed++];
    return word;
}

inline Site &visit(int line, char kind, const string &name, Number low, Number high) {
    // Hash only the name's letters, so that `a[1]` and `a[2]` are the same site.
    unsigned hash = 0;
    for (char letter : name) hash = std::isalpha(letter & 127) ? hash * 31 + letter : hash;
    const int id = line * 1000 + hash % 997;
    Site &site = state.sites[id];
    if (!state.first_site) state.first_site = id;
    if (!site.reads) site.id = id, site.kind = kind, site.name = name;
    site.lowest = std::min(site.lowest, low), site.highest = std::max(site.highest, high);
    site.low = low, site.high = high, site.last_read = ++state.reads;
    require(low <= high);
    return site;
}

// Sets `value` and returns true if the next value is not to be generated: it comes from the real
// input while learning, from the input's terminator, or from the site's samples.
inline bool given(Site &site, const char *stops, string &value) {
    if (state.is_learning) {
        const size_t end = stops ? state.text.find_first_of(stops, state.position) : state.position + 1;
        require(end <= state.text.size());
        value = state.text.substr(state.position, end - state.position);
        state.position = end;
        return true;
    }
    const bool is_last_case = &site == &state.sites[state.first_site] && site.reads >= state.cases;
    if (!state.ending.empty() && (is_last_case || state.ending_used)) {
        require(state.ending_used < state.ending.size());
        value = state.ending[state.ending_used++];
        return true;
    }
    if (site.draw != "Sample" && site.draw != "Replay" && site.kind != 'o') return false;
    require(!site.samples.empty());
    value = site.samples[site.draw == "Replay" ? site.reads % site.samples.size() : random_to(site.samples.size() - 1)];
    return true;
}

inline void record(Site &site, const string &value, Number size) {
    site.last = size, site.least = std::min(site.least, size), site.most = std::max(site.most, size);
    if (!site.reads++) site.first = size;
    if (state.is_learning && state.reads <= MOST_READS_LEARNT) std::printf("%d %s\n", site.id, value.c_str());
    if (!state.is_learning && site.kind != 'e') state.text += value;
    if (!state.is_learning && state.text.size() > state.most_bytes) finish(2);
}

inline char separator(char symbol) {
    if (state.is_learning) require(state.text[state.position++] == symbol);
    else state.text += symbol;
    return symbol;
}

inline Number number(int line, Number low, Number high, const string &name) {
    Site &site = visit(line, 'n', name, low, high);
    string word;
    const bool is_given = given(site, " \n", word);
    const Number value = is_given ? std::atoll(word.c_str()) : within(site, site.draw, low, high);
    require(low <= value && value <= high && (!is_given || word == std::to_string(value)));
    record(site, std::to_string(value), value);
    return state.previous = value;
}

inline string text(int line, const string &pattern, const char *stops, const string &name) {
    static std::map<int, std::pair<string, Atom>> last_parsed;
    auto &[source, parsed] = last_parsed[line];
    if (source != pattern || parsed.alternatives.empty()) {
        const char *at = pattern.c_str();
        source = pattern, parsed = parse_group(at);
    }
    Site &site = visit(line, 't', name, extent(parsed, false), extent(parsed, true));
    string word;
    if (!given(site, stops, word)) word = draw_text(site, parsed);
    require(site.low <= Number(word.size()) && Number(word.size()) <= site.high);
    record(site, word, word.size());
    return word;
}

// Reads a real number. A validator does not say how many decimals the statement allows, so the
// value is always one of the site's samples.
inline double real(int line, double low, double high) {
    Site &site = visit(line, 'o', "", 0, 0);
    string word;
    given(site, " \n", word);
    record(site, word, 0);
    const double value = std::atof(word.c_str());
    require(low <= value && value <= high);
    return value;
}

// Whether the input ends here. When drawing, it ends once this call has returned false
// `site.ceiling` times.
inline bool is_at_end(int line) {
    Site &site = visit(line, 'e', "", 0, 0);
    const bool is_end = state.is_learning ? state.position >= state.text.size()
                                          : Number(site.reads) >= (site.ceiling == LLONG_MAX ? 0 : site.ceiling);
    record(site, is_end ? "end" : "more", 0);
    return is_end;
}

}  // namespace grower

struct pattern {
    std::string source;
    pattern(std::string source) : source(source) {}
    pattern(const char *source) : source(source) {}
};

#define GROWER_LINE int line = __builtin_LINE()
#define GROWER_NAME const std::string &name = ""

struct InStream {
    using Number = grower::Number;
    bool strict = true;

    int readInt(GROWER_LINE) { return grower::number(line, INT_MIN, INT_MAX, "?"); }
    int readInt(int low, int high, GROWER_NAME, GROWER_LINE) { return grower::number(line, low, high, name); }
    Number readLong(GROWER_LINE) { return grower::number(line, LLONG_MIN, LLONG_MAX, "?"); }
    Number readLong(Number low, Number high, GROWER_NAME, GROWER_LINE) { return grower::number(line, low, high, name); }
    grower::Count readUnsignedLong(grower::Count low, grower::Count high, GROWER_NAME, GROWER_LINE) {
        return grower::number(line, low, std::min<grower::Count>(high, LLONG_MAX), name);
    }
    std::vector<int> readInts(int count, int low, int high, GROWER_NAME, int = 1, GROWER_LINE) {
        return row(count, [&] { return readInt(low, high, name, line); });
    }
    std::vector<Number> readLongs(int count, Number low, Number high, GROWER_NAME, int = 1, GROWER_LINE) {
        return row(count, [&] { return readLong(low, high, name, line); });
    }
    double readDouble(double low = -1e300, double high = 1e300, const std::string & = "", GROWER_LINE) {
        return grower::real(line, low, high);
    }
    double readStrictDouble(double low, double high, int, int, const std::string & = "", GROWER_LINE) {
        return grower::real(line, low, high);
    }
    std::string readToken(const pattern &form = "[^]+", GROWER_NAME, GROWER_LINE) {
        return grower::text(line, form.source, " \n", name);
    }
    std::vector<std::string> readTokens(int count, const pattern &form, GROWER_NAME, int = 1, GROWER_LINE) {
        return row(count, [&] { return readToken(form, name, line); });
    }
    std::string readWord(const pattern &form = "[^]+", GROWER_NAME, GROWER_LINE) { return readToken(form, name, line); }
    std::string readLine(const pattern &form = "[^]*", GROWER_NAME, GROWER_LINE) {
        const std::string text = grower::text(line, form.source, "\n", name);
        readEoln();
        return text;
    }
    std::string readString(const pattern &form = "[^]*", GROWER_NAME, GROWER_LINE) { return readLine(form, name, line); }
    char readChar(GROWER_LINE) { return grower::text(line, "[^]", nullptr, "")[0]; }
    char nextChar(GROWER_LINE) { return grower::text(line, "[^]", nullptr, "")[0]; }
    char readChar(char expected) { return grower::separator(expected); }
    char readSpace() { return grower::separator(' '); }
    void readEoln() { grower::separator('\n'); }
    void readEof() { grower::require(!grower::state.is_learning || grower::state.position >= grower::state.text.size()); }
    bool eof(GROWER_LINE) { return grower::is_at_end(line); }
    bool seekEof(GROWER_LINE) { return grower::is_at_end(line); }
    void setTestCase(int) {}

    template <typename Read>
    auto row(int count, Read read) -> std::vector<decltype(read())> {
        std::vector<decltype(read())> values;
        for (int index = 0; index < count; index++) {
            if (index) readSpace();
            values.push_back(read());
        }
        return values;
    }
};

inline InStream inf;

// A stub of testlib's `validator` object. A grown test belongs to no test group.
inline struct {
    std::string group() const { return ""; }
    std::string testset() const { return "tests"; }
} validator;

inline void registerValidation(int, char **arguments) {
    grower::state.is_learning = !std::strcmp(arguments[1], "learn");
    if (grower::state.is_learning) std::getline(std::cin, grower::state.text, '\0');
    else grower::read_plan();
    std::atexit([] { grower::finish(0); });
}

inline void setTestCase(int) {}
inline void unsetTestCase() {}

inline std::string format(const char *form, ...) {
    char text[4096];
    va_list values;
    va_start(values, form);
    std::vsnprintf(text, sizeof text, form, values);
    va_end(values);
    return text;
}

template <typename T>
std::string vtos(const T &value) {
    std::ostringstream text;
    text << value;
    return text.str();
}

inline std::string trim(const std::string &text) {
    const size_t start = text.find_first_not_of(" \t\r\n");
    return start == text.npos ? "" : text.substr(start, text.find_last_not_of(" \t\r\n") + 1 - start);
}

#define toString vtos
#define ensure(holds) grower::require(bool(holds))
#define ensuref(holds, ...) grower::require(bool(holds))
#define quitf(...) grower::finish(1)
#define quit quitf

#endif
