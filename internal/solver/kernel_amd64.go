//go:build !purego

package solver

import "golang.org/x/sys/cpu"

// vectorised says whether the kernels below can run.
var vectorised = cpu.X86.HasAVX2

// meritsAVX2 scores n candidates against some blocks, writes each guess's merit, and gives the greatest.
// It counts the marks below 16×groups twice each, and adds the bonus where the highest is the win.
// Scratch holds 64×n bytes, and the used rows are fetched ahead.
//
//go:noescape
func meritsAVX2(table *byte, stride, blocks int, used []uint16, rows *rows, n, pegs, groups int, win, bonus uint8, scratch, merits *byte) uint8

// tallyAVX2 scores up to 255 candidates against one block, and adds to the sizes of the parts
// for 7×groups marks. Scratch holds 64×n bytes.
//
//go:noescape
func tallyAVX2(table *byte, stride int, used []uint16, rows *rows, n, pegs int, answers *byte, groups int, scratch *byte, sizes *[lanes]uint16)

// foldAVX2 finds each guess's largest part, and the sum of what its parts hold over a limit.
// It gives the least of the largest.
//
//go:noescape
func foldAVX2(sizes *[lanes]uint16, answers, limit int, largest, excess *[lanes]uint16) uint16
