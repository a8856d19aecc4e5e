package web

import (
	"fmt"
	"image/color"
	"strings"

	"github.com/boombuler/barcode/qr"
)

// qrMargin is the width in modules of the blank border that a scanner needs.
const qrMargin = 4

// A qrCode is a QR code for the template "qr" to draw as inline SVG.
type qrCode struct {
	Label string // for a screen reader
	Size  int    // in modules, with the margin
	Path  string // SVG path data for the dark modules
}

// newQRCode encodes text. It fails only if the text is too long for any QR code.
func newQRCode(text, label string) (qrCode, error) {
	matrix, err := qr.Encode(text, qr.M, qr.Auto)
	if err != nil {
		return qrCode{}, fmt.Errorf("making a QR code: %w", err)
	}
	size := matrix.Bounds().Dx()
	var path strings.Builder
	for y := range size {
		for x := range size {
			if matrix.At(x, y) == color.Black {
				fmt.Fprintf(&path, "M%d %dh1v1h-1z", x+qrMargin, y+qrMargin)
			}
		}
	}
	return qrCode{Label: label, Size: size + 2*qrMargin, Path: path.String()}, nil
}
