// The four operand slots: scalar, random, point x and point y. The bus sees words while the core
// is idle. The sequencer sees one bit a cycle, which suits every limb width and costs little logic.
module rung_operands #(
    parameter BITS = 255,  // of the field
    parameter COFACTOR_BITS = 3,
    parameter EDWARDS = 0,
    parameter [511:0] CONSTANTS = 0  // what sources 7 and 6 read, if EDWARDS
) (
    input wire clk,
    input wire busy,

    input  wire [ 5:0] bus_address,  // {slot, word}
    input  wire        bus_write,
    input  wire [31:0] bus_data,
    output reg  [31:0] word,         // one cycle after the address

    input  wire [8:0] index,
    input  wire [2:0] source,
    input  wire       store,
    input  wire       recode,
    input  wire       wipe,
    input  wire       wipe_point,
    output reg        source_bit,
    input  wire       store_bit    // five cycles after its index
);
  localparam WORD_BITS = $clog2((BITS + 31) / 32);
  localparam [2:0] RANDOM = 1, CLAMPED_SCALAR = 4, NAF_MASK = 5;
  localparam [8:0] TOP = BITS - 1;

  (* no_rw_check *) reg [31:0] memory[0:(4<<WORD_BITS)-1];

  wire [WORD_BITS+1:0] bus_at = {bus_address[5:4], bus_address[WORD_BITS-1:0]};
  wire [WORD_BITS+1:0] read_at = busy ? {source[1:0], index[5+:WORD_BITS]} : bus_at;
  wire unused = bus_address[3];  // in the smaller field
  always @(posedge clk) word <= memory[read_at];

  // Clamping the random factor makes it odd and below p, so never zero, and 1 if it is not written.
  reg [8:0] position;
  reg raw_bit, force_one, force_zero;
  wire constant = EDWARDS != 0 && source[2:1] == 2'b11;
  always @(posedge clk) begin
    position <= index;
    raw_bit <= constant ? CONSTANTS[{source[0], position[7:0]}] : word[position[4:0]];
    force_one <= source == RANDOM ? position == 0 : source == CLAMPED_SCALAR && position == TOP;
    force_zero <= source == RANDOM ? position >= TOP :
                  source == CLAMPED_SCALAR ? position < COFACTOR_BITS :
                  source != NAF_MASK && position > TOP;
    source_bit <= (raw_bit || force_one) && !force_zero && !wipe;
  end

  // Digit i of the scalar's non-adjacent form is non-zero if bit i differs from the carry into it.
  // Its sign is then bit i + 1.
  wire recoding = EDWARDS != 0 && recode;
  reg previous_bit, carry, mask_bit;
  always @(posedge clk) begin
    previous_bit <= source_bit;
    if (previous_bit == source_bit) carry <= source_bit;
    if (!recoding || index < 3) {previous_bit, carry} <= 0;
    mask_bit <= previous_bit ^ carry;
  end

  // A word is complete when index is 5 bits into the next one.
  reg [31:0] collected;
  reg [WORD_BITS+1:0] write_at;
  reg write;
  always @(posedge clk) begin
    collected <= wipe ? 32'd0 : {recoding ? mask_bit : store_bit, collected[31:1]};
    if (wipe) begin
      write_at <= index[WORD_BITS+1:0];
      write <= wipe_point || !index[WORD_BITS+1];
    end else begin
      write_at <= {recoding ? RANDOM[1:0] : source[1:0], index[5+:WORD_BITS] - 1'b1};
      write <= (store || recoding) && index[4:0] == 4 && index[8:5] != 0;
    end
  end

  always @(posedge clk)
    if (busy ? write : bus_write) memory[busy ? write_at : bus_at] <= busy ? collected : bus_data;
endmodule
