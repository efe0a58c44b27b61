// OpenEXR's compressions, from hdrify. The build bundles this as decoders/exr.js, and
// halflight.viewer.worker.ExrDecoder is its Java face. hdrify's own reader is not used: it takes no
// tiles, and holds the whole picture, which at 16,384 pixels is 2 GB.
import { decompressB44 } from "./node_modules/hdrify/dist/exr/decompressB44.js";
import { decompressDwa } from "./node_modules/hdrify/dist/exr/decompressDwa.js";
import { decompressPiz } from "./node_modules/hdrify/dist/exr/decompressPiz.js";
import { decompressPxr24 } from "./node_modules/hdrify/dist/exr/decompressPxr24.js";
import { decompressRleBlock } from "./node_modules/hdrify/dist/exr/decompressRle.js";
import { decompressZip } from "./node_modules/hdrify/dist/exr/decompressZip.js";

function decompressRle(packed, width, channels, _size, height) {
  const bytesPerPixel = channels.reduce((sum, { pixelType }) => sum + (pixelType === 1 ? 2 : 4), 0);
  return decompressRleBlock(packed, width * height * bytesPerPixel);
}

const BY_COMPRESSION = {
  1: decompressRle,
  2: decompressZip,
  3: decompressZip,
  4: decompressPiz,
  5: decompressPxr24,
  6: decompressB44,
  7: decompressB44,
  8: decompressDwa,
  9: decompressDwa,
};

/** Returns null for damaged data. */
export function decompress(compression, packed, channels, width, height) {
  try {
    const bytes = new Uint8Array(packed.buffer, packed.byteOffset, packed.length);
    const block = BY_COMPRESSION[compression](bytes, width, channels, bytes.length, height);
    return new Int8Array(block.buffer, block.byteOffset, block.length);
  } catch {
    return null;
  }
}
