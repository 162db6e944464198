// Calls `solution` on the JSON of standard input. Its parameters' types say how each value is read.
// All this comes before the source, whose macros and names then cannot change it.
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

namespace fewest_call {
static const char* rest;

// An empty answer says that the input does not suit the parameters.
static void demand(bool holds) {
    if (holds) return;
    std::printf("\x1e\x1e");
    std::exit(0);
}

static bool takes(char mark) {
    while (*rest == ' ' || *rest == '\n' || *rest == '\t') rest++;
    return *rest == mark && ++rest;
}

static std::string word() {
    takes(' ');
    const char* start = rest;
    while (*rest > ' ' && *rest != ',' && *rest != ']') rest++;
    return std::string(start, rest);
}

static void read(std::string& text) {
    // A statement's table may show a string of digits without its quotes.
    if (!takes('"')) {
        text = word();
        return demand(!text.empty() && text[0] != '[');
    }
    for (; *rest != '"'; rest++) {
        bool is_escaped = *rest == '\\' && ++rest;
        demand(*rest && !(is_escaped && *rest == 'u'));
        text += is_escaped && *rest == 'n' ? '\n' : is_escaped && *rest == 't' ? '\t' : *rest;
    }
    rest++;
}

static void read(char& letter) {
    std::string text;
    read(text);
    demand(text.size() == 1);
    letter = text[0];
}

template <class Number>
void read(Number& number) {
    std::string text = word();
    if (text == "true" || text == "false") text = text == "true" ? "1" : "0";
    char* end;
    bool is_whole = !std::is_floating_point<Number>::value;
    long long whole = std::strtoll(text.c_str(), &end, 10);
    number = is_whole ? Number(whole) : Number(std::strtod(text.c_str(), &end));
    demand(!text.empty() && !*end && (!is_whole || (long long)number == whole));
}

template <class Item>
void read(std::vector<Item>& items) {
    demand(takes('['));
    for (; !takes(']'); takes(',')) {
        Item item;
        read(item);
        items.push_back(std::move(item));
    }
}

template <class Value>
Value argument() {
    Value value;
    read(value);
    takes(',');
    return value;
}

static std::string written(const std::string& text) {
    std::string json = "\"";
    for (char letter : text) {
        char escaped[8];
        std::snprintf(escaped, sizeof escaped, "\\u%04x", (unsigned char)letter);
        if (letter == '"' || letter == '\\') json += '\\';
        json += (unsigned char)letter < ' ' ? std::string(escaped) : std::string(1, letter);
    }
    return json + '"';
}

static std::string written(char letter) { return written(std::string(1, letter)); }
static std::string written(const char* text) { return written(std::string(text)); }
static std::string written(bool truth) { return truth ? "true" : "false"; }

template <class Number>
std::string written(Number number) {
    if (!std::is_floating_point<Number>::value) return std::to_string(number);
    char digits[40];
    std::snprintf(digits, sizeof digits, "%.17g", (double)number);
    return digits;
}

template <class Item>
std::string written(const std::vector<Item>& items) {
    std::string json;
    for (const Item& item : items) json += (json.empty() ? "" : ", ") + written(item);
    return "[" + json + "]";
}

// The arguments in braces are evaluated from left to right, and those of a plain call are not.
template <class Answer, class... Parameter>
struct Call {
    Call(Answer (*function)(Parameter...), typename std::decay<Parameter>::type... values) {
        demand(takes(']'));
        std::string answer = written(function(static_cast<Parameter&&>(values)...));
        std::printf("\x1e%s\x1e", answer.c_str());
        std::fflush(stdout);
    }
};

template <class Answer, class... Parameter>
void call(Answer (*function)(Parameter...)) {
    std::string input;
    char block[4096];
    while (std::size_t count = std::fread(block, 1, sizeof block, stdin)) input.append(block, count);
    rest = input.c_str();
    demand(takes('['));
    Call<Answer, Parameter...>{function, argument<typename std::decay<Parameter>::type>()...};
}
}  // namespace fewest_call

#define main fewest_unused_main
#include "{file}"
#undef main
#undef call

#ifdef FEWEST_PARAMETERS
// A helper has the name `solution` too, and these parameters tell the two apart.
template <class Answer>
void fewest_call_overloaded(Answer (*function)(FEWEST_PARAMETERS)) { fewest_call::call(function); }
signed main() { fewest_call_overloaded(solution); }
#else
// The source may have made `int` a macro.
signed main() { fewest_call::call(solution); }
#endif
