// A ring of training samples, which all games append to.

struct Samples {
    u64* written;
    i64 capacity;
    Position* positions;
    // For the mover, from -1 to 1.
    float* values;
    // For each cell, minus the logarithm of its probability, in sixteenths.
    u8* policies;

    // Only the candidates' `logits` are read. Returns the sample's place.
    DEVICE NOT_INLINED i64 append(const Position& position, float value, const float* logits) const {
        i64 place = atomicAdd(written, 1ull) % capacity;
        int size = position.size;
        float largest = -1e30f, total = 0;
        FOR_CELL(cell, size) if (position.cells[cell] == CANDIDATE) largest = fmaxf(largest, logits[cell]);
        FOR_CELL(cell, size) if (position.cells[cell] == CANDIDATE) total += expf(logits[cell] - largest);
        float log_total = largest + logf(total);
        FOR_CELL(cell, size) {
            float surprise = position.cells[cell] == CANDIDATE ? 16 * (log_total - logits[cell]) + 0.5f : 255;
            policies[place * CELLS + cell] = fminf(surprise, 255);
        }
        copy(positions[place], position);
        values[place] = value;
        return place;
    }
};
