// Compresses its input with Zstandard, at the level that is its argument. The encoders in pure Go stop short of the high levels.

import { argv, stdin, stdout } from "node:process";
import { buffer } from "node:stream/consumers";

import { Zstd } from "@hpcc-js/wasm-zstd";

const zstd = await Zstd.load();
stdout.write(zstd.compress(await buffer(stdin), Number(argv[2])));
