package halflight.io.zip;

import static java.nio.charset.StandardCharsets.UTF_8;

import halflight.io.file.Bytes;
import halflight.io.file.NamedBytes;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.Deflater;

/**
 * Packs files into a zip. The same files always give the same bytes.
 *
 * <p>TeaVM 0.16's {@code ZipOutputStream} was tried in its place. It throws on an empty file,
 * garbles a name that holds an emoji, and writes no Zip64 record, so a zip of 65,540 files lists 4.
 * fflate 0.8 has no JVM side, where the exporters, their tests and the build also write zips.
 */
public final class ZipWriter {
  private static final int VERSION = 20;

  /** Info-ZIP garbles the UTF-8 names in a zip that says it was made on DOS. */
  private static final int MADE_ON_UNIX = 3 << 8 | VERSION;

  private static final int PLAIN_FILE = 0100644 << 16;
  private static final int UTF8_NAMES = 1 << 11;

  /** Midnight on 1 January 1980, the earliest time that a zip can hold. */
  private static final int TIME = (1 << 5 | 1) << 16;

  /** A file is stored as it is unless this much of its start shrinks by a tenth. */
  private static final int SAMPLE = 1 << 16;

  /** A count of files that does not fit in two bytes is this there, and is in a Zip64 record. */
  private static final int MANY = 0xffff;

  private static final int ZIP64_END = 0x06064b50;
  private static final int ZIP64_END_SIZE = 56;
  private static final int ZIP64_VERSION = 45;

  private record Packed(byte[] name, int method, int checksum, int size, byte[] data) {}

  private final byte[] zip;
  private int at;

  private ZipWriter(int size) {
    zip = new byte[size];
  }

  /** Names are paths with forward slashes. For large files, call it in a worker. */
  public static byte[] write(List<NamedBytes> files) {
    List<Packed> entries = new ArrayList<>();
    int size = ZipFormat.END_SIZE;
    size += files.size() < MANY ? 0 : ZIP64_END_SIZE + ZipFormat.ZIP64_LOCATOR_SIZE;
    for (NamedBytes file : files) {
      Packed entry = pack(file);
      entries.add(entry);
      size += ZipFormat.LOCAL_HEADER_SIZE + ZipFormat.CENTRAL_HEADER_SIZE;
      size += 2 * entry.name().length + entry.data().length;
    }
    return new ZipWriter(size).archive(entries);
  }

  private static Packed pack(NamedBytes file) {
    byte[] bytes = file.bytes();
    byte[] data = shrunk(Bytes.copy(bytes, 0, Math.min(bytes.length, SAMPLE)));
    if (bytes.length > SAMPLE) {
      data = data.length < SAMPLE ? shrunk(bytes) : bytes;
    }
    int method = data.length < bytes.length ? ZipFormat.DEFLATED : ZipFormat.STORED;
    return new Packed(
        file.name().getBytes(UTF_8), method, ZipFormat.checksum(bytes), bytes.length, data);
  }

  /** Deflated if that saves a tenth; else the same bytes. */
  private static byte[] shrunk(byte[] bytes) {
    byte[] out = new byte[bytes.length / 10 * 9];
    Deflater deflater = new Deflater(Deflater.BEST_SPEED, true);
    deflater.setInput(bytes);
    deflater.finish();
    int length = 0;
    while (length < out.length && !deflater.finished()) {
      length += deflater.deflate(out, length, out.length - length);
    }
    boolean fits = deflater.finished();
    deflater.end();
    return fits ? Bytes.copy(out, 0, length) : bytes;
  }

  private byte[] archive(List<Packed> entries) {
    int[] offsets = new int[entries.size()];
    for (int i = 0; i < offsets.length; i++) {
      Packed entry = entries.get(i);
      offsets[i] = at;
      put(ZipFormat.LOCAL_HEADER, 4).describe(entry).put(entry.name()).put(entry.data());
    }
    int directory = at;
    for (int i = 0; i < offsets.length; i++) {
      put(ZipFormat.CENTRAL_HEADER, 4).put(MADE_ON_UNIX, 2).describe(entries.get(i));
      at += 6; // No comment, disk number or internal attributes.
      put(PLAIN_FILE, 4).put(offsets[i], 4).put(entries.get(i).name());
    }
    int directorySize = at - directory;
    if (offsets.length >= MANY) {
      endAsZip64(offsets.length, directory, directorySize);
    }
    int count = Math.min(offsets.length, MANY);
    put(ZipFormat.END, 4).put(0, 4).put(count, 2).put(count, 2);
    return put(directorySize, 4).put(directory, 4).zip;
  }

  private void endAsZip64(int count, int directory, int directorySize) {
    int end = at;
    put(ZIP64_END, 4).putWide(ZIP64_END_SIZE - 12).put(MADE_ON_UNIX, 2).put(ZIP64_VERSION, 2);
    at += 8; // No disk numbers.
    putWide(count).putWide(count).putWide(directorySize).putWide(directory);
    put(ZipFormat.ZIP64_LOCATOR, 4).put(0, 4).putWide(end).put(1, 4);
  }

  /** The fields that the local and the central header have in common. */
  private ZipWriter describe(Packed entry) {
    put(VERSION, 2).put(UTF8_NAMES, 2).put(entry.method(), 2).put(TIME, 4);
    put(entry.checksum(), 4).put(entry.data().length, 4).put(entry.size(), 4);
    return put(entry.name().length, 2).put(0, 2);
  }

  private ZipWriter put(int value, int size) {
    Bytes.put(zip, at, size, value);
    at += size;
    return this;
  }

  private ZipWriter putWide(int value) {
    return put(value, 4).put(0, 4);
  }

  private ZipWriter put(byte[] bytes) {
    System.arraycopy(bytes, 0, zip, at, bytes.length);
    at += bytes.length;
    return this;
  }
}
