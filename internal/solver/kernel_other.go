//go:build !amd64 || purego

package solver

// Here the AVX2 kernels are never called.
const vectorised = false

func meritsAVX2(*byte, int, int, []uint16, *rows, int, int, int, uint8, uint8, *byte, *byte) uint8 {
	panic("no AVX2")
}

func tallyAVX2(*byte, int, []uint16, *rows, int, int, *byte, int, *byte, *[lanes]uint16) {
	panic("no AVX2")
}

func foldAVX2(*[lanes]uint16, int, int, *[lanes]uint16, *[lanes]uint16) uint16 { panic("no AVX2") }
