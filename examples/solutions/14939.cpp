// Problem 14939: try every way to press the first row, and chase the lights down.
#include <bitset>
#include <iostream>

const int SIDE = 10;
using Row = std::bitset<SIDE>;

int main() {
    Row board[SIDE];
    for (Row& row : board) {
        for (int column = 0; column < SIDE; column++) {
            char bulb;
            std::cin >> bulb;
            row[column] = bulb == 'O';
        }
    }
    int best = -1;
    for (int first = 0; first < 1 << SIDE; first++) {
        Row above, presses = first, still_lit;
        int count = 0;
        for (const Row& row : board) {
            count += presses.count();
            still_lit = row ^ above ^ presses ^ (presses >> 1) ^ (presses << 1);
            // Only a press just below a bulb can still switch it off.
            above = presses;
            presses = still_lit;
        }
        if (still_lit.none() && (best == -1 || count < best)) best = count;
    }
    std::cout << best << '\n';
}
