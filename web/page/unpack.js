// Written into both index.html and the service worker.
/* exported unpacked */

/**
 * The program inside a module that xtask has packed. Any other module is its own program.
 * @param {ArrayBuffer} bytes
 */
function unpacked(bytes) {
  const [PACKED_MARK, MARK_AT, STREAM_AT] = ["\x04lzma", 14, 19];
  const isPacked = String.fromCharCode(...new Uint8Array(bytes.slice(MARK_AT, STREAM_AT))) === PACKED_MARK;
  if (isPacked && !WebAssembly.validate(bytes)) throw new Error("the program is cut short");
  return isPacked ? decodeLzma(new Uint8Array(bytes, STREAM_AT)).buffer : bytes;
}

/** LZMA's range decoder. Each slot learns how likely a zero is in one context. @param {Uint8Array} input */
function rangeDecoder(input) {
  const odds = new Uint16Array(0x3000).fill(1024);
  const [RANGE, CODE] = [0, 1];
  const now = Uint32Array.of(2 ** 32 - 1, new DataView(input.buffer, input.byteOffset).getUint32(1));
  let read = 5;

  /** @param {number} bound */
  function split(bound) {
    const isOne = now[CODE] >= bound;
    now[RANGE] = isOne ? now[RANGE] - bound : bound;
    if (isOne) now[CODE] -= bound;
    return Number(isOne);
  }

  function refill() {
    if (now[RANGE] >= 2 ** 24) return;
    now[RANGE] <<= 8;
    now[CODE] = (now[CODE] << 8) | input[read++];
  }

  /** @param {number} slot */
  function bit(slot) {
    const value = split((now[RANGE] >>> 11) * odds[slot]);
    odds[slot] += value ? -(odds[slot] >> 5) : (2048 - odds[slot]) >> 5;
    refill();
    return value;
  }

  /** @param {number} count */
  function evenBits(count) {
    let value = 0;
    while (count--) {
      const half = now[RANGE] >>> 1;
      value = 2 * value + split(half);
      now[RANGE] = half;
      refill();
    }
    return value;
  }

  /** @param {number} slots @param {number} count */
  function highBitFirst(slots, count) {
    let node = 1;
    while (node < 1 << count) node = 2 * node + bit(slots + node);
    return node - (1 << count);
  }

  /** @param {number} slots @param {number} count */
  function lowBitFirst(slots, count) {
    const reversed = highBitFirst(slots, count);
    let value = 0;
    for (let place = 0; place < count; place++) value = 2 * value + ((reversed >> place) & 1);
    return value;
  }

  return { bit, evenBits, highBitFirst, lowBitFirst };
}

/** A .lzma file of known size, written with lc = 3, lp = 0 and pb = 0. @param {Uint8Array} file */
function decodeLzma(file) {
  const [IS_MATCH, IS_REPEAT, IS_OLDER, IS_LONG, IS_THIRD, IS_FOURTH, ALIGNMENT] = [0, 16, 32, 48, 64, 80, 96];
  const [NEAR_DISTANCE, DISTANCE_CLASS, MATCH_LENGTH, REPEAT_LENGTH, LITERAL] = [128, 256, 512, 1024, 1536];
  const FIRST_STATE_AFTER_A_MATCH = 7;
  const [MATCH_STATES, REPEAT_STATES, ONE_BYTE_STATES] = [[7, 10], [8, 11], [9, 11]];
  const { bit, evenBits, highBitFirst, lowBitFirst } = rangeDecoder(file.subarray(13));
  const output = new Uint8Array(new DataView(file.buffer, file.byteOffset).getUint32(5, true));
  const recent = [1, 1, 1, 1];
  let [state, written] = [0, 0];

  function literal() {
    const slots = LITERAL + 0x300 * (written && output[written - 1] >> 5);
    let isAsExpected = state >= FIRST_STATE_AFTER_A_MATCH;
    let [node, expected] = [1, isAsExpected ? output[written - recent[0]] : 0];
    for (; node < 0x100; expected <<= 1) {
      const expectedBit = (expected >> 7) & 1;
      const value = bit(slots + node + (isAsExpected ? 0x100 << expectedBit : 0));
      isAsExpected &&= value === expectedBit;
      node = 2 * node + value;
    }
    output[written++] = node;
    state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
  }

  /** @param {number} slots */
  function length(slots) {
    if (!bit(slots)) return 2 + highBitFirst(slots + 8, 3);
    return bit(slots + 1) ? 18 + highBitFirst(slots + 256, 8) : 10 + highBitFirst(slots + 16, 3);
  }

  /** @param {number} count */
  function distance(count) {
    const kind = highBitFirst(DISTANCE_CLASS + 64 * Math.min(count - 2, 3), 6);
    if (kind < 4) return 1 + kind;
    const bits = (kind >> 1) - 1;
    const base = (2 | (kind & 1)) << bits;
    return 1 + base + (kind < 14 ? lowBitFirst(NEAR_DISTANCE + base - kind, bits) : 16 * evenBits(bits - 4) + lowBitFirst(ALIGNMENT, 4));
  }

  /** @param {number} count @param {number} rank @param {number} back @param {number[]} nextStates */
  function copy(count, rank, back, nextStates) {
    for (; rank > 0; rank--) recent[rank] = recent[rank - 1];
    recent[0] = back;
    for (; count > 0; count--, written++) output[written] = output[written - back];
    state = nextStates[Number(state >= FIRST_STATE_AFTER_A_MATCH)];
  }

  function match() {
    const count = length(MATCH_LENGTH);
    copy(count, 3, distance(count), MATCH_STATES);
  }

  function repeat() {
    const rank = bit(IS_OLDER + state) && 1 + (bit(IS_THIRD + state) && 1 + bit(IS_FOURTH + state));
    if (rank === 0 && !bit(IS_LONG + state)) copy(1, 0, recent[0], ONE_BYTE_STATES);
    else copy(length(REPEAT_LENGTH), rank, recent[rank], REPEAT_STATES);
  }

  while (written < output.length) {
    if (!bit(IS_MATCH + state)) literal();
    else if (bit(IS_REPEAT + state)) repeat();
    else match();
  }
  return output;
}
