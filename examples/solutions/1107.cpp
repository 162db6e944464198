// Problem 1107: type each channel that could help, and step from there.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string>

int main() {
    int target, count;
    std::cin >> target >> count;
    std::string broken(count, ' ');
    for (char& digit : broken) std::cin >> digit;

    int best = std::abs(target - 100);
    // Typing a channel helps only if it is nearer to the target than channel 100 is.
    const int highest = target + best;
    for (int channel = 0; channel <= highest; channel++) {
        std::string digits = std::to_string(channel);
        if (digits.find_first_of(broken) == std::string::npos)
            best = std::min(best, int(digits.size()) + std::abs(channel - target));
    }
    std::cout << best << '\n';
}
