/* Undoes DEFLATE, the compression of a zip (RFC 1951). */
#include "formats.h"

enum { LONGEST_CODE = 15, LITERALS = 288, DISTANCES = 32, END_OF_BLOCK = 256 };

struct stream {
    const unsigned char *in;
    size_t in_size, bits_read;
    char *out;
    size_t out_size, written;
};

/* A Huffman code: how many symbols have each length, and the symbols in the order of their codes. */
struct code {
    uint16_t count[LONGEST_CODE + 1], symbols[LITERALS];
};

static bool is_overrun(const struct stream *stream) {
    return (stream->bits_read + 7) / 8 > stream->in_size;
}

/* At least 16 bits. Past the end they are zeros. */
static unsigned peek(const struct stream *stream) {
    unsigned bits = 0;
    for (size_t i = 0, at = stream->bits_read / 8; i < 3 && at + i < stream->in_size; i++)
        bits |= (unsigned)stream->in[at + i] << 8 * i;
    return bits >> stream->bits_read % 8;
}

static unsigned take(struct stream *stream, unsigned count) {
    unsigned bits = peek(stream) & ((1U << count) - 1);
    stream->bits_read += count;
    return bits;
}

/* Codes are handed out in order of length, then of symbol. False if there are too many. */
static bool make_code(struct code *code, const uint8_t *lengths, unsigned symbols) {
    memset(code, 0, sizeof *code);
    for (unsigned length = 1, next = 0, used = 0; length <= LONGEST_CODE; length++, next *= 2) {
        for (unsigned symbol = 0; symbol < symbols; symbol++) {
            if (lengths[symbol] != length) continue;
            if (next >> length) return false;
            code->symbols[used++] = (uint16_t)symbol;
            code->count[length]++;
            next++;
        }
    }
    return true;
}

/* LITERALS, which is no symbol, if the bits are no code. */
static unsigned next_symbol(struct stream *stream, const struct code *code) {
    unsigned bits = peek(stream);
    for (unsigned length = 1, rank = 0, shorter = 0; length <= LONGEST_CODE; length++, bits /= 2) {
        rank = rank * 2 + bits % 2;
        stream->bits_read++;
        if (rank < code->count[length]) return code->symbols[shorter + rank];
        rank -= code->count[length];
        shorter += code->count[length];
    }
    return LITERALS;
}

/* Lengths and distances count from 0 in groups of symbols, each with one more extra bit. */
static size_t amount_of(struct stream *stream, unsigned symbol, unsigned group) {
    if (symbol < group) return symbol;
    unsigned extra = symbol / group - 1;
    return ((group + symbol % group) << extra) + take(stream, extra);
}

static bool read_symbols(struct stream *stream, const uint8_t *lengths, unsigned literal_count,
                         unsigned distance_count) {
    struct code literals, distances;
    if (!make_code(&literals, lengths, literal_count) ||
        !make_code(&distances, lengths + literal_count, distance_count))
        return false;
    for (unsigned symbol; (symbol = next_symbol(stream, &literals)) != END_OF_BLOCK;) {
        if (symbol > 285 || stream->written == stream->out_size || is_overrun(stream)) return false;
        if (symbol < END_OF_BLOCK) {
            stream->out[stream->written++] = (char)symbol;
            continue;
        }
        size_t length = symbol == 285 ? 258 : 3 + amount_of(stream, symbol - 257, 4);
        if ((symbol = next_symbol(stream, &distances)) >= 30) return false;
        size_t distance = 1 + amount_of(stream, symbol, 2);
        if (distance > stream->written || length > stream->out_size - stream->written) return false;
        char *to = stream->out + stream->written;
        stream->written += length;
        for (const char *from = to - distance; length > 0; length--) *to++ = *from++;
    }
    return true;
}

static bool read_stored_block(struct stream *stream) {
    stream->bits_read = (stream->bits_read + 7) / 8 * 8;
    size_t size = take(stream, 16), check = take(stream, 16), start = stream->bits_read / 8;
    stream->bits_read += 8 * size;
    if (size + check != 0xFFFF || is_overrun(stream) || size > stream->out_size - stream->written)
        return false;
    memcpy(stream->out + stream->written, stream->in + start, size);
    stream->written += size;
    return true;
}

static bool read_fixed_block(struct stream *stream) {
    uint8_t lengths[LITERALS + DISTANCES];
    for (size_t i = 0; i < sizeof lengths; i++)
        lengths[i] = i < 144 ? 8 : i < 256 ? 9 : i < 280 ? 7 : i < LITERALS ? 8 : 5;
    return read_symbols(stream, lengths, LITERALS, DISTANCES);
}

/* The lengths of its two codes come first, written in a third. */
static bool read_dynamic_block(struct stream *stream) {
    static const uint8_t order[] = {16, 17, 18, 0, 8,  7, 9,  6, 10, 5,
                                    11, 4,  12, 3, 13, 2, 14, 1, 15};
    uint8_t lengths[LITERALS + DISTANCES] = {0};
    unsigned literals = 257 + take(stream, 5);
    unsigned total = literals + 1 + take(stream, 5);
    for (unsigned i = 0, given = 4 + take(stream, 4); i < given; i++)
        lengths[order[i]] = (uint8_t)take(stream, 3);
    struct code code;
    if (!make_code(&code, lengths, sizeof order)) return false;
    for (unsigned i = 0, times; i < total; i += times) {
        unsigned symbol = next_symbol(stream, &code);
        times = symbol < 16    ? 1
                : symbol == 18 ? 11 + take(stream, 7)
                               : 3 + take(stream, symbol == 16 ? 2 : 3);
        if (symbol > 18 || (symbol == 16 && i == 0) || times > total - i) return false;
        memset(lengths + i, symbol < 16 ? (int)symbol : symbol == 16 ? lengths[i - 1] : 0, times);
    }
    return read_symbols(stream, lengths, literals, total - literals);
}

bool inflate_into(char *bytes, size_t size, struct text packed) {
    struct stream stream = {(const unsigned char *)packed.bytes, packed.size, 0, NULL, size, 0};
    stream.out = bytes;
    for (bool is_last = false; !is_last;) {
        is_last = take(&stream, 1);
        unsigned kind = take(&stream, 2);
        bool is_whole = kind == 0   ? read_stored_block(&stream)
                        : kind == 1 ? read_fixed_block(&stream)
                                    : kind == 2 && read_dynamic_block(&stream);
        if (!is_whole || is_overrun(&stream)) return false;
    }
    return stream.written == size;
}
