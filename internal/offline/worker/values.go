//go:build js

package main

import "syscall/js"

var uint8Array = js.Global().Get("Uint8Array")

func jsBytes(data []byte) js.Value {
	array := uint8Array.New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

func goBytes(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

// await waits for a promise that is never rejected, and gives its value.
func await(promise js.Value) js.Value {
	done := make(chan js.Value, 1)
	settle := js.FuncOf(func(_ js.Value, args []js.Value) any {
		done <- args[0]
		return nil
	})
	defer settle.Release()
	promise.Call("then", settle)
	return <-done
}
