// Random openings, drawn much as src/games/gomoku/lab.rs draws them.

DEVICE NOT_INLINED void draw_opening(Position& position, int size, Random& random) {
    for (int cell = 0; cell < CELLS; cell++) position.cells[cell] = EMPTY;
    int rule = random.below(20);
    position.size = size, position.mover = 0;
    // Larger boards are mostly played freestyle.
    if (size > 15 && random.chance(0.7f)) rule = 0;
    position.variant = rule < 9 ? FREESTYLE : rule < 12 ? STANDARD : rule < 17 ? RENJU : CARO;
    const int MOST_STONES = 8;
    int stones[MOST_STONES], count = 1 + random.below(MOST_STONES), spread = 1 + random.below(3) + random.below(3);
    for (int placed = 0; placed < count;) {
        int column = random.below(size), row = random.below(size);
        if (placed == 0 && random.chance(0.1f)) {
            column = row = size / 2;
        } else if (placed > 0 && random.below(12) != 0) {
            int anchor = stones[random.below(placed)];
            column = anchor % SIDE + random.below(2 * spread + 1) - spread;
            row = anchor / SIDE + random.below(2 * spread + 1) - spread;
        }
        if ((u32)column < size && (u32)row < size && !position.has_stone(row * SIDE + column)) {
            position.play(stones[placed++] = row * SIDE + column);
        }
    }
}

// Most random openings are lopsided, and teach little. `value` is from -1 to 1.
DEVICE inline bool accepts_opening(float value, Random& random) {
    float balance = 1 - value * value;
    return random.chance(0.01f + balance * balance * balance);
}

// Long games are mostly dead draws, so few are played to the end.
DEVICE inline bool abandons_game(int plies, Random& random) { return plies > 70 && random.chance(0.02f); }
