package lua

// Instruction is one word of gopher-lua's bytecode. From the top, it has 6 bits of
// opcode, 8 of A, 9 of C and 9 of B. Bx is C and B together.
type Instruction uint32

// Op gives the opcode.
func (in Instruction) Op() int { return int(in >> 26) }

// A gives the first operand, which is usually the register to write.
func (in Instruction) A() int { return int(in >> 18 & 0xff) }

// B gives the second operand.
func (in Instruction) B() int { return int(in & 0x1ff) }

// C gives the third operand.
func (in Instruction) C() int { return int(in >> 9 & 0x1ff) }

// Bx gives B and C as one number.
func (in Instruction) Bx() int { return int(in & 0x3ffff) }

// jump gives Bx as a distance, forward or back.
func (in Instruction) jump() int { return in.Bx() - 0x1ffff }

// registers are a function's locals and unfinished values: as many as A can name.
type registers [256]LValue

// operand gives what B or C names: a register, or above those a constant.
func (r *registers) operand(constants []LValue, x int) LValue {
	if x < len(r) {
		return r[x]
	}
	return constants[x-len(r)]
}
