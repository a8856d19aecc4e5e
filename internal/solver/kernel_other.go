//go:build !amd64 || purego

// This file lets the package build without assembly. Its functions are never called.

package solver

const hasAVX2 = false

func rateAVX2(*byte, int, int, *rowOffsets, int, int, int, uint8, uint8, *byte, *byte) uint8 {
	panic("no AVX2")
}

func partSizesAVX2(*byte, *rowOffsets, int, int, *byte, int, *byte, *[lanes]uint16) {
	panic("no AVX2")
}
