// Command asm writes the solver's AVX2 kernels. It is a module of its own, so that the game does not depend on avo.
//
// The kernels' contracts are in ../kernel_amd64.go, and the table that they read is described in ../guesstable.go.
package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const (
	vector         = 32 // bytes in a register
	lanes          = 64 // guesses in a block: two registers
	rowsSize       = 16 // bytes of row offsets for each candidate
	unrolled       = 4  // rows that every candidate has
	answersPerPass = 7  // answers counted at once, which takes every register
)

// A pair holds a byte for each guess of a block.
type pair [2]reg.VecVirtual

func main() {
	ConstraintExpr("!purego")
	rate()
	partSizes()
	Generate()
}

func rate() {
	bitLow := constant("bitLow", 0x8040201008040201, 0)
	bitHigh := constant("bitHigh", 0, 0x8040201008040201)
	ones := constant("ones", 0x0302020102010100, 0x0403030203020201) // the bits set in each nibble
	nibble, sixteen, outside := repeated("nibble", 0x0f), repeated("sixteen", 0x10), repeated("outside", 0x70)

	TEXT("rateAVX2", NOSPLIT,
		"func(table *byte, stride, blocks int, rows *[8]uint16, n, pegs, groups int, win, bonus uint8, scratch, ratings *byte) uint8")
	table, out, blocks := load("table"), load("ratings"), load("blocks")
	low, high, top := YMM(), YMM(), zero()
	VMOVDQU(bitLow, low)
	VMOVDQU(bitHigh, high)

	// seen has a bit for each of sixteen answers. Adding 0x70 makes the shuffle drop any other answer.
	var seen [2]pair
	markSeen := func(half int, answer reg.VecVirtual) {
		VPADDUSB(outside, answer, answer)
		for i, bits := range []reg.VecVirtual{low, high} {
			bit := YMM()
			VPSHUFB(answer, bits, bit)
			VPOR(bit, seen[i][half], seen[i][half])
		}
	}
	count := func(rating pair) {
		lookup := YMM()
		VMOVDQU(ones, lookup)
		for _, bits := range seen {
			for half, set := range bits {
				upper := YMM()
				VPSRLW(U8(4), set, upper)
				for _, part := range []reg.VecVirtual{set, upper} {
					VPAND(nibble, part, part)
					VPSHUFB(part, lookup, part)
					VPADDB(part, rating[half], rating[half])
				}
			}
		}
	}

	Label("block")
	seen = [2]pair{{zero(), zero()}, {zero(), zero()}}
	highest := pair{zero(), zero()}
	end := score(table, func(half int, answer reg.VecVirtual) {
		VPMAXUB(answer, highest[half], highest[half])
		markSeen(half, answer)
	})
	parts := pair{zero(), zero()}
	count(parts)

	Comment("The answers from 16 up, sixteen at a time.")
	groups, first := load("groups"), zero()
	Label("group")
	DECQ(groups)
	JZ(LabelRef("store"))
	VPADDB(sixteen, first, first)
	seen = [2]pair{{zero(), zero()}, {zero(), zero()}}
	at := load("scratch")
	Label("again")
	for half := range 2 {
		answer := YMM()
		VPXOR(Mem{Base: at, Disp: half * vector}, first, answer)
		markSeen(half, answer)
	}
	ADDQ(U8(lanes), at)
	CMPQ(at, end)
	JB(LabelRef("again"))
	count(parts)
	JMP(LabelRef("group"))

	Label("store")
	win, bonus := broadcast("win"), broadcast("bonus")
	for half, rating := range parts {
		VPCMPEQB(win, highest[half], highest[half])
		VPAND(bonus, highest[half], highest[half])
		VPADDB(rating, rating, rating)
		VPADDB(highest[half], rating, rating)
		VMOVDQU(rating, Mem{Base: out, Disp: half * vector})
		VPMAXUB(rating, top, top)
	}
	ADDQ(U8(lanes), out)
	ADDQ(load("stride"), table)
	DECQ(blocks)
	JNZ(LabelRef("block"))

	Comment("The greatest of the 32 bytes.")
	other, result := XMM(), GP32()
	VEXTRACTI128(U8(1), top, other)
	for shift := 8; shift > 0; shift /= 2 {
		VPMAXUB(other, top.AsX(), top.AsX())
		VPSRLDQ(U8(shift), top.AsX(), other)
	}
	VPMAXUB(other, top.AsX(), top.AsX())
	VMOVD(top.AsX(), result)
	Store(result.As8(), ReturnIndex(0))
	VZEROUPPER()
	RET()
}

func partSizes() {
	TEXT("partSizesAVX2", NOSPLIT,
		"func(table *byte, rows *[8]uint16, n, pegs int, answers *byte, groups int, scratch *byte, sizes *[64]uint16)")
	table := load("table")
	end := score(table, func(int, reg.VecVirtual) {})
	answers, groups, sizes := load("answers"), load("groups"), load("sizes")

	Label("group")
	var wanted, counts [answersPerPass]reg.VecVirtual
	for i := range wanted {
		wanted[i] = YMM()
		VPBROADCASTB(Mem{Base: answers, Disp: i}, wanted[i])
	}
	for half, label := range []string{"left", "right"} {
		for i := range counts {
			counts[i] = zero()
		}
		at, answer, same := load("scratch"), YMM(), YMM()
		Label(label)
		VMOVDQU(Mem{Base: at, Disp: half * vector}, answer)
		for i := range counts {
			VPCMPEQB(answer, wanted[i], same)
			VPSUBB(same, counts[i], counts[i])
		}
		ADDQ(U8(lanes), at)
		CMPQ(at, end)
		JB(LabelRef(label))
		for i, count := range counts {
			for quarter := range 2 {
				size, wide := Mem{Base: sizes, Disp: i*2*lanes + (2*half+quarter)*vector}, YMM()
				if quarter == 1 {
					VEXTRACTI128(U8(1), count, count.AsX())
				}
				VPMOVZXBW(count.AsX(), wide)
				VPADDW(size, wide, wide)
				VMOVDQU(wide, size)
			}
		}
	}
	ADDQ(U8(answersPerPass), answers)
	ADDQ(U32(answersPerPass*2*lanes), sizes)
	DECQ(groups)
	JNZ(LabelRef("group"))
	VZEROUPPER()
	RET()
}

// score adds up each candidate's rows of a block into scratch, and passes each half of the sum on.
// It gives the end of what it wrote.
func score(table reg.Register, then func(half int, answer reg.VecVirtual)) (end reg.Register) {
	rows, n, pegs, at := load("rows"), load("n"), load("pegs"), load("scratch")
	answer, row := pair{YMM(), YMM()}, GP64()
	add := func(offset Mem, first bool) {
		MOVWQZX(offset, row)
		for half, sum := range answer {
			if from := (Mem{Base: table, Index: row, Scale: 1, Disp: half * vector}); first {
				VMOVDQU(from, sum)
			} else {
				VPADDB(from, sum, sum)
			}
		}
	}
	Label("candidate")
	for i := range unrolled {
		add(Mem{Base: rows, Disp: 2 * i}, i == 0)
	}
	CMPQ(pegs, U8(unrolled))
	JA(LabelRef("long"))
	Label("scored")
	for half, sum := range answer {
		VMOVDQU(sum, Mem{Base: at, Disp: half * vector})
		then(half, sum)
	}
	ADDQ(U8(rowsSize), rows)
	ADDQ(U8(lanes), at)
	DECQ(n)
	JNZ(LabelRef("candidate"))
	JMP(LabelRef("done"))

	Label("long")
	for i := unrolled; i < rowsSize/2; i++ {
		add(Mem{Base: rows, Disp: 2 * i}, false)
		CMPQ(pegs, U8(i+1))
		JE(LabelRef("scored"))
	}
	Label("done")
	return at
}

func load(name string) reg.Register { return Load(Param(name), GP64()) }

func zero() reg.VecVirtual {
	v := YMM()
	VPXOR(v, v, v)
	return v
}

// broadcast fills a register with a parameter of one byte.
func broadcast(name string) reg.VecVirtual {
	v := YMM()
	VMOVD(Load(Param(name), GP32()), v.AsX())
	VPBROADCASTB(v.AsX(), v)
	return v
}

// constant declares sixteen bytes, twice over to fill a register.
func constant(name string, low, high uint64) Mem {
	at := GLOBL(name, RODATA|NOPTR)
	for i, word := range []uint64{low, high, low, high} {
		DATA(8*i, U64(word))
	}
	return at
}

func repeated(name string, b uint64) Mem {
	return constant(name, b*0x0101010101010101, b*0x0101010101010101)
}
