//go:build !purego

// This file declares the AVX2 routines of kernel_amd64.s, which the program in asm/ writes.

package solver

import "golang.org/x/sys/cpu"

var hasAVX2 = cpu.X86.HasAVX2

// rateAVX2 scores n candidates against some blocks, writes each guess's rating, and returns the highest.
// Each answer byte below 16×groups that occurs counts 2, and the bonus is added where the highest is the win.
// Scratch holds 64×n bytes.
//
//go:noescape
func rateAVX2(table *byte, stride, blocks int, rows *rowOffsets, n, pegs, groups int, win, bonus uint8, scratch, ratings *byte) uint8

// partSizesAVX2 scores up to 255 candidates against one block, and adds to the sizes
// of the parts for 7×groups answer bytes. Scratch holds 64×n bytes.
//
//go:noescape
func partSizesAVX2(table *byte, rows *rowOffsets, n, pegs int, answers *byte, groups int, scratch *byte, sizes *[lanes]uint16)
