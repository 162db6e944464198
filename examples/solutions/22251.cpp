// Problem 22251: count the flips that turn the true floor into each other floor.
#include <bitset>
#include <iostream>

// The lit segments of the digits 0 to 9. Bit 0 is the top one, bits 1 to 5 go clockwise, and bit 6
// is the middle.
const std::bitset<7> LIT[10] = {0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f};

int main() {
    int top, width, most, true_floor, count = 0;
    std::cin >> top >> width >> most >> true_floor;
    for (int floor = 1; floor <= top; floor++) {
        int flips = 0, shown = true_floor, wanted = floor;
        for (int place = 0; place < width; place++, shown /= 10, wanted /= 10)
            flips += (LIT[shown % 10] ^ LIT[wanted % 10]).count();
        if (1 <= flips && flips <= most) count++;
    }
    std::cout << count << '\n';
}
